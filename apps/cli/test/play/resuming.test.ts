import { readdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sandbox } from '../run.ts';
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
