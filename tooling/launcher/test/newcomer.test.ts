import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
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

test.each([
  [
    'tarball',
    () => join(home, run(clone, 'npm', ['pack', '-s', '--pack-destination', home]).trim()),
  ],
  ['git URL', () => `git+${pathToFileURL(clone)}`],
])('installed from a %s, every command works', async (name, source) => {
  const project = join(home, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  run(project, 'npm', ['install', source()]);

  const bin = (command) => join(project, 'node_modules/.bin', command);
  expect(run(project, bin('battleship'), TINY, TINY_INPUT)).toBe(TINY_GAME);
  expect(run(project, bin('affondalaflotta'), TINY, TINY_INPUT)).toBe(TINY_GAME);
  expect(run(project, bin('slagskip'), TINY, '0 0\n')).toBe(
    "Player 1's turn:\n| ~ |\nThat's a hit!\nPlayer One wins!\n",
  );

  const server = spawn(bin('battleship'), ['web', '--port', '0'], { env });
  onTestFinished(() => server.kill());
  const [url] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
  const page = await (await fetch(`${url}`.trim())).text();
  expect(page).toBe(
    readFileSync(join(project, 'node_modules/battleship/apps/web/dist/index.html'), 'utf8'),
  );
});
