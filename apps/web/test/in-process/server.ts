import console from 'node:console';
import { afterAll, afterEach, beforeAll, beforeEach, vi } from 'vitest';
import { SERVER } from '../../src/storage/seats.ts';
import { dismissFriends } from '../support/friend.ts';
import { Server } from '../support/server.ts';

/** Puts a real server behind the page's address, for the tests of one file. */
export function useServer(): { readonly url: string; isAway: boolean } {
  const server = Object.assign(new Server(), { isAway: false });
  const { fetch } = globalThis;
  beforeAll(async () => void (await server.start()));
  afterAll(() => server.close());
  beforeEach(() => {
    server.isAway = false;
    // Like a browser, happy-dom logs each request that is refused or given up.
    vi.spyOn(console, 'error').mockReturnValue();
    vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, init) => {
      if (server.isAway && `${url}`.startsWith(SERVER)) throw new TypeError('Failed to fetch');
      return fetch(`${url}`.replace(SERVER, server.url), init);
    });
  });
  afterEach(dismissFriends);
  return server;
}
