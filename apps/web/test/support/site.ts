import { fileURLToPath } from 'node:url';
import { preview } from 'vite';

export interface Site {
  readonly url: string;
  close(): Promise<void>;
}

/** The built app on loopback, under a sub-path as on a shared host. */
export async function serveSite(): Promise<Site> {
  const server = await preview({
    configFile: false,
    root: fileURLToPath(new URL('../..', import.meta.url)),
    base: '/games/battleship/',
    appType: 'mpa',
    logLevel: 'silent',
    preview: { host: '127.0.0.1', port: 0 },
  });
  const url = server.resolvedUrls?.local[0];
  if (!url) throw new Error('The site has no address');
  return { url, close: () => server.close() };
}
