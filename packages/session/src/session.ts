import { type Coordinate, cellsCalled, type Move, type View } from '@battleship/engine';
import type { OnlineRefusal } from '@battleship/online';
import type { Device } from './device.ts';
import { Draft } from './draft.ts';
import type { SessionPort } from './port.ts';
import type { Seating } from './seating.ts';
import { Turn } from './turn.ts';
import { NOTHING_UNPLAYED, type Unplayed } from './unplayed.ts';
import { rethrowBug } from './worker/client.ts';

/**
 * A game as a person plays it. A screen draws its view and moves through its draft or its turn,
 * and cannot tell whether the machine runs beside it or on a server.
 */
export abstract class Session {
  abstract readonly seating: Seating;
  /** The game as a save, if one may be had now. */
  abstract readonly save: string | undefined;
  /** Absent where no hints are given. */
  protected abstract readonly hintSeed: number | undefined;
  protected readonly device: Device;
  protected unplayed: Unplayed;
  protected isClosed = false;
  readonly #listeners = new Set<() => void>();
  #view!: View;
  /** What the person at this device has to do. It ends when the game moves on. */
  #step: Draft | Turn | undefined;
  #retries: (() => void)[] = [];

  constructor(device: Device, unplayed: Unplayed) {
    this.device = device;
    this.unplayed = unplayed;
  }

  /** All that the screen may show. It stays the same object until it changes. */
  get view(): View {
    return this.#step instanceof Draft ? this.#step.view : this.#view;
  }

  /** Present while the person at this device is placing. */
  get draft(): Draft | undefined {
    return this.#step instanceof Draft && this.#takesMoves ? this.#step : undefined;
  }

  /** Present while the person at this device may fire. */
  get turn(): Turn | undefined {
    return this.#step instanceof Turn && this.#takesMoves ? this.#step : undefined;
  }

  /** The cells that are marked for a salvo, or fired at and not yet answered. */
  get targets(): readonly Coordinate[] {
    return this.turn?.marked ?? this.unsent.flatMap(cellsCalled);
  }

  /** The moves that are made, but that no server has taken yet. */
  get unsent(): readonly Move[] {
    return [];
  }

  get givesHints(): boolean {
    return this.hintSeed !== undefined;
  }

  /** Whether some work waits for `retry`, such as the computer's move. */
  get hasWorkerFailed(): boolean {
    return this.#retries.length > 0;
  }

  /** Calls `listener` after every change. Gives the function that stops this. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  retry(): void {
    for (const retry of this.#retries.splice(0)) retry();
    this.changed();
  }

  resign(): Promise<OnlineRefusal | undefined> {
    return this.play({ type: 'resign', player: this.view.player });
  }

  close(): void {
    this.isClosed = true;
    this.device.adviser.cancel();
  }

  protected abstract play(move: Move): Promise<OnlineRefusal | undefined>;

  /** Stores `unplayed`, with whatever else this kind of game keeps on the device. */
  protected abstract store(): void;

  protected changed(): void {
    for (const listener of this.#listeners) listener();
  }

  /** Takes the game's view as it now stands. `mayMove` is whether its player is at this device. */
  protected show(view: View, mayMove: boolean): void {
    if (this.#step && (!mayMove || hasMovedOn(this.#view, view))) {
      this.#step = undefined;
      this.unplayed = NOTHING_UNPLAYED;
      this.device.adviser.cancel();
    }
    if (this.#step instanceof Draft && view !== this.#view) this.#step.follow(view);
    this.#view = view;
    if (mayMove) this.#step ??= this.#stepAt(view);
  }

  /** Runs a worker's task. If the worker fails, the answer waits for `retry`. A bug is thrown. */
  protected async attempt<T>(task: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await task();
      } catch (error) {
        rethrowBug(error);
        await new Promise<void>((retry) => {
          this.#retries.push(retry);
          this.changed();
        });
      }
    }
  }

  get #takesMoves(): boolean {
    return !this.isClosed && this.unsent.length === 0;
  }

  #stepAt(view: View): Draft | Turn | undefined {
    const { phase, player, ready, turn } = view;
    let step: Draft | Turn | undefined;
    const isCurrent = (): boolean => step === this.#step && !this.isClosed;
    const port: SessionPort = {
      device: this.device,
      attempt: (task) => this.attempt(task),
      changed: () => this.changed(),
      keep: (change) => {
        if (!isCurrent()) return;
        this.unplayed = { ...this.unplayed, ...change };
        this.store();
        this.changed();
      },
      play: async (move) => (isCurrent() ? this.play(move) : { code: 'not-your-turn' }),
    };
    if (phase === 'placement' && !ready[player]) step = new Draft(port, view, this.unplayed);
    if (phase === 'play' && turn === player)
      step = new Turn(port, view, this.unplayed.marked, this.hintSeed);
    return step;
  }
}

/** The other player's getting ready does not count. */
function hasMovedOn(before: View, { phase, player, ready, shots }: View): boolean {
  return (
    phase !== before.phase ||
    player !== before.player ||
    ready[player] !== before.ready[player] ||
    shots.length !== before.shots.length
  );
}
