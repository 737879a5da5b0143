import type { ServerResponse } from 'node:http';
import { WAIT_SECONDS } from '@battleship/online/protocol';
import type { Log } from './log.ts';

/** Presence and the passing of time make no entry, so every wait looks for news this often. */
export const LOOK_EVERY_MS = 500;

/** The requests that are held until their game or room has news. */
export class Waits {
  readonly #looks = new Set<() => void>();
  readonly #timer = setInterval(() => this.#lookAll(), LOOK_EVERY_MS).unref();
  #isClosed = false;

  /** True once there is news. False if the client has gone, or a request made at `since` is due its answer. */
  until(
    log: Pick<Log, 'waiting'>,
    isNews: () => boolean,
    response: ServerResponse,
    since: number,
  ): Promise<boolean> {
    const due = since + WAIT_SECONDS * 1000 - LOOK_EVERY_MS;
    return new Promise((resolve) => {
      const end = (hasNews: boolean): void => {
        this.#looks.delete(look);
        log.waiting.delete(look);
        response.off('close', look);
        resolve(hasNews);
      };
      const look = (): void => {
        if (response.closed || this.#isClosed || Date.now() > due) end(false);
        else if (isNews()) end(true);
      };
      this.#looks.add(look);
      log.waiting.add(look);
      response.on('close', look);
      look();
    });
  }

  /** Ends every wait, now and from now on. */
  close(): void {
    this.#isClosed = true;
    clearInterval(this.#timer);
    this.#lookAll();
  }

  #lookAll(): void {
    for (const look of this.#looks) look();
  }
}
