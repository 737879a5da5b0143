import { type Review, type ReviewedShot, review, type Summary } from '@battleship/coach';
import { type Game, makeCoordinate } from '@battleship/engine';
import type { Language } from '@battleship/messages';
import { GAME_WORDS } from '@battleship/messages/game';
import { printJson, printLines } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { tableOf } from '../io/table.ts';
import { type Phrasing, phrasingFor } from './phrasing.ts';

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export async function printAsJson(game: Game): Promise<void> {
  const reviewed = await reviewOf(game);
  const shots = reviewed.shots.map((shot) => ({
    ...shot,
    at: makeCoordinate(shot.at),
    best: makeCoordinate(shot.best),
  }));
  await printJson({ ...reviewed, shots });
}

export async function printAsText(game: Game, language: Language): Promise<void> {
  const { shots, players } = await reviewOf(game);
  const phrasing = phrasingFor(game, language);
  if (shots.length === 0) return printLines([phrasing.words.noShots]);
  await printLines([
    ...shotTable(shots, phrasing, language),
    ...players.flatMap((summary) => summaryLines(summary, shots, phrasing)),
  ]);
}

function reviewOf(game: Game): Promise<Review> {
  return withProgress((report) => review(game, ({ done, total }) => report(done, total)));
}

function shotTable(
  shots: readonly ReviewedShot[],
  { words, nameOf, cell, percent }: Phrasing,
  language: Language,
): string[] {
  const { player, shot, result, chance, best, verdict } = words.columns;
  const rows = shots.map((fired) => [
    `${fired.number}`,
    nameOf(fired.player),
    cell(fired.at),
    GAME_WORDS[language].results[fired.result],
    (fired.exact ? '' : '~') + percent(fired.probability),
    (fired.exact ? '' : '~') + percent(fired.bestProbability),
    cell(fired.best),
    words.verdicts[fired.verdict],
  ]);
  return [
    ...tableOf([['#', player, shot, result, chance, best, '', verdict], ...rows], 'rlllrrll'),
    ...(shots.every(({ exact }) => exact) ? [] : [words.estimateNote]),
  ];
}

function summaryLines(
  summary: Summary,
  shots: readonly ReviewedShot[],
  { words, nameOf, cell, number, percent }: Phrasing,
): string[] {
  const { player, accuracy, hits, expectedHits, expertShots } = summary;
  if (accuracy === null) return ['', nameOf(player), `  ${words.noShots}`];
  const luck = number(summary.luck, { ...ONE_DECIMAL, signDisplay: 'exceptZero' });
  const [costliest = words.noCostlyShots, ...next] = summary.costliest.map((shotNumber) => {
    const { at, verdict } = shots[shotNumber - 1] as ReviewedShot;
    return `#${shotNumber}  ${cell(at)}: ${words.verdicts[verdict]}`;
  });
  const rows = [
    [words.accuracy, percent(accuracy)],
    [
      words.luck,
      `${luck} (${words.hitsAgainstExpected(`${hits}`, number(expectedHits, ONE_DECIMAL))})`,
    ],
    [words.costliest, costliest],
    ...next.map((line) => ['', line]),
    [words.shotsFired, `${summary.shots}`],
    [words.expertShots, `${expertShots ?? words.whenGameIsOver}`],
  ];
  return ['', nameOf(player), ...tableOf(rows, 'll').map((line) => `  ${line}`)];
}
