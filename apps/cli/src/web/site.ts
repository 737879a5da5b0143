import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { extname, join, relative, sep } from 'node:path';
import { Failure } from '../failure.ts';

export interface Page {
  readonly type: string;
  readonly body: Uint8Array | string;
}

/** Everything that can be served, by its URL's path. No request ever reaches the file system. */
export type Site = Map<string, Page>;

const TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
  '.woff2': 'font/woff2',
};

export function readSite(folder: string): Site {
  if (!existsSync(join(folder, 'index.html'))) throw new Failure((words) => words.noWebApp);
  const site: Site = new Map();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    const path = `/${relative(folder, file).replaceAll(sep, '/')}`;
    const page = {
      type: TYPES[extname(file)] ?? 'application/octet-stream',
      body: readFileSync(file),
    };
    site.set(path, page);
    if (path === '/index.html') site.set('/', page);
  }
  return site;
}
