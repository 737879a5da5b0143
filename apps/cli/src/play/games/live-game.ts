import type { Hint } from '@battleship/coach';
import type { Level, Move, Result, View } from '@battleship/engine';
import type { OnlineRefusal } from '@battleship/online';
import type { Slot } from './store.ts';

/** Who is at this keyboard, and against whom. */
export type Seating =
  | { readonly type: 'computer'; readonly level: Level }
  | { readonly type: 'shared' }
  | {
      readonly type: 'online';
      readonly link: string;
      readonly isJoined: boolean;
      readonly isRematchOffered: boolean;
    }
  | { readonly type: 'watcher' };

/** Why the server cannot be reached, and whether that is for good. */
export interface Outage {
  readonly refusal: OnlineRefusal;
  readonly isFinal: boolean;
}

/** A game as the screens have it: a view and a way to send a move, wherever the machine runs. */
export interface LiveGame {
  readonly view: View;
  readonly seating: Seating;
  /** For the random placements of whoever is at the keyboard. */
  readonly seed: number;
  /** The game as a save, if one may be had now. */
  readonly save: string | undefined;
  /** Where every move is kept. */
  readonly slot: Slot;
  readonly outage?: Outage;
  /** Calls `listener` on every change, until `close`. */
  start(listener: () => void): void;
  send(move: Move): Promise<OnlineRefusal | undefined>;
  /** Absent where hints are not allowed. */
  hint?(): Promise<Result<Hint>>;
  /** Rejects with a `Failure`. */
  rematch(): Promise<LiveGame>;
  close(): void;
}
