import type { Level, Player, Setup } from '@battleship/engine';

/** Who plays, as seen from this device. */
export interface Seating {
  readonly type: 'computer' | 'shared' | 'online';
  /** Absent where two people share the device, and for a watcher. */
  readonly you?: Player;
  readonly level?: Level;
  /** The names that people have given online. */
  readonly names?: Readonly<Partial<Record<Player, string>>>;
  /** Whether this is an invitation that nobody has taken. */
  readonly isUnjoined?: boolean;
}

/** For a game on this device. It has a `seat` if it was played online. */
export function seatingOf({ computer }: Setup, seat?: Player): Seating {
  if (seat) return { type: 'online', you: seat };
  return computer ? { type: 'computer', you: 1, level: computer.level } : { type: 'shared' };
}
