import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { secureHeaders } from 'hono/secure-headers';
import type { Env } from './request.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

/** The browser game's files, for requests whose path starts with `base`. */
export function siteFor(root: string, base: string): Hono<Env> {
  return new Hono<Env>()
    .use(
      secureHeaders({
        contentSecurityPolicy: {
          defaultSrc: SELF,
          imgSrc: [...SELF, 'data:'],
          objectSrc: NONE,
          baseUri: NONE,
          formAction: NONE,
          frameAncestors: NONE,
        },
        // Whether a whole domain is on TLS is for its proxy to say.
        strictTransportSecurity: false,
        // Browsers complain of these on plain HTTP, and the page opens no window.
        crossOriginOpenerPolicy: false,
        originAgentCluster: false,
      }),
    )
    .use(compress())
    .get('*', async (c, next) => {
      // The name of a file under assets/ changes with its content.
      const isFixed = c.req.path.startsWith(`${base}assets/`);
      await next();
      if (c.res.headers.has('Cache-Control')) return;
      c.header('Cache-Control', isFixed && c.res.ok ? 'max-age=31536000, immutable' : 'no-cache');
    })
    .get('*', serveStatic({ root, rewriteRequestPath: (path) => path.slice(base.length - 1) }));
}
