/**
 * Ways to type two coordinates. `x` and `y` are the first and the second as numbers, and `A` and
 * `B` are the same as letters. Which of them is the row, the board will show.
 */
const NOTATIONS = [
  ...['x y', 'x,y', 'x\ny', 'Ay', 'A\ny', 'xy', 'A y', 'A,y', 'ay', 'a\ny', 'x\nB', 'xB', 'x B'],
  ...['x, y', '(x,y)', 'x;y'],
];

/** The two coordinates of a shot, in the order that they are typed. A letter counts from 0. */
export type Pair = readonly [number, number];

/** How the two coordinates of a shot name a cell. */
export interface Axes {
  readonly isRowFirst: boolean;
  /** The number of the first row or column. Letters always begin with A. */
  readonly base: number;
  readonly isBottomUp: boolean;
}

export const ALL_AXES: readonly Axes[] = [false, true].flatMap((isBottomUp) =>
  [0, 1].flatMap((base) => [false, true].map((isRowFirst) => ({ isRowFirst, base, isBottomUp }))),
);

interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** All the notations, beginning with any of which the program's opening gives an example. */
export function notationsFor(opening: string): string[] {
  const prose = opening.split('\n').filter((line) => /\p{L}{3}/u.test(line));
  const hasExample = (notation: string): boolean => {
    const shape = notation.replace(/[()xyABa]/g, (part) => {
      if ('xy'.includes(part)) return String.raw`[\dxyXY]`;
      return { A: '[A-J]', B: '[A-J]', a: '[a-j]' }[part] ?? `\\${part}`;
    });
    return prose.some((line) => new RegExp(String.raw`(?<!\w)${shape}(?!\w)`).test(line));
  };
  return NOTATIONS.toSorted((a, b) => Number(hasExample(b)) - Number(hasExample(a)));
}

export function linesFor(notation: string, [first, second]: Pair): string[] {
  const letter = (index: number): string => String.fromCharCode(65 + index);
  const parts: Record<string, string | number> = {
    ...{ x: first, A: letter(first), a: letter(first).toLowerCase() },
    ...{ y: second, B: letter(second) },
  };
  return notation.replace(/\w/g, (part) => `${parts[part]}`).split('\n');
}

/** The cell that a pair names, counted row by row from the top left. */
export function cellAt(pair: Pair, notation: string, axes: Axes, { rows, columns }: Size): number {
  const bases = basesOf(notation, axes);
  const [first, second] = [pair[0] - bases[0], pair[1] - bases[1]];
  const [row, column] = axes.isRowFirst ? [first, second] : [second, first];
  return (axes.isBottomUp ? rows - 1 - row : row) * columns + column;
}

/** Gives the lines that fire at a row and a column, counted from 0 at the top left. */
export function aimOf(
  notation: string,
  axes: Axes,
  { rows }: Size,
): (row: number, column: number) => string[] {
  const bases = basesOf(notation, axes);
  return (fromTop, column) => {
    const row = axes.isBottomUp ? rows - 1 - fromTop : fromTop;
    const [first, second] = axes.isRowFirst ? [row, column] : [column, row];
    return linesFor(notation, [first + bases[0], second + bases[1]]);
  };
}

/** What is typed for the first row or column, in each of the two coordinates. */
function basesOf(notation: string, { base }: Axes): Pair {
  return [notation.includes('x') ? base : 0, notation.includes('y') ? base : 0];
}
