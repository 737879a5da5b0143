import type { Random } from '../../random.ts';

/** A cell's place in a level's string: ten times its row, plus its column. */
export type Cell = number;

export const SIZE = 10;
export const CELLS: readonly Cell[] = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);

/** As the brief gives them: `X` is ship and `.` is sea. */
export const SAMPLE_LEVELS = [
  '...XX........XX..XXX...XX..........................X.........X...XXX...X.........X..XX..............',
  '.XXX.......XXX....X.........X.........X....XX...X.............X..XXX....X.........X.................',
  '................................XX.........XXX........XXXX.....XXX.....XXX.......XXX................',
] as const;

/** The sides of the brief's five ships. */
const FLEET = [
  [2, 3],
  [1, 4],
  [1, 3],
  [1, 3],
  [1, 2],
] as const;

export const columnOf = (cell: Cell): number => cell % SIZE;
export const rowOf = (cell: Cell): number => Math.floor(cell / SIZE);
export const transposed = (cell: Cell): Cell => SIZE * columnOf(cell) + rowOf(cell);

export function randomLevel(random: Random): string {
  const ships = new Set<Cell>();
  for (const [short, long] of FLEET) {
    const [width, height] = random.below(2) ? [short, long] : [long, short];
    const shape = CELLS.filter((cell) => columnOf(cell) < width && rowOf(cell) < height);
    const berths = CELLS.filter((at) => columnOf(at) + width <= SIZE && rowOf(at) + height <= SIZE)
      .map((at) => shape.map((cell) => at + cell))
      .filter((cells) => !cells.some((cell) => ships.has(cell)));
    for (const cell of random.pick(berths) ?? []) ships.add(cell);
  }
  return CELLS.map((cell) => (ships.has(cell) ? 'X' : '.')).join('');
}

/** The numbers below `count`, in a random order. */
export function shuffled(count: number, random: Random): number[] {
  const numbers: number[] = [];
  for (let next = 0; next < count; next++) numbers.splice(random.below(next + 1), 0, next);
  return numbers;
}
