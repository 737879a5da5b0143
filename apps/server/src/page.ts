// `battleship web`: the browser game alone, for this machine alone.
import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { JSON_HEADERS } from './request.ts';
import { siteFor } from './site.ts';

const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** A server, not yet listening, of the page in the folder `site` and of a save for it to open. */
export function pageServer(site: string, save: string | undefined): Server {
  const app = new Hono()
    .use(async (c, next) => {
      // Another site's name can be made to point at this machine. Its pages must not read the save.
      if (!OWN_HOST.test(c.req.header('host') ?? '')) return c.body(null, 403);
      if (c.req.method !== 'GET' && c.req.method !== 'HEAD')
        return c.body(null, 405, { Allow: 'GET, HEAD' });
      return next();
    })
    .route('/', siteFor(site, '/'))
    .get('/served-save', (c) => (save ? c.body(save, 200, JSON_HEADERS) : c.notFound()))
    .notFound((c) => c.body(null, 404));
  return createServer(getRequestListener(app.fetch));
}
