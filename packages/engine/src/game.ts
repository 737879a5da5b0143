import { initialTransition, type SnapshotFrom } from 'xstate';
import { fleetOf } from './fleet.ts';
import { battleshipMachine } from './machine.ts';
import { COMPUTER, PLAYERS, type Player } from './player.ts';
import { checkMove } from './referee.ts';
import type { Refusal } from './refusal.ts';
import { accept, type Result, refuse, unwrap } from './result.ts';
import { checkSetup, type Setup } from './setup.ts';
import { step } from './step.ts';
import type { Move, PlayedShot } from './table.ts';

/** One moment of a game: an immutable snapshot of the machine. It knows both fleets. */
export type Game = SnapshotFrom<typeof battleshipMachine>;

export type Phase = 'placement' | 'play' | 'won';

export function newGame(setup: Setup): Result<Game> {
  const refusal = checkSetup(setup);
  if (refusal) return refuse(refusal);
  const { rules, computer } = setup;
  const [game] = initialTransition(battleshipMachine, {
    ...setup,
    rules: { ...rules, fleet: fleetOf(rules.fleet) },
    computer: computer && { level: computer.level, script: computer.script ?? [] },
  });
  return accept(game);
}

/** The game after these moves, or why one of them is refused. The game given is left as it was. */
export function play(game: Game, ...moves: readonly Move[]): Result<Game> {
  let current = game;
  for (const move of moves) {
    const next = step(current, move);
    if (next === current) return refuse(whyRefused(current, move));
    current = next;
  }
  return accept(current);
}

export function phaseOf(game: Game): Phase {
  if (game.matches('placement')) return 'placement';
  return game.matches('play') ? 'play' : 'won';
}

/** Who is to place or fire. Nobody is, once the game is won. */
export function turnOf(game: Game): Player | undefined {
  return game.matches('won') ? undefined : playerInState(game);
}

export function winnerOf(game: Game): Player | undefined {
  return game.matches('won') ? playerInState(game) : undefined;
}

export function setupOf(game: Game): Setup {
  return game.context.setup;
}

/** Both players' shots, in playing order. */
export function shotsOf(game: Game): readonly PlayedShot[] {
  return game.context.shots;
}

export function isComputersTurn(game: Game): boolean {
  return setupOf(game).computer !== undefined && turnOf(game) === COMPUTER;
}

/**
 * A game in play or won, as it stood before each shot and after the last. Each moment can be
 * played on from; the computer's scripted shots go with the last one only.
 */
export function momentsOf(game: Game): Game[] {
  const { setup, sides, shots } = game.context;
  const start = newGame({ ...setup, computer: setup.computer && { level: setup.computer.level } });
  const placements = PLAYERS.flatMap((player): Move[] => [
    { type: 'bring', player, board: sides[player].board },
    { type: 'ready', player },
  ]);
  let moment = unwrap(play(unwrap(start), ...placements));
  const moments: Game[] = [];
  for (const { player, at } of shots) {
    moments.push(moment);
    moment = unwrap(play(moment, { type: 'fire', player, at }));
  }
  return [...moments, game];
}

function playerInState(game: Game): Player {
  return Object.values(game.value).includes('playerOne') ? 1 : 2;
}

/** XState ignores an event without saying why. */
function whyRefused(game: Game, move: Move): Refusal {
  const phase = phaseOf(game);
  if (phase === 'won') return { code: 'game-over' };
  if ((move.type === 'fire') !== (phase === 'play')) return { code: 'wrong-phase' };
  if (move.player !== turnOf(game)) return { code: 'not-your-turn' };
  return checkMove(game.context, move) ?? { code: 'wrong-phase' };
}
