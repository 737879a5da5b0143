import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { makeSave, unwrap } from '@battleship/engine';
import { Failure } from '../failure.ts';
import { loadGame } from '../io/files.ts';
import { printLines } from '../io/output.ts';
import { readSite, type Site } from './site.ts';

const LOOPBACK = '127.0.0.1';

/** A browser keeps its games by origin, so the port should be the same from one day to the next. */
const USUAL_PORT = 2004;

export async function serveApp(save: string | undefined, port: number | undefined): Promise<void> {
  const game = save === undefined ? undefined : loadGame(save);
  // Relative to the bundle, in the checkout and in the installed package alike.
  const site = readSite(fileURLToPath(new URL('../../web/dist', import.meta.url)));
  if (game) site.set('/served-save', { type: 'application/json', body: unwrap(makeSave(game)) });

  const server = createServer((request, response) => answer(site, request, response));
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

function answer(site: Site, request: IncomingMessage, response: ServerResponse): void {
  const page = site.get(request.url?.split('?')[0] ?? '');
  // Another site's name can be made to point at this machine. Its pages must not read the save.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(request.headers.host ?? '')) {
    response.writeHead(403).end();
  } else if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  } else if (!page) {
    response.writeHead(404).end();
  } else {
    response.writeHead(200, {
      'Content-Type': page.type,
      'Cache-Control': 'no-store',
      'Content-Security-Policy': "frame-ancestors 'none'",
      'Cross-Origin-Resource-Policy': 'same-origin',
      'X-Content-Type-Options': 'nosniff',
    });
    response.end(page.body);
  }
}
