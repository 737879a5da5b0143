import { SYMBOLS } from '@battleship/assignment';
import { type Hint, hintOf } from '@battleship/coach';
import {
  type Coordinate,
  columnLetter,
  type Game,
  indexOf,
  isSameCell,
  makeCoordinate,
  rowsOf,
  setupOf,
  turnOf,
  viewOf,
} from '@battleship/engine';
import { type Language, shortOfCertain } from '@battleship/messages';
import { SLAGSKIP_SYMBOLS } from '../dialogue/slagskip-board.ts';
import { orFail } from '../failure.ts';
import { printJson, printLines } from '../io/output.ts';
import { type CoachNotation, notationFor } from './notation.ts';

export function printAsJson(game: Game): Promise<void> {
  const { rules } = setupOf(game);
  const { player, exact, layouts, best, expert, advised, probabilities } = hintToMove(game);
  return printJson({
    exact,
    layouts: layouts === null ? null : `${layouts}`,
    best: makeCoordinate(best),
    probabilities: rowsOf(rules, [...probabilities]),
    player,
    expert: makeCoordinate(expert),
    ...(rules.salvo && { salvo: advised.map(makeCoordinate) }),
  });
}

export function printAsText(game: Game, language: Language): Promise<void> {
  const hint = hintToMove(game);
  const { player, best, expert, advised, probabilities } = hint;
  const written = notationFor(game, language);
  const { words, nameOf, cell, chance } = written;
  const chanceAt = (at: Coordinate): string =>
    chance(probabilities[indexOf(setupOf(game).rules, at)] as number);
  return printLines([
    words.chancesFor(nameOf(player)),
    ...heatMap(game, hint),
    advised.length > 1
      ? words.advisedSalvo(advised.map(cell).join('; '))
      : words.advised(cell(best), chanceAt(best)),
    ...(isSameCell(best, expert) ? [] : [words.expertWould(cell(expert), chanceAt(expert))]),
    layoutsLine(hint, written),
  ]);
}

function hintToMove(game: Game): Hint {
  return orFail(hintOf(viewOf(game, turnOf(game) ?? 1), setupOf(game).seed));
}

function layoutsLine({ exact, layouts }: Hint, { words, number }: CoachNotation): string {
  if (layouts === null) return words.rough;
  if (exact) return words.layoutsCounted(number(layouts));
  const notation = layouts < 1e15 ? 'standard' : 'scientific';
  return words.layoutsEstimated(number(layouts, { maximumSignificantDigits: 2, notation }));
}

/** With the axes and symbols of the game's own dialogue, and the advised cells in brackets. */
function heatMap(game: Game, { player, advised, probabilities }: Hint): string[] {
  const { rules, marks } = viewOf(game, player).enemy;
  const isItalian = setupOf(game).dialogue === 'italian';
  const symbols = isItalian ? SYMBOLS : SLAGSKIP_SYMBOLS;
  const cells = marks.map((mark, index) => {
    const text = mark === 'unknown' ? wholePercent(probabilities[index] as number) : symbols[mark];
    const isAdvised = advised.some((at) => indexOf(rules, at) === index);
    return (isAdvised ? `[${text}]` : `${text} `).padStart(5);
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

function wholePercent(chance: number): string {
  return `${Math.round(100 * shortOfCertain(chance, 0.01))}`;
}
