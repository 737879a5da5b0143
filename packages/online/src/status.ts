import { type Ending, opponentOf, type Phase, type Player, type Rules } from '@battleship/engine';
import { type Life, lifeMachine, type RematchStatus } from './life.ts';
import type { GameOverview } from './protocol.ts';

/** What is known of an online game beyond its boards. */
export interface GameStatus {
  /** Null for someone who only watches. */
  readonly you: Player | null;
  /** Whether Player Two's seat is taken. */
  readonly joined: boolean;
  /** Whether this is a rematch that has yet to be accepted. */
  readonly isProposed: boolean;
  /** Whether the seat that this token held has moved to another device. */
  readonly isHandedOver: boolean;
  readonly names: Readonly<Record<Player, string | undefined>>;
  /** Who has the game open. */
  readonly present: Readonly<Record<Player, boolean>>;
  /** The limit for each turn, if there is one. */
  readonly turnSeconds?: number;
  /** While the clock runs: when the turn or the placing is out of time, by this device's `Date.now()`. */
  readonly deadline?: number;
  /** Whether the server has said that this time has run out. Its clock stops while it is down. */
  readonly isTimeUp: boolean;
  /** Whether it is the other player who is out of time. */
  readonly mayClaim: boolean;
  /** `unknown` is one that only a later server knows. */
  readonly ending?: Ending | 'unknown';
  /** The next game on the same server, where the same tokens hold each other's seats. */
  readonly rematch?: { readonly id: string; readonly by: Player };
  readonly rematchStatus?: RematchStatus;
  /** The ID of the room that paired the players. Watchers are not told. */
  readonly room?: string;
}

/** A game as a list shows it. */
export interface GameSummary extends GameStatus {
  readonly rules: Rules;
  readonly phase: Phase;
  readonly turn: Player | undefined;
  readonly winner: Player | undefined;
  readonly ready: Readonly<Record<Player, boolean>>;
  /** How many both players have fired. */
  readonly shots: number;
}

export function statusOf(
  game: GameOverview,
  { joined, rematch }: Pick<GameStatus, 'joined' | 'rematch'>,
): GameStatus {
  const { you, names, present, secondsLeft } = game;
  return {
    you,
    joined,
    isProposed: game.proposed ?? false,
    isHandedOver: game.handedOver ?? false,
    names: { 1: names[0] ?? undefined, 2: names[1] ?? undefined },
    present: { 1: present[0] ?? false, 2: present[1] ?? false },
    turnSeconds: game.turnSeconds ?? undefined,
    deadline: secondsLeft === null ? undefined : Date.now() + secondsLeft * 1000,
    isTimeUp: secondsLeft === 0,
    // While both place it is nobody's turn, so nobody can claim.
    mayClaim: secondsLeft === 0 && you !== null && game.turn === opponentOf(you),
    ending: game.ending ?? undefined,
    rematch,
    rematchStatus: game.rematchStatus ?? undefined,
    room: game.room ?? undefined,
  };
}

/** Where the server's chart stands, from what the server has told. */
export function lifeOf(game: GameSummary): Life {
  const ending = game.ending === 'unknown' ? undefined : game.ending;
  return lifeMachine.resolveState({ value: stateValueOf(game), context: { ending } });
}

function stateValueOf(game: GameSummary): Life['value'] {
  const { phase, joined, isProposed, shots, rematch, rematchStatus } = game;
  if (!joined && phase === 'placement') return 'inviting';
  if (phase === 'placement') return isProposed ? 'proposed' : 'placing';
  if (phase === 'play') return { playing: shots > 0 ? 'underFire' : 'noShotYet' };
  if (rematchStatus === 'waiting') return { over: rematch?.by === 1 ? 'askedByOne' : 'askedByTwo' };
  return { over: rematchStatus === 'withdrawn' ? 'takenBack' : (rematchStatus ?? 'noOffer') };
}
