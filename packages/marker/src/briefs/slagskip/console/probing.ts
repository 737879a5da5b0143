// Fires a few shots, and finds out from what changes in the output where the cells are.
import type { Reading } from './game.ts';
import { type Board, Grid, type Look, STRANGE, UNKNOWN } from './grid.ts';
import type { Answer, Keyboard } from './keyboard.ts';
import { ALL_AXES, type Axes, aimOf, cellAt, linesFor, type Pair } from './notation.ts';

/** These lie on a board as small as 4×4, whether it counts from 0 or from 1. */
const TARGETS = ['12', '33', '13', '22', '11', '23', '31', '21', '32'];
/** Unknown questions may swallow every other probe, so the targets come round again. */
const PROBES = [...TARGETS, ...TARGETS].map(
  ([first, second]): Pair => [Number(first), Number(second)],
);
/** The boards are read each time that so many more probes have been fired. */
const PROBES_PER_LOOK = 6;
/** So many probes must show up where they were aimed. Chance does not give that. */
const ENOUGH_SHOWN = 4;
/** A shot shows at the latest when its player's turn comes again, with a question after each shot. */
const ANSWERS_TO_SHOW = 4;

/** Fires the probes in one notation. Gives the reading, or what it lacked. */
export async function probe(
  keyboard: Keyboard,
  opening: Answer,
  notation: string,
): Promise<Omit<Reading, 'launch'> | 'no-board' | 'no-shot-shown'> {
  const answers = [opening];
  let grids: Grid[] = [];
  for (const [index, pair] of PROBES.entries()) {
    const answer = await keyboard.shoot(linesFor(notation, pair));
    if (keyboard.halt !== 'flood') answers.push(answer);
    const isStuck = index >= 2 && answers.slice(1).every(({ stdout }) => stdout === answer.stdout);
    const isLast = keyboard.halt || isStuck || index === PROBES.length - 1;
    if (!isLast && (index + 1) % PROBES_PER_LOOK !== 0) continue;

    grids = Grid.guessesFrom(answers.map(({ lines }) => lines));
    const match = bestMatch(grids, answers, notation);
    // Where probes have gone astray, more of them will show which prompts take no shot.
    const enough = isLast || index >= PROBES_PER_LOOK ? ENOUGH_SHOWN : PROBES_PER_LOOK - 1;
    if (match && match.shown.size >= enough) return readingOf(match, answers, notation);
    if (isLast || (!match && index >= PROBES_PER_LOOK)) break;
  }
  return grids.length > 0 ? 'no-shot-shown' : 'no-board';
}

/** Grids of one size, and the probes that they show if the coordinates mean what `axes` says. */
interface Match {
  readonly axes: Axes;
  readonly rows: number;
  readonly columns: number;
  readonly grids: Grid[];
  /** By their place in `PROBES`. */
  readonly shown: Set<number>;
}

function bestMatch(
  grids: readonly Grid[],
  answers: readonly Answer[],
  notation: string,
): Match | undefined {
  const matches = new Map<string, Match>();
  for (const grid of grids) {
    const { rows, columns } = grid;
    const changes = changesOn(grid, answers);
    for (const [at, axes] of ALL_AXES.entries()) {
      const shown = PROBES.flatMap((pair, index) => {
        const times = changes.get(cellAt(pair, notation, axes, grid)) ?? [];
        return times.some((time) => time > index && time <= index + ANSWERS_TO_SHOW) ? index : [];
      });
      if (shown.length === 0) continue;
      const key = `${[at, rows, columns]}`;
      const match = matches.get(key) ?? { axes, rows, columns, grids: [], shown: new Set() };
      match.grids.push(grid);
      // One probe may show by chance, so it is no evidence. But the grid may be a second board.
      if (shown.length > 1) for (const index of shown) match.shown.add(index);
      matches.set(key, match);
    }
  }
  const skewOf = ({ rows, columns }: Match): number => Math.abs(rows - columns);
  return [...matches.values()]
    .filter(({ shown }) => shown.size > 0)
    .sort((a, b) => b.shown.size - a.shown.size || skewOf(a) - skewOf(b) || b.rows - a.rows)[0];
}

/** For each cell, the answers in which it first had a new look. */
function changesOn(grid: Grid, answers: readonly Answer[]): Map<number, number[]> {
  const changes = new Map<number, number[]>();
  const seen = new Set<string>();
  for (const [time, { lines }] of answers.entries()) {
    for (const { looks } of grid.boardsIn(lines)) {
      for (const [cell, look] of looks.entries()) {
        if (look === UNKNOWN || look === STRANGE || seen.has(`${cell} ${look}`)) continue;
        seen.add(`${cell} ${look}`);
        changes.set(cell, [...(changes.get(cell) ?? []), time]);
      }
    }
  }
  return changes;
}

function readingOf(
  match: Match,
  answers: readonly Answer[],
  notation: string,
): Omit<Reading, 'launch'> {
  const { axes, rows, columns, shown } = match;
  const prompts = answers.slice(1).map(({ prompt }) => prompt);
  const shotPrompts = new Set(prompts.filter((_, index) => shown.has(index)));
  const questions = new Set(
    prompts.slice(0, Math.max(...shown)).filter((it) => !shotPrompts.has(it)),
  );

  const probed = new Set(PROBES.map((pair) => cellAt(pair, notation, axes, match)));
  // A wrong way to cut the lines may find the probes too, but sees other cells change with them.
  const boardsOn = (grid: Grid): Board[] => answers.flatMap(({ lines }) => grid.boardsIn(lines));
  const isNoise = (look: Look, cell: number): boolean =>
    look === STRANGE || (look !== UNKNOWN && !probed.has(cell));
  const noiseOn = (grid: Grid): number =>
    new Set(
      boardsOn(grid).flatMap(({ looks }) =>
        [...looks.keys()].filter((cell) => isNoise(looks[cell] as Look, cell)),
      ),
    ).size;
  const leastNoise = Math.min(...match.grids.map(noiseOn));
  const grids = match.grids.filter((grid) => noiseOn(grid) === leastNoise);

  const marksOn = ({ looks }: Board, isProbed: boolean): Look[] =>
    looks.filter((look, cell) => look !== UNKNOWN && probed.has(cell) === isProbed);
  const boards = grids.flatMap(boardsOn).filter((board) => marksOn(board, true).length > 0);
  // A player's own fleet may stand beside a board that shows the shots alone.
  const hasPlainBoard = boards.some((board) => marksOn(board, false).length === 0);
  const exposed = new Set(hasPlainBoard ? [] : boards.flatMap((board) => marksOn(board, false)));
  for (const grid of grids) grid.learn(exposed);

  const aim = aimOf(notation, axes, match);
  return { habits: { shotPrompts, questions }, grids, rows, columns, exposed, aim };
}
