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
import { BRIEF, BUNDLE, PLACED, SAMPLES, SMALL, sandbox } from './run.ts';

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
  for (const reply of replies.slice(0, names.length))
    expect(reply).toMatch(/^Attenzione: .{1,160}\n$/);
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

test('a save goes through a dangling link, and ~/ is the home folder', () => {
  const { run, path, read } = sandbox();
  mkdirSync(path('links'));
  symlinkSync('../later', path('links/link'));
  run(BRIEF, `${PLACED}salva links/link\nsalva ~/home\n`);
  expect(lstatSync(path('links/link')).isSymbolicLink()).toBe(true);
  expect(read('later')).toBe(read('home'));
  expect(run(['-l', '~/home']).stdout).toContain('gioca> ');
});

test('Ctrl-C during a save leaves the whole save and nothing else', async () => {
  const { folder, read } = sandbox();
  const interrupt = `data:text/javascript,import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    fs.fsyncSync = () => process.kill(process.pid, 'SIGINT');
    syncBuiltinESMExports();`;
  const game = spawn(process.execPath, ['--import', interrupt, BUNDLE, ...BRIEF], { cwd: folder });
  game.stdin.write(`${PLACED}salva game\n`);
  expect(await once(game, 'exit')).toEqual([null, 'SIGINT']);
  expect([readdirSync(folder), JSON.parse(read('game')).version]).toEqual([['game'], 1]);
});

test.each([
  ['salva', BRIEF, PLACED, 'Attenzione: "notes" esiste'],
  ['save', SAMPLES, '', 'Try again: "notes" exists'],
])(
  'at a terminal, %s replaces other work only when repeated',
  async (save, args, start, warning) => {
    const { inTerminal, run, path, read } = sandbox();
    writeFileSync(path('notes'), 'mine');
    const terminal = inTerminal(args, { rows: 200, columns: 200 });
    terminal.type(`${start}${save} notes\n${save} other\n${save} other\n${save} notes\n`);
    await terminal.shows(new RegExp(`${warning}.*(-l other.*){2}${warning}`, 's'));
    expect(read('notes')).toBe('mine');
    await terminal.type(`${save} notes\n`).shows('-l notes');
    expect(read('notes')).toBe(read('other'));

    writeFileSync(path('notes'), 'mine');
    run(args, `${start}${save} notes\n`);
    expect(read('notes')).toContain('battleship-save');
  },
);

test('help and ? point a person to aiuto, and tell a marker nothing', async () => {
  const { inTerminal, run } = sandbox();
  const terminal = inTerminal(SMALL, { rows: 60, columns: 200 }).type('help\n?\nquit\n');
  await terminal.status;
  expect(terminal.screen.match(/Scrivi aiuto/g)).toHaveLength(3);
  expect(terminal.screen).toContain('battleship play');
  expect(run(SMALL, 'help\n?\n').stderr).toBe('');
});

test('a person is told again how to write a salvo that was refused', async () => {
  const terminal = sandbox().inTerminal(['slagskip', '--rules', 'salvo'], { rows: 40 });
  await terminal.type('0 0 0 1\nquit\n').status;
  expect(terminal.screen).toMatch(/Try again: .*\nSalvo: 5 shots on one line/);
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
