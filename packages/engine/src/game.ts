import { type ActorLogic, initialTransition, type SnapshotFrom, transition } from 'xstate';
import type { PlayedShot } from './context.ts';
import { battleshipMachine } from './machine.ts';
import { type Move, moveSchema, type ResignReason } from './move.ts';
import { COMPUTER, type Player } from './player.ts';
import { checkMove } from './referee.ts';
import { checkShape, type Refusal } from './refusal.ts';
import { accept, type Result, refuse } from './result.ts';
import { normalRules } from './rules.ts';
import { checkSetup, type FullSetup, type Setup } from './setup.ts';

/** One moment of a game: an immutable snapshot of the machine. It knows both fleets. */
export type Game = SnapshotFrom<typeof battleshipMachine>;

export type Phase = 'placement' | 'play' | 'won';

export type Ending = 'sunk' | 'resigned' | ResignReason;

export function newGame(setup: Setup): Result<Game> {
  const refusal = checkSetup(setup);
  if (refusal) return refuse(refusal);
  const { rules, computer } = setup;
  const [game] = initialTransition(battleshipMachine, {
    ...setup,
    rules: normalRules(rules),
    computer: computer ? { ...computer, script: computer.script ?? [] } : undefined,
  });
  return accept(game);
}

/** The game after these moves, or why one of them is refused. The game given is left as it was. */
export function play(game: Game, ...moves: readonly Move[]): Result<Game> {
  let current = game;
  for (const move of moves) {
    const malformed = checkShape(moveSchema, move);
    if (malformed) return refuse(malformed);
    const [next] = transition(startingAt(current), current, move);
    if (next === current) return refuse(whyRefused(current, move));
    current = next;
  }
  return accept(current);
}

export function phaseOf(game: Game): Phase {
  if (game.matches('placement')) return 'placement';
  return game.matches('play') ? 'play' : 'won';
}

/** Who is to place or fire. Nobody has the turn while both place, or once the game is won. */
export function turnOf(game: Game): Player | undefined {
  return game.matches('won') ? undefined : playerInState(game);
}

export function winnerOf(game: Game): Player | undefined {
  return game.matches('won') ? playerInState(game) : undefined;
}

/** How the game was won, once it is. */
export function endingOf(game: Game): Ending | undefined {
  if (!game.matches('won')) return undefined;
  return game.context.reason ?? (game.context.resigned ? 'resigned' : 'sunk');
}

export function setupOf(game: Game): FullSetup {
  return game.context.setup;
}

/** Both players' shots, in playing order. */
export function shotsOf(game: Game): readonly PlayedShot[] {
  return game.context.shots;
}

export function isComputersTurn(game: Game): boolean {
  return setupOf(game).computer !== undefined && mayMove(game, COMPUTER);
}

/** `transition` first starts its logic with no input, which the machine itself could only refuse. */
function startingAt(game: Game): ActorLogic<Game, Move> {
  return {
    getInitialSnapshot: () => game,
    getPersistedSnapshot: (snapshot) => snapshot,
    transition: (snapshot, move, scope) => battleshipMachine.transition(snapshot, move, scope),
  };
}

function mayMove(game: Game, player: Player): boolean {
  return turnOf(game) === player || game.matches({ placement: 'both' });
}

function playerInState(game: Game): Player | undefined {
  const [state] = Object.values(game.value);
  if (state === 'both') return undefined;
  return state === 'playerOne' ? 1 : 2;
}

/** XState ignores an event without saying why. */
function whyRefused(game: Game, move: Move): Refusal {
  const phase = phaseOf(game);
  if (phase === 'won') return { code: 'game-over' };
  const isFiring = move.type === 'fire' || move.type === 'salvo';
  if (isFiring !== (phase === 'play')) return { code: 'wrong-phase' };
  if (!mayMove(game, move.player)) return { code: 'not-your-turn' };
  return checkMove(game.context, move) ?? { code: 'wrong-phase' };
}
