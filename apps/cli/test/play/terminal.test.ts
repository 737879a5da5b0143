import { expect, onTestFinished, test, vi } from 'vitest';
import { PseudoTerminal } from '../../scripts/pseudo-terminal.ts';
import { BUNDLE, sandbox } from '../run.ts';
import { ctrl, ENTER, started, TAB } from './keys.ts';

const COLOUR = /\p{Cc}\[[\d;]*m/u;

test('10×10 fits 80×24 side by side, in the language of the locale, and NO_COLOR is honoured', async () => {
  const env = { LANG: 'nb_NO.UTF-8', NO_COLOR: '1' };
  const game = await started(sandbox(), ['play', '--seed', '1'], { env });
  const screen = await game.type(`*${ENTER}e6${ENTER}`).shows(/Du: E6 .*\n Datamaskin: /);
  expect(screen).toMatch(/^ +A( {2}[B-J]){9} +A( {2}[B-J]){9}$/m);
  expect(screen).toMatch(/^ 10 .{31} +10 .{29,}\n +Flyter: .*Flyter: /m);
  expect(game.output).not.toMatch(COLOUR);
});

test('a large board scrolls with the aim, and a resize redraws', async () => {
  const game = await started(sandbox(), ['play', '-r', '20', '-c', '20', '--lang', 'it']);
  expect(await game.type(`*${ENTER}`).shows('Acque nemiche')).not.toMatch(/ 20 /);
  await game.type('t20').shows(/20 .*\[·\]$/m);
  expect(game.output).toMatch(COLOUR);
  game.resize(40, 16);
  await game.shows(/^ {4}Acque nemiche$.*←.*T$/ms);
  await game.type(TAB).shows(/^ {4}Le tue acque$/m);
  game.resize(20, 8);
  await game.shows('troppo');
  game.resize(140, 40);
  await game.shows(/^ {2}1 .* 1 .*^ 20 .* 20 /ms);
});

test.each([
  ['Ctrl-C', (game) => game.type(ctrl('c')), 0],
  ['SIGTERM', (game) => game.signal('SIGTERM'), 143],
  ['a crash', (game) => game.signal('SIGUSR2'), 1],
])('the terminal is given back after %s', async (_, end, status) => {
  const crash = "--import=data:text/javascript,process.on('SIGUSR2',()=>crash())";
  const game = await started(sandbox(), ['play'], { env: { NODE_OPTIONS: crash } });
  const { buffer } = game.emulator;
  expect([buffer.active.type, game.emulator.modes.mouseTrackingMode]).toEqual([
    'alternate',
    'vt200',
  ]);
  end(game);
  expect(await game.status).toBe(status);
  expect(buffer.active.type).toBe('normal');
  expect(game.emulator.modes).toMatchObject({ mouseTrackingMode: 'none', wraparoundMode: true });
  expect(game.output.lastIndexOf('[?25h')).toBeGreaterThan(game.output.lastIndexOf('[?25l'));
});

test("the terminal's own settings are as they were after a quit", async () => {
  const box = sandbox();
  const shell = `const { execFileSync: run } = require('node:child_process');
    const settings = () => run('stty', ['-a'], { stdio: ['inherit', 'pipe', 'inherit'] }).toString();
    const before = settings();
    run(process.execPath, [process.argv[1], 'play'], { stdio: 'inherit' });
    console.log('Restored:', settings() === before);`;
  const game = new PseudoTerminal(['-e', shell, BUNDLE], { cwd: box.folder });
  onTestFinished(() => game.close());
  await game.shows('Ctrl-C');
  expect(await game.type(ctrl('c')).shows(/Restored: \w+\n/)).toContain('Restored: true');
});

test('a stop gives the terminal back, and keys are read one by one again after it', async () => {
  const game = await started(sandbox(), ['play']);
  // With no shell above it the system lets the game go on, so the shell's part is played here.
  game.signal('SIGTSTP');
  const leftAndBack = /\[\?1049l.*\[\?1049h.*Ctrl-C/s;
  await vi.waitFor(() => expect(game.output).toMatch(leftAndBack), { timeout: 60_000 });
  game.stty('sane');
  game.signal('SIGCONT');
  await vi.waitFor(() => expect(game.stty('-a')).toContain('-icanon'), { timeout: 60_000 });
  await game.type(`*${ENTER}`).shows('Your turn');
  expect(game.emulator.modes.mouseTrackingMode).toBe('vt200');
});

test('a closed terminal leaves no program behind, even one that ignores a hang-up', async () => {
  const lingering = `process.on('SIGHUP', () => {});
    setTimeout(() => {}, 100_000);
    console.log('pid', String(process.pid), 'runs');`;
  const terminal = new PseudoTerminal(['-e', lingering], { cwd: sandbox().folder });
  const [pid] = /\d+/.exec(await terminal.shows('runs'));
  await terminal.close();
  expect(() => process.kill(Number(pid), 0)).toThrow('ESRCH');
});

test('without a terminal, it says so', () => {
  const { run } = sandbox();
  const refusal = (cause) => ({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
  expect(run(['play', '--lang', 'en'])).toEqual(
    refusal(/needs a terminal.*battleship slagskip\n$/),
  );
});

test.each([
  ['--resume', '--resume: there is no unfinished game'],
  ['--players 2 --level easy', '--level: cannot be used with --players 2'],
  ['http://127.0.0.1/', "not an online game's link"],
])('play %s is refused before the screen is taken', async (args, cause) => {
  const game = sandbox().inTerminal(['play', ...args.split(' ')]);
  expect(await game.status).toBe(2);
  expect(game.output).toMatch(new RegExp(`^battleship: .*${cause}\\r\\n$`));
});
