import { boardOf, type PlayedShot } from './context.ts';
import { type Game, newGame, play } from './game.ts';
import type { Coordinate } from './grid.ts';
import { type Move, shotMove } from './move.ts';
import type { Layout } from './placement.ts';
import { PLAYERS, type Player } from './player.ts';
import type { Result } from './result.ts';
import type { Rules } from './rules.ts';
import type { Setup } from './setup.ts';

/** A game as plain data, which can be stored or sent to a worker. It knows both fleets. */
export interface History {
  readonly setup: Setup;
  readonly moves: readonly Move[];
}

/** The moves that rebuild a game. The ships of a player who is not ready are left out. */
export function historyOf(game: Game): History {
  const { setup, sides, shots, unanswered, resigned, reason } = game.context;
  const placements = PLAYERS.filter((player) => sides[player].isReady).flatMap((player) =>
    placingMoves(player, layoutOf(game, player)),
  );
  const ending: Move[] = resigned
    ? [{ type: 'resign', player: resigned, ...(reason && { reason }) }]
    : [];
  return {
    setup,
    moves: [...placements, ...firingMoves(setup.rules, shots, unanswered), ...ending],
  };
}

/** `owner`'s ships and their damage, before the first shot. */
export function layoutOf(game: Game, owner: Player): Required<Layout> {
  const { rows, columns, ships, damage } = boardOf(game.context, owner);
  return { rows, columns, ships, damage };
}

/**
 * Gives the game at its start and after each move, so that a long replay can pause. It returns
 * the last of those, or why the next move is refused.
 */
export function* replayInSteps({ setup, moves }: History): Generator<Game, Result<Game>> {
  let game = newGame(setup);
  for (const move of moves) {
    if (!game.ok) break;
    yield game.value;
    game = play(game.value, move);
  }
  if (game.ok) yield game.value;
  return game;
}

export function replay(history: History): Result<Game> {
  const steps = replayInSteps(history);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/**
 * A game in play or won, as it stood before each shot or salvo and at the end. Each moment can be
 * played on from; the computer's scripted shots go with the last one only.
 */
export function momentsOf(game: Game): Game[] {
  const { setup, moves } = historyOf(game);
  const computer = setup.computer && { ...setup.computer, script: [] };
  const steps = [...replayInSteps({ setup: { ...setup, computer }, moves })];
  const isFiring = (move?: Move): boolean => move?.type === 'fire' || move?.type === 'salvo';
  return [...steps.filter((_, index) => isFiring(moves[index])), game];
}

/** Shots in playing order, cut where the turn passes. A salvo is one turn, and so is a run of hits. */
export function turnsOf<Shot extends { readonly player: Player }>(
  shots: readonly Shot[],
): [Shot, ...Shot[]][] {
  const turns: [Shot, ...Shot[]][] = [];
  for (const shot of shots) {
    const turn = turns.at(-1);
    if (turn?.[0].player === shot.player) turn.push(shot);
    else turns.push([shot]);
  }
  return turns;
}

export function placingMoves(player: Player, board: Layout): Move[] {
  return [
    { type: 'bring', player, board },
    { type: 'ready', player },
  ];
}

export function firingMoves(
  rules: Rules,
  shots: readonly PlayedShot[],
  unanswered: readonly Coordinate[],
): Move[] {
  const calls = rules.salvo ? turnsOf(shots) : shots.map((shot) => [shot] as const);
  return calls.map((call, index) =>
    shotMove(call[0], [
      ...call.map(({ at }) => at),
      ...(index === calls.length - 1 ? unanswered : []),
    ]),
  );
}
