import type { ServerResponse } from 'node:http';
import { WAIT_SECONDS } from '@battleship/online/protocol';
import type { HostedGame } from './hosted-game.ts';

/** The requests that are held until their game has news. */
export class Waits {
  readonly #ends = new Set<() => void>();
  #isClosed = false;

  /** Until the game has an event after this version, the time is up or the client has gone. */
  forEvent(game: HostedGame, after: number, response: ServerResponse): Promise<void> {
    return new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        this.#ends.delete(end);
        game.waiting.delete(check);
        resolve();
      };
      const check = (): void => {
        if (game.record.version > after || this.#isClosed) end();
      };
      const timer = setTimeout(end, WAIT_SECONDS * 1000);
      this.#ends.add(end);
      game.waiting.add(check);
      response.once('close', end);
      check();
    });
  }

  /** Ends every wait, now and from now on. */
  close(): void {
    this.#isClosed = true;
    for (const end of this.#ends) end();
  }
}
