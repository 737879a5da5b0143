import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { killAndWait } from '@battleship/programs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { GENERATED } from '../src/freshness.mjs';
import { root } from '../src/workspace.mjs';

const TINY = ['-r', '1', '-c', '1', '-n', '1:1'];
const TINY_INPUT = '1:1,a,h\n1,a\n';
const TINY_GAME =
  '  a\n01.\nNavi rimanenti:\n1 da 1\nposiziona>   a\n01.\nNavi non affondate:\n1 da 1\ngioca> AFFONDATO\nHAI VINTO\n';

// A newcomer has neither our pnpm on the PATH nor the settings that it hands down.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(?!config_(registry|cache|userconfig|.*proxy))|pnpm_|turbo_|init_cwd|node_path)/i.test(
          name,
        ),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(root))
    .join(delimiter),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};

const run = (cwd, command, args, input = '') =>
  execFileSync(command, args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });

let home = '';
let clone = '';

beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), 'battleship-newcomer-'));
  clone = join(home, 'fresh clone');
  cpSync(root, clone, {
    recursive: true,
    filter: (path) =>
      path === root || !['.git', '.launcher', ...GENERATED].includes(basename(path)),
  });
  // npm's own clone of this one then finds its build done.
  env.TURBO_CACHE_DIR = join(home, 'builds');
  const identity = [
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
  ];
  run(clone, 'git', ['init']);
  run(clone, 'git', ['add', '--all']);
  run(clone, 'git', [...identity, 'commit', '--no-verify', '--message', 'The working tree']);
});

afterAll(() => rmSync(home, { recursive: true }));

test('`npm start` sets a fresh clone up and plays, with stdin and stdout left to the game', () => {
  expect(run(clone, 'npm', ['start', '-s', '--', ...TINY], TINY_INPUT)).toBe(TINY_GAME);
  expect(run(clone, 'git', ['status', '--porcelain'])).toBe('');
});

/** Starts one of the installed servers, and gives its address. */
async function start(project, ...args) {
  const server = spawn(join(project, 'node_modules/.bin/battleship'), [...args, '--port', '0'], {
    cwd: project,
    env,
  });
  onTestFinished(() => killAndWait(server));
  const [url] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
  return `${url}`.trim();
}

// npm builds and packs a git URL, and installs that tarball. So one installation tries both ways.
describe('installed from a git URL', () => {
  let project = '';
  beforeAll(() => {
    project = join(home, 'a project');
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    run(project, 'npm', ['install', `git+${pathToFileURL(clone)}`]);
  });

  test('every command works', async () => {
    const bin = (command) => join(project, 'node_modules/.bin', command);
    expect(run(project, bin('battleship'), TINY, TINY_INPUT)).toBe(TINY_GAME);
    expect(run(project, bin('affondalaflotta'), TINY, TINY_INPUT)).toBe(TINY_GAME);
    expect(run(project, bin('slagskip'), TINY, '0 0\n')).toBe(
      "Player 1's turn:\n| ~ |\nThat's a hit!\nPlayer One wins!\n",
    );
    const page = readFileSync(
      join(project, 'node_modules/battleship/apps/web/dist/index.html'),
      'utf8',
    );
    for (const command of [['web'], ['serve', '--store', 'games.db']]) {
      expect(await (await fetch(await start(project, ...command))).text()).toBe(page);
    }
  });

  test('every link in the README and the docs leads to a file, and to its heading', () => {
    const top = join(project, 'node_modules/battleship');
    const pages = ['README.md', ...readdirSync(join(top, 'docs')).map((name) => `docs/${name}`)];
    const links = pages
      .filter((page) => page.endsWith('.md'))
      .flatMap((page) =>
        [...readFileSync(join(top, page), 'utf8').matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(
          ([, link]) => new URL(link, pathToFileURL(join(top, page))),
        ),
      );
    const anchorsIn = (url) =>
      [...readFileSync(url, 'utf8').matchAll(/^#+ (.*)/gm)].map(
        ([, title]) =>
          `#${title
            .toLowerCase()
            .replaceAll(' ', '-')
            .replace(/[^\w-]/g, '')}`,
      );
    const isDead = (url) => !existsSync(url) || (url.hash && !anchorsIn(url).includes(url.hash));
    expect(links.length).toBeGreaterThan(20);
    expect(links.filter(isDead).map(String)).toEqual([]);
  });

  test('each entry exports what it did when it was released', () => {
    const script = `for (const entry of ['ai', 'coach', 'messages', 'online'])
      for (const name in await import('battleship/' + entry)) console.log(entry, name);`;
    expect(run(project, process.execPath, ['--input-type=module'], script).split('\n')).toEqual(
      expect.arrayContaining([
        ...['ai computerMoves', 'coach hintOf', 'coach review'],
        ...['messages GAME_WORDS', 'messages LANGUAGES', 'messages describeRefusal'],
        ...['online OnlineGame', 'online createGame', 'online makeLink', 'online newToken'],
        'online parseLink',
      ]),
    );
  });

  test("the docs' examples compile strictly and print what the docs say, and wrong types are errors", async () => {
    const docs = join(root, 'docs');
    const examples = readdirSync(docs)
      .filter((page) => page.endsWith('.md'))
      .flatMap((page) => [
        ...readFileSync(join(docs, page), 'utf8').matchAll(
          /```ts\n(.*?)```\n(?:.*?```text\n(.*?)```)?/gs,
        ),
      ]);
    expect(examples.length).toBeGreaterThanOrEqual(3);
    const files = examples.map(([, code], index) => {
      writeFileSync(join(project, `${index}.ts`), code);
      return `${index}.ts`;
    });
    cpSync(new URL('fixtures/wrong-types.ts', import.meta.url), join(project, 'wrong-types.ts'));
    const tsc = fileURLToPath(new URL('../node_modules/.bin/tsc', import.meta.url));
    const compiled = spawnSync(
      tsc,
      ['--strict', '--module', 'nodenext', 'wrong-types.ts', ...files],
      { cwd: project, encoding: 'utf8' },
    );
    expect([compiled.stdout, compiled.status]).toEqual(['', 0]);

    const server = await start(project, 'serve', '--store', 'games.db');
    for (const [index, [, , output]] of examples.entries()) {
      const code = readFileSync(join(project, `${index}.js`), 'utf8').replace(
        'http://127.0.0.1:2005/',
        server,
      );
      expect(run(project, process.execPath, ['--input-type=module'], code)).toBe(output);
    }
  });
});
