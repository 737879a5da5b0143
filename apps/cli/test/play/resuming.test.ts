import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BRIEF, PLACED, sandbox } from '../run.ts';
import { BACKSPACE, ctrl, ENTER, LAY, SCRIPTED, started } from './keys.ts';

test('games outlast kill -9 and each other, and a finished one is kept as a save', async () => {
  const box = sandbox();
  const options = { env: { XDG_STATE_HOME: box.path('state') } };
  const first = await started(box, SCRIPTED, options);
  await first.type(`${LAY}a1${ENTER}`).shows('Computer: A2 miss');
  first.signal('SIGKILL');

  const second = await started(box, ['play', '--rules', 'russian'], options);
  await second.type(`c3${ENTER}${ctrl('c')}`).shows('battleship play --resume');
  const list = box.inTerminal(['play', '--list'], options);
  await list.shows(/^1 .*Russian.*placing ships\n2 .*3×4.*shots fired: 2$/m);

  const draft = await started(box, ['play', '--resume'], options);
  await draft.type(BACKSPACE).shows('Place a ship of 4 at C3');

  const resumed = await started(box, ['play', '--resume', '2'], options);
  await resumed.shows(/You: A1 hit\n Computer: A2 miss/);
  // The second shot is typed ahead of the computer's answer.
  await resumed.type(`b1${ENTER}d3${ENTER}`).shows('You win!');
  await resumed.type(ctrl('c')).shows('You win!\nThe game is kept in');
  const [finished] = readdirSync(box.path('state/battleship/finished'));
  expect(box.run(['-l', `state/battleship/finished/${finished}`]).stdout).toBe('HAI VINTO\n');
  expect(readdirSync(box.path('state/battleship'))).toHaveLength(2);
});

test('the marks of a salvo outlast kill -9', async () => {
  const box = sandbox();
  const first = await started(box, [...SCRIPTED, '--salvo']);
  await first.type(LAY).shows('Your turn');
  await first.type(`c2${ENTER}`).shows('1 left to mark');
  first.signal('SIGKILL');
  const resumed = await started(box, ['play', '--resume']);
  await resumed.type(`c3${ENTER}`).shows('Enter fires at C2, C3');
});

test('two terminals that play on from one game each keep their own', async () => {
  const box = sandbox();
  const options = { env: { XDG_STATE_HOME: box.folder } };
  const first = await started(box, SCRIPTED, options);
  await first.type(LAY).shows('Your turn');
  const second = await started(box, ['play', '--resume'], options);
  await first.type(`a1${ENTER}`).shows('Computer: A2');
  await second.type(`c2${ENTER}`).shows('Computer: A2');
  const firstShots = readdirSync(box.path('battleship')).map(
    (name) => JSON.parse(box.read(`battleship/${name}`)).shots[0].at,
  );
  expect(firstShots.sort()).toEqual(['1,a', '2,c']);
});

test('where nothing can be stored, the game goes on and says so', async () => {
  const box = sandbox();
  writeFileSync(box.path('file'), '');
  const game = await started(box, SCRIPTED, { env: { XDG_STATE_HOME: box.path('file') } });
  await game.type(`${LAY}a1${ENTER}`).shows(/Computer: A2 miss.*This game is not being saved/s);
});

test('a game that was cut off while the computer thought goes on with its shot', async () => {
  const box = sandbox();
  box.run(BRIEF, `${PLACED}1,a\nsalva whole\n`);
  const save = JSON.parse(box.read('whole'));
  mkdirSync(box.path('battleship'));
  writeFileSync(
    box.path('battleship/cut.json'),
    JSON.stringify({ ...save, shots: [save.shots[0]] }),
  );
  const game = await started(box, ['play', '--resume'], { env: { XDG_STATE_HOME: box.folder } });
  await game.shows(/You: A1 hit\n Computer: \w\d .*Your turn/s);
  expect(JSON.parse(box.read('battleship/cut.json')).shots).toHaveLength(2);
});

test('a damaged file or folder is named, and the other games are still listed', async () => {
  const box = sandbox();
  const inFolder = (name, args) =>
    box.inTerminal(['play', ...args], { env: { XDG_STATE_HOME: box.path(name) }, columns: 200 });
  mkdirSync(box.path('damaged/battleship'), { recursive: true });
  box.run(BRIEF, `${PLACED}salva damaged/battleship/good.json\n`);
  writeFileSync(box.path('damaged/battleship/bad.json'), '{');
  const list = inFolder('damaged', ['--list']);
  expect(await list.status).toBe(0);
  expect(list.screen).toMatch(/bad\.json: /);
  expect(list.screen).toMatch(/5×5.*shots fired: 0/);

  mkdirSync(box.path('looped'));
  symlinkSync('battleship', box.path('looped/battleship'));
  const resumed = inFolder('looped', ['--resume']);
  expect(await resumed.status).toBe(2);
  expect(resumed.output).toMatch(/^battleship: cannot read ".*": .*\r\n$/);
});
