import type { Move } from '@battleship/engine';
import type { OnlineRefusal } from '@battleship/online';
import type { Device } from './device.ts';
import type { Unplayed } from './unplayed.ts';

/**
 * What a draft or a turn may ask of its session. Once the game has moved on, `keep` and `play` do
 * nothing, so a late tap or a late answer from the worker does no harm.
 */
export interface SessionPort {
  readonly device: Device;
  /** Runs a worker's task. If the worker fails, the answer waits for the person to retry. */
  attempt<T>(task: () => Promise<T>): Promise<T>;
  /** Tells the screens. */
  changed(): void;
  /** Stores this, and then tells the screens. */
  keep(unplayed: Partial<Unplayed>): void;
  play(move: Move): Promise<OnlineRefusal | undefined>;
}
