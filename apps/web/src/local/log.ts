import {
  accept,
  type Game,
  type Move,
  newGame,
  PLAYERS,
  play,
  type Result,
  reveal,
  type Setup,
  setupOf,
  shotsOf,
} from '@battleship/engine';

/** A game as plain data. A `Game` cannot cross to or from a worker, but this can. */
export interface Log {
  readonly setup: Setup;
  readonly placement: readonly Move[];
  readonly shots: readonly Move[];
}

/** Well under the 50 ms at which a page feels stuck. */
const SLICE_MS = 12;

/** The log of a game that is in play or won. */
export function logOf(game: Game): Log {
  const placement = PLAYERS.flatMap((player): Move[] => {
    const { rules, ships } = reveal(game, player);
    const { damage } = game.context.sides[player].board;
    return [
      { type: 'bring', player, board: { rows: rules.rows, columns: rules.columns, ships, damage } },
      { type: 'ready', player },
    ];
  });
  const shots = shotsOf(game).map(({ player, at }): Move => ({ type: 'fire', player, at }));
  return { setup: setupOf(game), placement, shots };
}

export function gameAfter(setup: Setup, moves: readonly Move[]): Result<Game> {
  const game = newGame(setup);
  return game.ok ? play(game.value, ...moves) : game;
}

/** The game before each shot and after the last. A long game is replayed in slices. */
export async function replay({ setup, placement, shots }: Log): Promise<Result<Game[]>> {
  let sliceStart = performance.now();
  let moment = gameAfter(setup, placement);
  const moments: Game[] = [];
  for (const shot of shots) {
    if (!moment.ok) break;
    moments.push(moment.value);
    if (performance.now() - sliceStart > SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
    moment = play(moment.value, shot);
  }
  return moment.ok ? accept([...moments, moment.value]) : moment;
}

export async function gameOf(log: Log): Promise<Result<Game>> {
  const moments = await replay(log);
  return moments.ok ? accept(moments.value.at(-1) as Game) : moments;
}
