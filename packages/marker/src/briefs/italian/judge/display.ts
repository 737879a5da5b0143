import type { Requirement } from '@battleship/assignment/requirements';
import type { Block, BlockOf, ListTitle } from '../model/blocks.ts';
import type { Board, Grid } from '../model/board.ts';
import { tally } from '../model/ships.ts';
import type { Run } from './run.ts';

/** Judges a board's layout and symbols, and returns its grid with a look for every cell. */
export function readBoard(run: Run, board: BlockOf<'board'>, expected: Grid): Grid {
  const { substitutes } = run.workarounds;
  const tidy = run.dialogue.board(board.grid);
  run.check('board-layout', board.text === tidy, run.words.boardLayout, tidy, board.text);

  if (board.isPlain) {
    run.findings.pass('board-symbols');
    return board.grid;
  }
  for (const [row, symbols] of board.grid.entries()) {
    for (const [column, symbol] of symbols.entries()) {
      if (symbol in run.dialogue.symbols || substitutes.has(symbol)) continue;
      substitutes.set(symbol, expected[row]?.[column] ?? 'sea');
    }
  }
  const grid = withSubstitutes(run, board.grid);
  run.fail('board-symbols', run.words.boardSymbol, run.dialogue.board(grid), board.text);
  return grid;
}

export function hasShapeOf(grid: Grid, expected: Grid): boolean {
  return grid.length === expected.length && grid.every((row) => row.length === expected[0]?.length);
}

/** How many of the `expected` cells the grid shows otherwise, or not at all. */
export function countDifferences(grid: Grid, expected: Grid): number {
  let count = 0;
  for (const [row, looks] of expected.entries()) {
    const shown = grid[row] ?? [];
    for (let column = 0; column < looks.length; column++) {
      if (shown[column] !== looks[column]) count++;
    }
  }
  return count;
}

export function isSameGrid(grid: Grid, expected: Grid): boolean {
  return hasShapeOf(grid, expected) && countDifferences(grid, expected) === 0;
}

/** With the program's own symbols turned into the looks that they were found to stand for. */
export function withSubstitutes({ workarounds: { substitutes } }: Run, grid: Grid): Grid {
  if (substitutes.size === 0) return grid;
  return grid.map((symbols) => symbols.map((symbol) => substitutes.get(symbol) ?? symbol));
}

/** Holds a board against the marker's own record, as far as that can be trusted. */
export function checkBoard(
  run: Run,
  requirement: Requirement,
  board: BlockOf<'board'> | undefined,
  record: Board,
  unhit: 'ship' | 'sea',
): boolean {
  if (record.known === 'nothing') return true;
  const expected = record.grid(unhit);
  if (!board)
    return run.check(requirement, false, run.words.boardMissing, run.dialogue.board(expected));
  const asKnown = (grid: Grid): Grid =>
    record.known === 'ships'
      ? grid
      : grid.map((looks) => looks.map((look) => (look === 'sunk' ? 'hit' : look)));
  const isRight = isSameGrid(asKnown(readBoard(run, board, expected)), asKnown(expected));
  if (isRight) run.findings.pass(requirement);
  else run.fail(requirement, run.words.boardWrong, run.dialogue.board(expected), board.text);
  return isRight;
}

/** Judges a list's layout, and its contents too if `sizes` are known. */
export function checkList(
  run: Run,
  title: ListTitle,
  list: BlockOf<'list'> | undefined,
  sizes: readonly number[] | undefined,
): boolean {
  const requirement = title === 'shipsToPlace' ? 'ships-to-place' : 'ships-afloat';
  const expected = run.dialogue.list(title, sizes ?? []);
  if (!list) return run.check(requirement, false, run.words.listMissing, expected);

  const rising = list.counts.filter(([, count]) => count > 0).sort(([a], [b]) => a - b);
  const tidy = run.dialogue.counts(title, rising);
  // The Italian brief's prose shows the ships afloat largest first and on one line, the example as above.
  const layouts =
    title === 'shipsToPlace'
      ? [tidy]
      : [tidy, run.dialogue.counts(title, rising.toReversed())].flatMap((text) => [
          text,
          text.replaceAll('\n', ' '),
        ]);
  const isTidy = layouts.includes(list.text);
  run.check('list-layout', isTidy, run.words.listLayout, tidy, list.text);
  if (!sizes) return true;
  const isRight = rising.join() === tally(sizes).join();
  return run.check(requirement, isRight, run.words.listWrong, expected, list.text);
}

/** Any part of the answer that is not among those `expected` is one too many. */
export function checkNothingElse(run: Run, expected: readonly (Block | undefined)[]): void {
  const textOf = (blocks: readonly Block[]): string => blocks.map(({ text }) => text).join('\n');
  const wanted = run.blocks.filter((block) => expected.includes(block));
  const isAll = wanted.length === run.blocks.length;
  const problem = run.words.printedMore;
  run.check('nothing-else', isAll, problem, textOf(wanted), textOf(run.blocks));
}

/** Whether those of the `expected` parts that were printed came in this order. */
export function isInOrder(run: Run, expected: readonly (Block | undefined)[]): boolean {
  const places = expected.flatMap((block) => (block ? [run.blocks.indexOf(block)] : []));
  return places.every((place, index) => place > (places[index - 1] ?? -1));
}
