// Compiling takes V8 longer than a marker's whole game, so the file carries V8's code cache beside
// the source. Any other Node than the one that built it ignores the cache and compiles as usual.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundle } from './bundle.ts';

const RUNTIME = '[process.version, process.platform, process.arch].join()';

/** V8 caches the functions that have run, so this game visits the usual ones. */
const REHEARSAL = {
  args: ['-r', '5', '-c', '5', '-n', '4:1,3:1,2:1', '--computer-shots', '1,a', '--seed', '1'],
  input: '4:1,a,h\n3:1,e,v\ncasuale\nspia\na,1\n1,a\n2,b\n3,c\n4,d\n5,e\nsalva game\nquit\n',
};

function moduleFor(source: string, cachedData: string): string {
  return `#!/usr/bin/env node
const { Script } = process.getBuiltinModule('node:vm');
const source = ${JSON.stringify(source)};
const cachedData = ${cachedData};
const script = new Script(source, { filename: 'battleship', cachedData });
script.runInThisContext()(import.meta.url, (url) => import(url));
`;
}

/** An expression that gives the cache on this Node, and nothing on any other. */
function rehearse(source: string): string {
  const cwd = mkdtempSync(join(tmpdir(), 'battleship-build-'));
  const keepCache = `process.on('exit', () => process.getBuiltinModule('node:fs').writeFileSync(
    'cache.json', JSON.stringify([${RUNTIME}, script.createCachedData().toString('base64')])));`;
  try {
    writeFileSync(join(cwd, 'rehearsal.mjs'), moduleFor(source, 'undefined') + keepCache);
    execFileSync(process.execPath, ['rehearsal.mjs', ...REHEARSAL.args], {
      cwd,
      input: REHEARSAL.input,
    });
    const [runtime, cache]: string[] = JSON.parse(readFileSync(join(cwd, 'cache.json'), 'utf8'));
    return `${RUNTIME} === '${runtime}' ? Buffer.from('${cache}', 'base64') : undefined`;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const source = await bundle();
mkdirSync('dist', { recursive: true });
writeFileSync('dist/battleship.mjs', moduleFor(source, rehearse(source)), { mode: 0o755 });
