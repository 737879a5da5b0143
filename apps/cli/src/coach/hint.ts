import { type Hint, hintFor } from '@battleship/coach';
import {
  type Coordinate,
  columnLetter,
  type Game,
  indexOf,
  isSameCell,
  makeCoordinate,
  rowsOf,
  setupOf,
  viewOf,
} from '@battleship/engine';
import type { Language } from '@battleship/messages';
import { ITALIAN_SYMBOLS } from '../dialogue/italian-board.ts';
import { SLAGSKIP_SYMBOLS } from '../dialogue/slagskip-board.ts';
import { orFail } from '../failure.ts';
import { printJson, printLines } from '../io/output.ts';
import { phrasingFor } from './phrasing.ts';

export function printAsJson(game: Game): Promise<void> {
  const { player, exact, layouts, best, expert, probabilities } = orFail(hintFor(game));
  return printJson({
    exact,
    layouts: `${layouts}`,
    best: makeCoordinate(best),
    probabilities: rowsOf(setupOf(game).rules, [...probabilities]),
    player,
    expert: makeCoordinate(expert),
  });
}

export function printAsText(game: Game, language: Language): Promise<void> {
  const hint = orFail(hintFor(game));
  const { player, exact, layouts, best, expert, probabilities } = hint;
  const { words, nameOf, cell, number, percent } = phrasingFor(game, language);
  const chanceAt = (at: Coordinate): string =>
    percent(probabilities[indexOf(setupOf(game).rules, at)] as number);
  const notation = layouts < 1e15 ? 'standard' : 'scientific';
  return printLines([
    words.chancesFor(nameOf(player)),
    ...heatMap(game, hint),
    words.advised(cell(best), chanceAt(best)),
    ...(isSameCell(best, expert) ? [] : [words.expertWould(cell(expert), chanceAt(expert))]),
    exact
      ? words.layoutsCounted(number(layouts))
      : words.layoutsEstimated(number(layouts, { maximumSignificantDigits: 2, notation })),
  ]);
}

/** With the axes and symbols of the game's own dialogue, and the advised cell in brackets. */
function heatMap(game: Game, { player, best, probabilities }: Hint): string[] {
  const { rules, marks } = viewOf(game, player).enemy;
  const isItalian = setupOf(game).dialogue === 'italian';
  const symbols = isItalian ? ITALIAN_SYMBOLS : SLAGSKIP_SYMBOLS;
  const cells = marks.map((mark, index) => {
    const text = mark === 'unknown' ? wholePercent(probabilities[index] as number) : symbols[mark];
    return (index === indexOf(rules, best) ? `[${text}]` : `${text} `).padStart(5);
  });
  const heading = Array.from({ length: rules.columns }, (_, column) =>
    `${isItalian ? columnLetter(column) : column} `.padStart(5),
  );
  const rows = rowsOf(rules, cells).map(
    (row, index) =>
      (isItalian ? `${index + 1}`.padStart(2, '0') : `${index}`.padStart(2)) + row.join(''),
  );
  return [`  ${heading.join('')}`, ...rows].map((line) => line.trimEnd());
}

/** 0 and 100 are kept for what is certain. */
function wholePercent(chance: number): string {
  if (chance === 0 || chance === 1) return `${100 * chance}`;
  return `${Math.min(99, Math.max(1, Math.round(100 * chance)))}`;
}
