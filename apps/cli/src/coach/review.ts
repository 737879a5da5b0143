import { type Review, type ReviewedShot, review, type Summary } from '@battleship/coach';
import { type Game, makeCoordinate, setupOf } from '@battleship/engine';
import { type Language, WORDS } from '@battleship/messages';
import { printJson, printLines, withProgress } from '../io/output.ts';
import { tableOf } from '../io/text.ts';
import { type CoachNotation, notationFor } from './notation.ts';

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export async function printAsJson(game: Game): Promise<void> {
  const reviewed = await reviewOf(game);
  const shots = reviewed.shots.map(({ probabilities: _, turn, ...shot }) => ({
    ...shot,
    ...(setupOf(game).rules.salvo && { turn }),
    at: makeCoordinate(shot.at),
    best: makeCoordinate(shot.best),
  }));
  await printJson({ ...reviewed, shots });
}

export async function printAsText(game: Game, language: Language): Promise<void> {
  const { shots, players } = await reviewOf(game);
  const written = notationFor(game, language);
  if (shots.length === 0) return printLines([written.words.noShots]);
  await printLines([
    ...shotTable(shots, written, language, setupOf(game).rules.salvo),
    ...players.flatMap((summary) => summaryLines(summary, shots, written)),
  ]);
}

function reviewOf(game: Game): Promise<Review> {
  return withProgress((report) => review(game, ({ done, total }) => report(done, total)));
}

function shotTable(
  shots: readonly ReviewedShot[],
  { words, nameOf, cell, chance }: CoachNotation,
  language: Language,
  hasTurns = false,
): string[] {
  const { turn, player, shot, result, par, best, verdict } = words.columns;
  const heading = [
    '#',
    ...(hasTurns ? [turn] : []),
    player,
    shot,
    result,
    words.columns.chance,
    par,
    best,
    '',
    verdict,
  ];
  const rows = shots.map((fired) => [
    `${fired.number}`,
    ...(hasTurns ? [`${fired.turn}`] : []),
    nameOf(fired.player),
    cell(fired.at),
    WORDS[language].game.results[fired.result],
    ...[fired.probability, fired.par, fired.bestProbability].map(
      (share) => (fired.exact ? '' : '~') + chance(share),
    ),
    cell(fired.best),
    words.verdicts[fired.verdict],
  ]);
  return [
    ...tableOf([heading, ...rows], hasTurns ? 'rrlllrrrll' : 'rlllrrrll'),
    words.parNote,
    ...(shots.every(({ exact }) => exact) ? [] : [words.estimateNote]),
  ];
}

function summaryLines(
  summary: Summary,
  shots: readonly ReviewedShot[],
  { words, nameOf, cell, number, percent }: CoachNotation,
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
