import type { Move, View } from '@battleship/engine';
import type { OnlineRefusal } from '@battleship/online';
import type { Device } from './device.ts';
import { Draft } from './draft.ts';
import type { SessionPort } from './port.ts';
import type { Seating } from './seating.ts';
import { Turn } from './turn.ts';
import { NOTHING_UNPLAYED, type Unplayed } from './unplayed.ts';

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
  /** What the person is to do, and at which point of the game. */
  #step: { readonly point: string; readonly draft?: Draft; readonly turn?: Turn } | undefined;
  #drafted: View | undefined;
  #retries: (() => void)[] = [];

  constructor(device: Device, unplayed: Unplayed) {
    this.device = device;
    this.unplayed = unplayed;
  }

  /** All that the screen may show. It stays the same object until it changes. */
  get view(): View {
    return this.#drafted ?? this.#view;
  }

  /** Present while the person at this device is placing. */
  get draft(): Draft | undefined {
    return this.unsent.length > 0 ? undefined : this.#step?.draft;
  }

  /** Present while the person at this device may fire. */
  get turn(): Turn | undefined {
    return this.unsent.length > 0 ? undefined : this.#step?.turn;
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
    [this.isClosed, this.#step] = [true, undefined];
    this.device.adviser.cancel();
  }

  protected abstract play(move: Move): Promise<OnlineRefusal | undefined>;

  protected abstract storeUnplayed(): void;

  protected changed(): void {
    for (const listener of this.#listeners) listener();
  }

  /** Takes the game's view as it now stands. `mayMove` is whether its player is at this device. */
  protected show(view: View, mayMove: boolean): void {
    const { phase, player, ready, shots } = view;
    const isPlacing = phase === 'placement' && !ready[player];
    const isFiring = phase === 'play' && view.turn === player;
    const point = `${phase} ${player} ${ready[player]} ${shots.length}`;
    if (this.#step && (this.#step.point !== point || !mayMove)) {
      [this.#step, this.unplayed] = [undefined, NOTHING_UNPLAYED];
      this.device.adviser.cancel();
    }
    if (mayMove && (isPlacing || isFiring) && !this.#step) {
      const port = this.#portAt(point);
      this.#step = isPlacing
        ? { point, draft: new Draft(port, view, this.unplayed) }
        : { point, turn: new Turn(port, view, this.unplayed.marked) };
    }
    if (view === this.#view && this.#drafted?.own === this.#step?.draft?.waters.own) return;
    const waters = this.#step?.draft?.waters;
    [this.#view, this.#drafted] = [view, waters && { ...view, ...waters }];
  }

  /** Runs a worker's task. If the worker fails, the answer waits for `retry`. */
  protected async attempt<T>(task: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await task();
      } catch {
        await new Promise<void>((retry) => {
          this.#retries.push(retry);
          this.changed();
        });
      }
    }
  }

  #portAt(point: string): SessionPort {
    const isCurrent = (): boolean => this.#step?.point === point;
    return {
      device: this.device,
      hintSeed: this.hintSeed,
      changed: (change) => {
        if (!isCurrent()) return;
        if (change) {
          this.unplayed = { ...this.unplayed, ...change };
          this.show(this.#view, true);
          this.storeUnplayed();
        }
        this.changed();
      },
      play: async (move) => (isCurrent() ? this.play(move) : { code: 'not-your-turn' }),
      attempt: (task) => this.attempt(task),
    };
  }
}
