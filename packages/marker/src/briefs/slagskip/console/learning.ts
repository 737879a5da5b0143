import type { Launchers } from '@battleship/programs';
import type { Conversation } from '../../../conversation.ts';
import type { Exam } from '../exam.ts';
import { SIZE } from '../levels.ts';
import type { Reading } from './game.ts';
import { type Board, Grid, type Look, STRANGE, UNKNOWN } from './grid.ts';
import { type Answer, type Habits, Keyboard } from './keyboard.ts';

/**
 * Ways to type two coordinates. `x` and `y` are the first and the second as numbers, and `A` and
 * `B` are the same as letters. Which of them is the row, the board will show.
 */
const NOTATIONS = [
  ...['x y', 'x,y', 'x\ny', 'Ay', 'A\ny', 'xy', 'A y', 'A,y', 'ay', 'a\ny', 'x\nB', 'xB', 'x B'],
  ...['x, y', '(x,y)', 'x;y'],
];

type Pair = readonly [number, number];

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

/** All tries together get this share of the time limit for one answer. */
const SHARE_OF_LIMIT = 0.8;

/** How the two coordinates of a shot name a cell. */
interface Axes {
  readonly isRowFirst: boolean;
  /** The number of the first row or column. Letters always begin with A. */
  readonly base: number;
  readonly isBottomUp: boolean;
}

const ALL_AXES: readonly Axes[] = [false, true].flatMap((isBottomUp) =>
  [0, 1].flatMap((base) => [false, true].map((isRowFirst) => ({ isRowFirst, base, isBottomUp }))),
);

/** A program that never gets going has so many of its last lines quoted. */
const LINES_QUOTED = 6;

const GAME_WORDS = /ship|skip|shot|shoot|skyt|skudd|bomb|[ck]oord|nav[ei]/i;

const NO_HABITS: Habits = { shotPrompts: new Set(), questions: new Set() };

/** One run that taught too little. */
interface Failure {
  readonly keyboard: Keyboard;
  readonly hasOpened: boolean;
  readonly hasBoard: boolean;
}

/**
 * Learns a console from what changes when shots are fired. If it cannot, the findings get the
 * reason and a transcript.
 */
export async function learn(
  exam: Exam,
  { pipes, terminal }: Launchers,
): Promise<Reading | undefined> {
  const failures: Failure[] = [];
  let seconds = SHARE_OF_LIMIT * exam.seconds;
  for (const launch of terminal ? [pipes, terminal] : [pipes]) {
    const onPipes = failures.at(-1);
    let untried: string[] | undefined;

    const attempt = async (conversation: Conversation): Promise<Reading | 'next' | 'stop'> => {
      // A program that does not flush shows nothing on a pipe, and all is well at a terminal.
      if (launch === pipes && terminal && !untried && !(await speaks(conversation, seconds / 4)))
        return 'stop';
      const keyboard = new Keyboard(conversation, NO_HABITS, seconds);
      const opening = await keyboard.open();
      const hasOpened = !keyboard.halt;
      if (
        !untried &&
        hasOpened &&
        onPipes?.hasOpened &&
        onPipes.keyboard.transcript.startsWith(keyboard.transcript)
      )
        return 'stop';
      untried ??= byLikelihood(keyboard.transcript);
      const found = hasOpened && (await probe(keyboard, opening, untried.shift() as string));
      if (typeof found === 'object') return { ...found, launch };
      failures.push({ keyboard, hasOpened, hasBoard: found });
      return hasOpened && untried.length > 0 ? 'next' : 'stop';
    };
    while (seconds > 0) {
      const outcome = await exam.converse(launch, (conversation) =>
        attempt(conversation).finally(() => (seconds -= conversation.elapsed)),
      );
      if (outcome === 'stop') break;
      if (outcome !== 'next') return outcome;
    }
  }
  giveUp(exam, failures, seconds <= 0);
  return undefined;
}

/** A quick look, to choose among a hand-in's programs. A trial of the board class waits for no line. */
export async function looksPlayable(
  exam: Exam,
  { pipes, terminal = pipes }: Launchers,
): Promise<boolean> {
  return exam.converse(terminal, async (conversation) => {
    const keyboard = new Keyboard(conversation, NO_HABITS, exam.seconds / 4);
    const { lines } = await keyboard.open();
    const isWaiting = !keyboard.halt || keyboard.halt === 'placing';
    const hasBoard = Grid.guessesFrom([lines]).some(
      ({ rows, columns }) => rows === SIZE && columns === SIZE,
    );
    return isWaiting && (hasBoard || GAME_WORDS.test(keyboard.transcript));
  });
}

/** Whether it prints anything before it first waits for a line, ends, or uses up the time. */
async function speaks(conversation: Conversation, seconds: number): Promise<boolean> {
  await conversation.untilWaiting(seconds);
  return conversation.stdout !== '';
}

