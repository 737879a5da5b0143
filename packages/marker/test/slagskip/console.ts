// A Slagskip console that runs in this process. Its ways of drawing, asking and going wrong are
// options, so that each kind of program costs a line and no JVM.
import { randomLevel, SAMPLE_LEVELS } from '../../src/briefs/slagskip/levels.ts';
import { Random } from '../../src/random.ts';

const NAMES = ['Player One', 'Player Two'];

/** As the brief suggests. */
const BRIEF = {
  size: 10,
  /** The level at which each player fires. */
  levels: (_random) => [SAMPLE_LEVELS[1], SAMPLE_LEVELS[0]],
  marks: { unknown: '~', miss: '.', hit: 'X' },
  /** One cell, of `{ x, y, isShip, isFired, isSunk }`. */
  mark: (cell, marks) => (cell.isFired ? (cell.isShip ? marks.hit : marks.miss) : marks.unknown),
  draw: (rows) => rows.map((row) => `| ${row.join(' ')} |\n`).join(''),
  *opening(_io) {},
  /** These get `{ player, name, names, board, otherBoard, fleet, isHit }`. */
  beforeShot: ({ name, board }) => `${name}'s turn:\n${board}`,
  afterShot: ({ isHit }) => (isHit ? "That's a hit!\n" : "That's a miss...\n"),
  *betweenTurns(_io) {},
  /** Gives the column and the row. */
  *read({ ask }) {
    return numbersIn(yield* ask(''), /^(\d+) (\d+)$/);
  },
  invalid: () => 'That is not on the board.\n',
  /** What a repeated shot is told. Without words it is played. */
  refusal: (_turn) => 'You have already bombed that cell.\n',
  repeatCostsTurn: false,
  onShot(_cell, _target) {},
  first: (_random) => 0,
  next: ({ player }) => 1 - player,
  isOver: ({ left }) => left === 0,
  closing: ({ name }) => `${name} wins!\n`,
  *afterwards(_io) {},
};

export function numbersIn(line, pattern, first = 0) {
  const [, x, y] = pattern.exec(line) ?? [];
  return [Number(x) - first, Number(y) - first];
}

export const randomLevels = (random) => [randomLevel(random), randomLevel(random)];

/** Thrown by an option to make the program stop without reading or ending. */
export const HANG = new Error('hang');

function* play(kind, io) {
  const { size, marks } = kind;
  const targets = kind.levels(io.random).map((level) =>
    [...level].map((it, at) => ({
      x: at % size,
      y: Math.floor(at / size),
      isShip: it !== '.',
      isFired: false,
    })),
  );
  const draw = (cells, mark = (cell) => kind.mark(cell, marks)) =>
    kind.draw(
      Array.from({ length: size }, (_, y) => cells.slice(y * size, (y + 1) * size).map(mark)),
    );
  const leftOn = (cells) => cells.filter((cell) => cell.isShip && !cell.isFired).length;
  const names = (yield* kind.opening(io)) ?? NAMES;
  for (let player = kind.first(io.random); ; ) {
    const [target, own] = [targets[player], targets[1 - player]];
    const turn = (isHit = false) => ({
      ...{
        player,
        names,
        name: names[player],
        isHit,
        left: leftOn(target),
        otherLeft: leftOn(own),
      },
      board: draw(target),
      otherBoard: draw(own),
      fleet: draw(own, (cell) => (cell.isShip && !cell.isFired ? 'O' : kind.mark(cell, marks))),
    });
    io.print(kind.beforeShot(turn()));
    let cell = null;
    while (!cell) {
      const [x, y] = yield* kind.read(io);
      cell = target.find((it) => it.x === x && it.y === y);
      const refusal = cell ? cell.isFired && kind.refusal(turn(cell.isShip)) : kind.invalid();
      if (!refusal) break;
      io.print(refusal);
      if (cell && kind.repeatCostsTurn) break;
      cell = null;
    }
    if (!(cell.isFired && kind.repeatCostsTurn)) {
      cell.isFired = true;
      kind.onShot(cell, target);
      io.print(kind.afterShot(turn(cell.isShip)));
    }
    if (kind.isOver(turn(cell.isShip))) {
      io.print(kind.closing(turn(cell.isShip)));
      return yield* kind.afterwards(io);
    }
    yield* kind.betweenTurns(io);
    player = kind.next(turn(cell.isShip));
  }
}

/** Starts the brief's console with these options changed. Each run has chances of its own. */
export function consoleWith(options, { seed = 1, flushes = true, showsBlocking = true } = {}) {
  const random = new Random(seed, 'console');
  return async (_options, listener) => {
    const print = (text) => flushes && text && listener.stdout(text);
    const ask = function* (prompt) {
      print(prompt);
      return yield;
    };
    const game = play({ ...BRIEF, ...options }, { print, ask, random, warn: listener.stderr });
    let isBlocked = false;
    const step = (line?: string) => {
      try {
        isBlocked = !game.next(line).done;
        if (!isBlocked) listener.exit({ status: 0, leftChildren: false });
      } catch (error) {
        isBlocked = false;
        if (error === HANG) return;
        listener.stderr(
          `Exception in thread "main" ${error.message}\n\tat Main.main(Main.java:7)\n`,
        );
        listener.exit({ status: 1, leftChildren: false });
      }
    };
    step();
    return {
      write: (text) => isBlocked && step(text.slice(0, -1)),
      kill: async () => {},
      ...(showsBlocking && { isBlocked: () => isBlocked }),
    };
  };
}
