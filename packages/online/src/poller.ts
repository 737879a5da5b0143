import type { Connection } from './connection.ts';
import type { OnlineResult } from './refusal.ts';

const BACKGROUND_POLL_MS = 5000;

/** Something on a server that can be asked after. */
export interface Source<News> {
  /** Asks for what has come since `before`. Without it, the answer is everything, at once. */
  ask(
    connection: Connection,
    before: News | undefined,
    mayWait: boolean,
  ): Promise<OnlineResult<News>>;
  /** How long to rest after this answer. */
  restMs?(news: News): number;
}

/** Asks over and over, by long polling, and reports each answer or failure. */
export class Poller<News> {
  readonly #connection: Connection;
  readonly #source: Source<News>;
  #isStopped = false;
  #isRestarted = false;
  inBackground = false;

  constructor(connection: Connection, source: Source<News>) {
    this.#connection = connection;
    this.#source = source;
  }

  async run(report: (news: OnlineResult<News>) => void): Promise<void> {
    let before: News | undefined;
    for (let failures = 0; !this.#isStopped; ) {
      // After any doubt, ask for everything: that is answered at once, and the store may have changed.
      if (failures > 0 || this.#isRestarted) before = undefined;
      this.#isRestarted = false;
      const news = await this.#source.ask(this.#connection, before, !this.inBackground);
      if (this.#isRestarted) continue;
      report(news);
      if (this.#isRestarted) continue;
      if (!news.ok) {
        await this.#connection.backOff(news.refusal, ++failures);
        continue;
      }
      [before, failures] = [news.value, 0];
      const restMs = this.inBackground ? BACKGROUND_POLL_MS : this.#source.restMs?.(before);
      if (restMs) await this.#connection.pause(restMs);
    }
  }

  /** Drops the request or pause under way, and asks again. */
  restart(): void {
    this.#isRestarted = true;
    this.#connection.interrupt();
  }

  stop(): void {
    this.#isStopped = true;
    this.restart();
  }
}
