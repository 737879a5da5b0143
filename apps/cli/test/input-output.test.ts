import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { expect, test } from 'vitest';
import { BRIEF, BUNDLE, PLACED, sandbox } from './run.ts';

const repliesIn = ({ stdout }) => stdout.split('gioca> ').slice(1);

test('a line of many megabytes is refused, and the game goes on', () => {
  const replies = repliesIn(sandbox().run(BRIEF, `${PLACED}${'9'.repeat(30_000_000)},a\n1,a\n`));
  expect(replies[0]).toBe('Attenzione: riga troppo lunga (al massimo 5000 caratteri)\n');
  expect(replies[1]).toMatch(/^COLPITO\n/);
});

test('typed control characters come back as text', () => {
  const { stdout } = sandbox().run([...BRIEF, '--echo'], `${PLACED}salva no/\x1b[2J\n`);
  expect(stdout).toContain('gioca> salva no/^[[2J\nAttenzione: impossibile salvare "no/^[[2J"');
});

test('a save takes exactly the name given, and prints nothing', () => {
  const { run, folder } = sandbox();
  expect(repliesIn(run(BRIEF, `${PLACED} SALVA  La mia  Partita è qui \n`))).toEqual(['', '']);
  expect(readdirSync(folder)).toEqual(['La mia  Partita è qui']);
});

test('a failed save is one line, leaves nothing behind, and the game goes on', () => {
  const { run, folder, path } = sandbox();
  mkdirSync(path('folder'));
  const names = ['', 'missing/game', 'folder', 'game/', 'x'.repeat(300), 'a\0b'];
  const input = `${PLACED}${names.map((name) => `salva ${name}\n`).join('')}1,a\n`;
  const replies = repliesIn(run(BRIEF, input));
  for (const reply of replies.slice(0, names.length)) expect(reply).toMatch(/^Attenzione: .*\n$/);
  expect(replies[names.length]).toMatch(/^COLPITO\n/);
  expect(readdirSync(folder)).toEqual(['folder']);
});

test('a save that fails halfway leaves the earlier file intact', async () => {
  const { folder, path, read } = sandbox();
  writeFileSync(path('game'), 'earlier');
  // The limit on file size stands in for a full disk.
  const limited = ['-c', 'trap "" XFSZ; ulimit -f 1; exec "$@"', 'sh', process.execPath, BUNDLE];
  const game = spawn('sh', [...limited, '-n', '1:30'], { cwd: folder });
  game.stdin.end('casuale\nsalva game\n');
  const output = (await game.stdout.toArray()).join('');
  expect(output).toContain(
    'gioca> Attenzione: impossibile salvare "game": spazio esaurito\ngioca> ',
  );
  expect([read('game'), readdirSync(folder)]).toEqual(['earlier', ['game']]);
});

test("a save follows a link and keeps the file's permissions", () => {
  const { run, path, read } = sandbox();
  writeFileSync(path('private'), '');
  chmodSync(path('private'), 0o600);
  symlinkSync('private', path('link'));
  run(BRIEF, `${PLACED}salva link\n`);
  expect(lstatSync(path('link')).isSymbolicLink()).toBe(true);
  expect(statSync(path('private')).mode & 0o777).toBe(0o600);
  expect(read('private')).toContain('battleship-save');
});

test('a dead end is accepted, with a pointer to annulla on standard error', () => {
  const { stdout, stderr } = sandbox().run(['-r', '5', '-c', '5', '-n', '5:3'], '5:2,a,h\n');
  expect(stdout).toContain('02XXXXX\n');
  expect(stdout).not.toContain('Attenzione');
  expect(stderr).toMatch(/^.*annulla.*\n$/);
});

test.each([
  ['`quit`, with input still open', (game) => game.stdin.write('quit\n')],
  [
    'a closed output pipe',
    (game) => {
      game.stdout.destroy();
      game.stdin.write('aiuto\n');
    },
  ],
])('%s ends quietly with status 0', async (_, end) => {
  const game = spawn(process.execPath, [BUNDLE]);
  const errors = game.stderr.toArray();
  await once(game.stdout, 'data');
  end(game);
  expect(await once(game, 'exit')).toEqual([0, null]);
  expect(await errors).toEqual([]);
});
