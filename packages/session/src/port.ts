import type { Move } from '@battleship/engine';
import type { OnlineRefusal } from '@battleship/online';
import type { Device } from './device.ts';
import type { Unplayed } from './unplayed.ts';

/**
 * What a draft or a turn may ask of its session. Once the game has moved on it has no effect, so
 * a late tap or a late answer from the worker does no harm.
 */
export interface SessionPort {
  readonly device: Device;
  readonly hintSeed: number | undefined;
  /** Stores what is given, and tells the screens. */
  changed(unplayed?: Partial<Unplayed>): void;
  play(move: Move): Promise<OnlineRefusal | undefined>;
  /** Runs a worker's task. If the worker fails, the answer waits for the person to retry. */
  attempt<T>(task: () => Promise<T>): Promise<T>;
}
