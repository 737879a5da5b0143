import { type Block, type BlockOf, makeBoard, makeCounts, makeList } from '../model/blocks.ts';
import type { Board, Grid } from '../model/board.ts';
import { tally } from '../model/ships.ts';
import type { Requirement } from '../requirements.ts';
import type { Run } from './run.ts';

export const TO_PLACE = 'Navi rimanenti:';
export const AFLOAT = 'Navi non affondate:';

const FOREIGN_SYMBOL = /[^.Xo+*]/g;

/** Judges a board's layout and symbols, and returns its grid in the brief's symbols. */
export function readBoard(run: Run, board: BlockOf<'board'>, expected: Grid): Grid {
  const { substitutes } = run.workarounds;
  const tidy = makeBoard(board.grid);
  run.check('board-layout', board.text === tidy, run.words.boardLayout, tidy, board.text);

  let isPlain = true;
  const grid = board.grid.map((symbols, row) =>
    symbols.replace(FOREIGN_SYMBOL, (symbol, column: number) => {
      isPlain = false;
      if (!substitutes.has(symbol)) substitutes.set(symbol, expected[row]?.[column] ?? '.');
      return substitutes.get(symbol) as string;
    }),
  );
  const problem = run.words.boardSymbol;
  run.check('board-symbols', isPlain, problem, makeBoard(grid), board.text);
  return grid;
}

export function hasShapeOf(grid: Grid, expected: Grid): boolean {
  return grid.length === expected.length && grid.every((row) => row.length === expected[0]?.length);
}

export function countDifferences(grid: Grid, expected: Grid): number {
  const [shown, wanted] = [grid.join(''), expected.join('')];
  let count = 0;
  for (let at = 0; at < wanted.length; at++) if (shown[at] !== wanted[at]) count++;
  return count;
}

/** Holds a board against the marker's own record, as far as that can be trusted. */
export function checkBoard(
  run: Run,
  requirement: Requirement,
  board: BlockOf<'board'> | undefined,
  record: Board,
  unhit: 'X' | '.',
): boolean {
  if (record.known === 'nothing') return true;
  const expected = record.grid(unhit);
  if (!board) return run.check(requirement, false, run.words.boardMissing, makeBoard(expected));
  const withoutSinkings = (grid: Grid): Grid =>
    record.known === 'ships' ? grid : grid.map((symbols) => symbols.replaceAll('*', '+'));
  const grid = readBoard(run, board, expected);
  const isRight = withoutSinkings(grid).join('\n') === withoutSinkings(expected).join('\n');
  return run.check(requirement, isRight, run.words.boardWrong, makeBoard(expected), board.text);
}

/** Judges a list's layout, and its contents too if `sizes` are known. */
export function checkList(
  run: Run,
  title: typeof TO_PLACE | typeof AFLOAT,
  list: BlockOf<'list'> | undefined,
  sizes: readonly number[] | undefined,
): boolean {
  const requirement = title === TO_PLACE ? 'ships-to-place' : 'ships-afloat';
  const expected = makeList(title, sizes ?? []);
  if (!list) return run.check(requirement, false, run.words.listMissing, expected);

  const rising = list.counts.filter(([, count]) => count > 0).sort(([a], [b]) => a - b);
  const tidy = makeCounts(title, rising);
  // The prose shows the ships afloat largest first and on one line, the example as above.
  const layouts =
    title === TO_PLACE
      ? [tidy]
      : [tidy, makeCounts(title, rising.toReversed())].flatMap((text) => [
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
