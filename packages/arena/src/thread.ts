import { Worker } from 'node:worker_threads';
import { detailOf } from './heat.ts';
import type { Fault, Heat, HeatResult, Match } from './match.ts';
import { Pulse } from './pulse.ts';
import type { ThreadData } from './thread-side.ts';

/** A script that calls `serveThread` when it is run with these arguments. */
export interface ThreadEntry {
  readonly url: URL;
  readonly argv: readonly string[];
}

const HEAP_MB = 512;
const CHECKS_PER_LIMIT = 10;

/** A worker thread, watched from outside so that a hang or a crash becomes a fault. */
export class Thread {
  readonly #pulse = new Pulse();
  readonly #worker: Worker;
  #finish: (result: HeatResult) => void = () => {};

  constructor({ url, argv }: ThreadEntry, match: Match) {
    const workerData: ThreadData = { match, pulse: this.#pulse.buffer };
    this.#worker = new Worker(url, {
      argv: [...argv],
      workerData,
      stdout: true,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    // What an entrant prints must stay out of the report.
    this.#worker.stdout.on('data', (chunk: Uint8Array) => process.stderr.write(chunk));
    this.#worker.on('message', (result: HeatResult) => this.#finish(result));
    this.#worker.on('error', (error) => this.#fail('crashed', detailOf(error)));
    this.#worker.on('exit', (status) => this.#fail('crashed', `exit status ${status}`));
  }

  /** After a fault the thread is of no more use. `seconds` limits each move of a module. */
  async play(heat: Heat, seconds: number): Promise<HeatResult> {
    const watch = 'module' in heat.entrant ? this.#watch(seconds) : undefined;
    const result = await new Promise<HeatResult>((resolve) => {
      this.#finish = resolve;
      this.#worker.postMessage(heat);
    });
    clearInterval(watch);
    return result;
  }

  async stop(): Promise<void> {
    await this.#worker.terminate();
  }

  #watch(seconds: number): NodeJS.Timeout {
    let [beats, stillFor] = [0, 0];
    const check = (): void => {
      stillFor = this.#pulse.isOnTheClock && this.#pulse.beats === beats ? stillFor + 1 : 0;
      beats = this.#pulse.beats;
      if (stillFor >= CHECKS_PER_LIMIT) this.#fail('hung', `${seconds} s`);
    };
    return setInterval(check, (1000 * seconds) / CHECKS_PER_LIMIT);
  }

  #fail(code: Fault['code'], detail: string): void {
    this.#finish({ fault: { code, game: this.#pulse.game, detail } });
  }
}
