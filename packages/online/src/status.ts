import { type Ending, opponentOf, type Player } from '@battleship/engine';
import type { RematchStatus } from './life.ts';
import type { GameOverview } from './protocol.ts';

/** What is known of an online game beyond its boards. */
export interface GameStatus {
  /** Null for someone who only watches. */
  readonly you: Player | null;
  /** Whether Player Two's seat is taken. */
  readonly joined: boolean;
  readonly names: Readonly<Record<Player, string | undefined>>;
  /** Who has the game open. */
  readonly present: Readonly<Record<Player, boolean>>;
  /** The limit for each turn, if there is one. */
  readonly turnSeconds?: number;
  /** While the clock runs: when the turn or the placing is out of time, by this device's `Date.now()`. */
  readonly deadline?: number;
  /** Whether the other player is out of time. */
  readonly mayClaim: boolean;
  /** `unknown` is one that only a later server knows. */
  readonly ending?: Ending | 'unknown';
  /** The next game on the same server, where the same tokens hold each other's seats. */
  readonly rematch?: { readonly id: string; readonly by: Player };
  readonly rematchStatus?: RematchStatus;
  /** The ID of the room that paired the players. Watchers are not told. */
  readonly room?: string;
}

export function statusOf(
  game: GameOverview,
  { joined, rematch }: Pick<GameStatus, 'joined' | 'rematch'>,
): GameStatus {
  const { you, names, present, secondsLeft } = game;
  return {
    you,
    joined,
    names: { 1: names[0] ?? undefined, 2: names[1] ?? undefined },
    present: { 1: present[0] ?? false, 2: present[1] ?? false },
    turnSeconds: game.turnSeconds ?? undefined,
    deadline: secondsLeft === null ? undefined : Date.now() + secondsLeft * 1000,
    mayClaim: secondsLeft === 0 && isOpponentsTurn(game),
    ending: game.ending ?? undefined,
    rematch,
    rematchStatus: game.rematchStatus ?? undefined,
    room: game.room ?? undefined,
  };
}

/** While both place it is nobody's turn, so nobody can claim. */
export function isOpponentsTurn({ you, turn }: GameOverview): boolean {
  return you !== null && turn === opponentOf(you);
}