/** Those notations come first of which the program gives an example. */
function byLikelihood(opening: string): string[] {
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

function linesFor(notation: string, [first, second]: Pair): string[] {
  const letter = (index: number): string => String.fromCharCode(65 + index);
  const parts: Record<string, string | number> = {
    ...{ x: first, A: letter(first), a: letter(first).toLowerCase() },
    ...{ y: second, B: letter(second) },
  };
  return notation.replace(/\w/g, (part) => `${parts[part]}`).split('\n');
}

/** Fires the probes in one notation. If no board shows them, says whether there was a board. */
async function probe(
  keyboard: Keyboard,
  opening: Answer,
  notation: string,
): Promise<Omit<Reading, 'launch'> | boolean> {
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
  return grids.length > 0;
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
      // Of two boards side by side, each shows half of the probes.
      if (shown.length < ENOUGH_SHOWN / 2) continue;
      const key = `${[at, rows, columns]}`;
      const match = matches.get(key) ?? { axes, rows, columns, grids: [], shown: new Set() };
      match.grids.push(grid);
      for (const index of shown) match.shown.add(index);
      matches.set(key, match);
    }
  }
  const skewOf = ({ rows, columns }: Match): number => Math.abs(rows - columns);
  return [...matches.values()].sort(
    (a, b) => b.shown.size - a.shown.size || skewOf(a) - skewOf(b) || b.rows - a.rows,
  )[0];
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

type Size = Pick<Reading, 'rows' | 'columns'>;

/** What is typed for the first row or column, in each of the two coordinates. */
function basesOf(notation: string, { base }: Axes): Pair {
  return [notation.includes('x') ? base : 0, notation.includes('y') ? base : 0];
}

function cellAt(pair: Pair, notation: string, axes: Axes, { rows, columns }: Size): number {
  const bases = basesOf(notation, axes);
  const [first, second] = [pair[0] - bases[0], pair[1] - bases[1]];
  const [row, column] = axes.isRowFirst ? [first, second] : [second, first];
  return (axes.isBottomUp ? rows - 1 - row : row) * columns + column;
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
  const noiseOn = (grid: Grid): number =>
    [...changesOn(grid, answers).keys()].filter((cell) => !probed.has(cell)).length;
  const leastNoise = Math.min(...match.grids.map(noiseOn));
  const grids = match.grids.filter((grid) => noiseOn(grid) === leastNoise);

  const marksOn = ({ looks }: Board, isProbed: boolean): Look[] =>
    looks.filter((look, cell) => look !== UNKNOWN && probed.has(cell) === isProbed);
  const boards = grids
    .flatMap((grid) => answers.flatMap(({ lines }) => grid.boardsIn(lines)))
    .filter((board) => marksOn(board, true).length > 0);
  // A player's own fleet may stand beside a board that shows the shots alone.
  const hasPlainBoard = boards.some((board) => marksOn(board, false).length === 0);
  const exposed = new Set(hasPlainBoard ? [] : boards.flatMap((board) => marksOn(board, false)));
  for (const grid of grids) grid.learn(exposed);

  const bases = basesOf(notation, axes);
  const aim = (fromTop: number, column: number): string[] => {
    const row = axes.isBottomUp ? rows - 1 - fromTop : fromTop;
    const [first, second] = axes.isRowFirst ? [row, column] : [column, row];
    return linesFor(notation, [first + bases[0], second + bases[1]]);
  };
  return { habits: { shotPrompts, questions }, grids, rows, columns, exposed, aim };
}

function withLastLines(reason: string, transcript: string): string {
  const lines = transcript.split('\n').filter((line) => /\p{L}{3}/u.test(line));
  return [reason, ...lines.slice(-LINES_QUOTED).map((line) => line.slice(0, 200))].join('\n');
}

function giveUp(exam: Exam, failures: readonly Failure[], isOutOfTime: boolean): void {
  const { unread } = exam.words;
  const varietyOf = ({ keyboard }: Failure): number =>
    new Set(keyboard.transcript.split('\n')).size;
  const [best] = failures.toSorted(
    (a, b) => Number(b.hasOpened) - Number(a.hasOpened) || varietyOf(b) - varietyOf(a),
  );
  const halt = best?.keyboard.halt;
  let reason = failures.some(({ hasBoard }) => hasBoard) ? unread.noShotShown : unread.noBoard;
  if (!best?.hasOpened)
    reason = withLastLines(
      unread.atStart[halt === 'overtime' || !halt ? 'hang' : halt],
      best?.keyboard.transcript ?? '',
    );
  else if (halt === 'placing') reason = unread.atStart.placing;
  else if (isOutOfTime) reason = unread.tooSlow;
  exam.leaveByHand(reason, best?.keyboard.transcript ?? '');
}
