import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { makeSave, unwrap } from '@battleship/engine';
import { Failure } from '../failure.ts';
import { loadGame } from '../io/files.ts';
import { printLines } from '../io/output.ts';

const LOOPBACK = '127.0.0.1';

/** A browser keeps its games by origin, so the port should be the same from one day to the next. */
const USUAL_PORT = 2004;

export async function serveApp(save: string | undefined, port: number | undefined): Promise<void> {
  const game = save === undefined ? undefined : loadGame(save);
  // Relative to the bundle, in the checkout and in the installed package alike.
  const site = new URL('../../web/dist/', import.meta.url);
  const bundle = new URL('../../server/dist/page.mjs', import.meta.url);
  if (![new URL('index.html', site), bundle].every(existsSync))
    throw new Failure((words) => words.noWebApp);
  const { pageServer }: typeof import('@battleship/server/page') = await import(bundle.href);

  const server = pageServer(fileURLToPath(site), game && unwrap(makeSave(game)));
  await (port === undefined
    ? listen(server, USUAL_PORT).catch(() => listen(server, 0))
    : listen(server, port));
  const address = server.address() as AddressInfo;
  await printLines([`http://${LOOPBACK}:${address.port}/${game ? '#open=served' : ''}`]);
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new Failure((words) => (isTaken ? words.portTaken : words.portRefused), `--port ${port}`);
  }
}
