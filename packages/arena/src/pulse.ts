const BEATS = 0;
const GAME = 1;
const ON_THE_CLOCK = 2;

/** What a thread is doing, in shared memory: a thread that hangs can send no message. */
export class Pulse {
  readonly buffer: SharedArrayBuffer;
  readonly #cells: Int32Array;

  constructor(buffer = new SharedArrayBuffer(12)) {
    this.buffer = buffer;
    this.#cells = new Int32Array(buffer);
  }

  get beats(): number {
    return Atomics.load(this.#cells, BEATS);
  }

  get game(): number {
    return Atomics.load(this.#cells, GAME);
  }

  /** Whether a delay now is the entrant's doing. Between heats it is: its timers may be running. */
  get isOnTheClock(): boolean {
    return Atomics.load(this.#cells, ON_THE_CLOCK) === 1;
  }

  /** Starts the entrant's time afresh. */
  beat(game: number): void {
    Atomics.store(this.#cells, GAME, game);
    Atomics.add(this.#cells, BEATS, 1);
    Atomics.store(this.#cells, ON_THE_CLOCK, 1);
  }

  /** Stops the entrant's time until the next beat. */
  pause(): void {
    Atomics.store(this.#cells, ON_THE_CLOCK, 0);
  }
}
