import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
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
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { root } from '../src/workspace.mjs';

const GENERATED = ['.git', '.launcher', '.turbo', 'dist', 'node_modules', 'test-results'];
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
    filter: (path) => path === root || !GENERATED.includes(basename(path)),
  });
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

/** A folder with nothing but the package installed in it. */
function install(name, source) {
  const project = join(home, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  run(project, 'npm', ['install', source]);
  return project;
}

/** Starts one of the installed servers, and gives its address. */
async function start(project, ...args) {
  const server = spawn(join(project, 'node_modules/.bin/battleship'), [...args, '--port', '0'], {
    cwd: project,
    env,
  });
  onTestFinished(async () => {
    if (server.kill('SIGKILL')) await once(server, 'exit');
  });
  const [url] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
  return `${url}`.trim();
}

async function expectCommandsToWork(project) {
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
}

test('installed from a git URL, every command works', () =>
  expectCommandsToWork(install('git URL', `git+${pathToFileURL(clone)}`)));

describe('installed from a tarball', () => {
  let project = '';
  beforeAll(() => {
    project = install(
      'tarball',
      join(home, run(clone, 'npm', ['pack', '-s', '--pack-destination', home]).trim()),
    );
  });

  test('every command works', () => expectCommandsToWork(project));

  test('each entry exports what it did when it was released', () => {
    const script = `for (const entry of ['ai', 'coach', 'messages', 'online'])
      console.log(entry, Object.keys(await import('battleship/' + entry)).join());`;
    expect(run(project, process.execPath, ['--input-type=module'], script).split('\n')).toEqual([
      'ai computerMoves',
      'coach hintOf,review',
      'messages GAME_WORDS,LANGUAGES,describeRefusal',
      'online OnlineGame,createGame,makeLink,newToken,parseLink',
      '',
    ]);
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
