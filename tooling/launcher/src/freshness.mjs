import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { home, root } from './workspace.mjs';

const SOURCES = ['apps', 'packages', 'tooling', 'package.json', 'pnpm-lock.yaml', 'turbo.json'];
const OUTPUTS = [
  'apps/cli/dist/battleship.mjs',
  'apps/server/dist/server.mjs',
  'apps/web/dist/index.html',
];
export const GENERATED = new Set(['node_modules', 'dist', '.turbo', '.types', 'test-results']);

const record = join(home, 'built');

/**
 * @param {string} path
 * @returns {string[]}
 */
function describeFiles(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return [`${path} ${stats?.size} ${stats?.mtimeMs}`];
  return readdirSync(join(root, path))
    .filter((name) => !GENERATED.has(name))
    .flatMap((name) => describeFiles(join(path, name)));
}

function fingerprint() {
  return createHash('sha256').update(SOURCES.flatMap(describeFiles).join('\n')).digest('hex');
}

export function isBuilt() {
  const present = OUTPUTS.every((output) => existsSync(join(root, output)));
  return present && existsSync(record) && readFileSync(record, 'utf8') === fingerprint();
}

export function recordBuild() {
  writeFileSync(record, fingerprint());
}
