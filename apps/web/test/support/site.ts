import { fileURLToPath } from 'node:url';
import { type Connect, preview } from 'vite';

export interface Site {
  readonly url: string;
  /** A host that is down drops each connection. A silent one accepts it and never answers. */
  state: 'up' | 'down' | 'silent';
  close(): Promise<void>;
}

/** The built app on loopback, under a sub-path as on a shared host. */
export async function serveSite(outDir = 'dist'): Promise<Site> {
  const gate: Connect.NextHandleFunction = (request, _response, next) => {
    if (site.state === 'up') next();
    if (site.state === 'down') request.socket.destroy();
  };
  const server = await preview({
    configFile: false,
    root: fileURLToPath(new URL('../..', import.meta.url)),
    base: '/games/battleship/',
    build: { outDir },
    plugins: [
      { name: 'gate', configurePreviewServer: ({ middlewares }) => void middlewares.use(gate) },
    ],
    appType: 'mpa',
    logLevel: 'silent',
    preview: { host: '127.0.0.1', port: 0 },
  });
  const url = server.resolvedUrls?.local[0];
  if (!url) throw new Error('The site has no address');
  const site: Site = { url, state: 'up', close: () => server.close() };
  return site;
}
