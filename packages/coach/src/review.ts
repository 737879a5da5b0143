import { computerShots, type Expectation } from '@battleship/ai';
import {
  COMPUTER,
  cellsCalled,
  type Game,
  historyOf,
  layoutOf,
  momentsOf,
  opponentOf,
  PLAYERS,
  type Player,
  publicChart,
  setupOf,
  shotsOf,
  Target,
  turnsOf,
  viewOf,
  winnerOf,
} from '@battleship/engine';
import { judgeShots, type Standard } from './judgement.ts';
import { type ReviewedShot, type Summary, summarise } from './summary.ts';

/** Plain data, so it can cross from a worker. */
export interface Review {
  readonly winner: Player | null;
  /** Both players' shots, in playing order. */
  readonly shots: readonly ReviewedShot[];
  /** Player One, then Player Two. */
  readonly players: readonly Summary[];
}

/** In shots judged. */
export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** A review that pauses after each shot's or salvo's work. To cancel it, stop asking for more. */
export function* reviewInSteps(game: Game): Generator<Progress, Review> {
  const played = turnsOf(shotsOf(game)).flatMap((turn, index) =>
    turn.map((shot) => ({ ...shot, turn: index + 1 })),
  );
  const calls = historyOf(game).moves.filter((move) => cellsCalled(move).length > 0);
  const { seed } = setupOf(game);
  const moments = momentsOf(game);
  const shots: ReviewedShot[] = [];
  const chances: Record<Player, number[]> = { 1: [], 2: [] };
  for (const [index, call] of calls.entries()) {
    const chart = publicChart(moments[index] as Game, opponentOf(call.player));
    for (const judgement of judgeShots(
      chart,
      cellsCalled(call),
      seed,
      standardOf(game, call.player),
    )) {
      const shot = played[shots.length];
      if (shot) shots.push({ number: shots.length + 1, ...shot, ...judgement });
      chances[call.player].push(judgement.probability);
    }
    yield { done: shots.length, total: played.length };
  }

  const winner = winnerOf(game) ?? null;
  const { ready } = viewOf(game, 1);
  const players: Summary[] = [];
  for (const player of PLAYERS) {
    const sizes = calls
      .filter((call) => call.player === player)
      .map((call) => cellsCalled(call).length);
    // A player may resign before both fleets are laid.
    const expertShots =
      winner && ready[1] && ready[2] ? yield* expertInPlaceOf(game, player, sizes) : null;
    players.push(summarise(player, shots, chances[player], expertShots));
  }
  return { winner, shots, players };
}

/** Judges every shot of a game by what its shooter knew, and sums up both players. */
export function review(game: Game, onProgress?: (progress: Progress) => void): Review {
  const steps = reviewInSteps(game);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}

/** The computer has none of a person's habits. */
function expectationOf(game: Game, shooter: Player): Expectation {
  return setupOf(game).computer && shooter !== COMPUTER ? 'uniform' : 'people';
}

/**
 * The `expert` level may have fired by its memory, which no save holds. Its shots are its own picks
 * all the same, so they are taken as they are, unless a script was still firing for it.
 */
function standardOf(game: Game, shooter: Player): Standard {
  const { level, script = [] } = setupOf(game).computer ?? {};
  const isExpert = shooter === COMPUTER && level === 'expert' && script.length === 0;
  return isExpert ? 'as-fired' : expectationOf(game, shooter);
}

/** The shots that `expert` needs against the fleet that this player fired at, in salvos of the same sizes. */
function* expertInPlaceOf(
  game: Game,
  player: Player,
  sizes: readonly number[],
): Generator<Progress, number> {
  const { rules, seed } = setupOf(game);
  const target = new Target(rules, layoutOf(game, opponentOf(player)));
  const expectation = expectationOf(game, player);
  const total = shotsOf(game).length;
  for (let turn = 0; !target.isDefeated; turn++) {
    const { chart } = target;
    const open = chart.marks.filter((mark) => mark === 'unknown').length;
    const count = Math.min(open, sizes[turn] ?? sizes.at(-1) ?? 1);
    for (const at of computerShots(chart, 'expert', seed, count, expectation)) {
      if (!target.isDefeated) target.fire(at);
    }
    yield { done: total, total };
  }
  return target.chart.shots.length;
}
