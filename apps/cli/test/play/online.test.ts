import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { BUNDLE, sandbox } from '../run.ts';
import { ctrl, ENTER, started, TINY } from './keys.ts';

async function serve({ path }) {
  const args = ['serve', '--port', '0', '--store', path('games.db'), '--no-rate-limit'];
  const server = spawn(process.execPath, [BUNDLE, ...args]);
  onTestFinished(async () => {
    if (server.kill('SIGKILL')) await once(server, 'exit');
  });
  const [url] = `${await once(server.stdout, 'data')}`.split('\n');
  return { server, url };
}

test('two terminals play salvo through a server, with a watcher, a resumed seat and a rematch', async () => {
  const [one, two, three] = [sandbox(), sandbox(), sandbox()];
  const { server, url } = await serve(one);
  const host = await started(one, ['play', ...TINY, '--salvo', '--online', url]);
  const [link] = /http\S+#online=\S+/.exec(await host.shows('█'));

  const before = await started(two, ['play', link]);
  await host.shows('Your friend has joined.');
  await before.type(`a1${ENTER}`).shows('Place a ship of 1');
  before.signal('SIGKILL');
  const guest = await started(two, ['play', '--resume']);
  await guest.type(`d3${ENTER}${ENTER}`).shows('Waiting for your opponent');
  await host.type(ENTER).shows('Your opponent is ready.');
  await host.type(`a3${ENTER}d1${ENTER}${ENTER}`).shows('Salvo of 2');
  expect(host.screen).not.toContain('hint');

  await host.type(`a1 d3${ENTER}${ENTER}`).shows('You: A1 hit, D3 sunk');
  await guest.shows(/Opponent: A1 hit, D3 sunk.*Your turn/s);
  const watcher = await started(three, ['play', link]);
  await watcher.shows('Player One: A1 hit, D3 sunk');
  expect(watcher.lines.slice(4, 7).join('')).not.toContain('■');

  await guest.type(ctrl('r') + ENTER).shows('You resigned.');
  await host.shows('Your opponent resigned. You win!');
  await host.type('+').shows('Place a ship');
  await guest.shows('asks for a rematch');
  await guest.type('+').shows('Place a ship');

  server.kill('SIGKILL');
  await host.shows('Reconnecting');
  await host.type(ctrl('c')).shows(`${link}\nThe game is saved.`);
});
