import { expect, onTestFinished, test, vi } from 'vitest';
import { sandbox } from '../run.ts';
import { ctrl, DOWN, ENTER, ESCAPE, LAY, started, TAB, TINY } from './keys.ts';
import { serve } from './server.ts';

test('two terminals play salvo through a server, with a watcher, a resumed seat and a rematch', async () => {
  const [one, two, three] = [sandbox(), sandbox(), sandbox()];
  const { url, stop } = await serve();
  onTestFinished(stop);
  const host = await started(one, ['play', ...TINY, '--salvo', '--online', url, '--name', 'Ada']);
  const [link] = /http\S+#online=\S+/.exec(await host.shows('█'));

  const onlooker = await started(three, ['play', link, '--watch']);
  expect(await onlooker.shows('Nobody has joined yet.')).not.toMatch(/Your name|\+ join/);
  await onlooker.close();

  const before = await started(two, ['play', link]);
  await before.shows(/Ada invites you.*Your name: _/s);
  expect(host.screen).toContain('Nobody has joined yet.');
  await before.type(`Bo${ENTER}`).shows('Ada is here');
  await host.shows('Bo has joined.');
  await before.type(`a1${ENTER}`).shows('Place a ship of 1');
  before.signal('SIGKILL');
  const guest = await started(two, ['play', '--resume']);
  await guest.type(`d3${ENTER}${ENTER}`).shows('Waiting for your opponent');
  await host.type(ENTER).shows('Your opponent is ready.');
  await host.type(`a3${ENTER}d1${ENTER}${ENTER}`).shows('Salvo of 2');
  expect(host.screen).not.toContain('hint');

  await host.type(`a1 d3${ENTER}${ENTER}`).shows('You: A1 hit, D3 sunk');
  await guest.shows(/Ada: A1 hit, D3 sunk.*Your turn/s);
  const titleAndBell = '● Your turn · Battleship · 3×4 · Online\x1b\\\x07';
  await vi.waitUntil(() => guest.output.includes(titleAndBell), 60_000);
  const watcher = await started(three, ['play', link]);
  await watcher.shows('Ada: A1 hit, D3 sunk');
  expect(watcher.lines.slice(4, 7).join('')).not.toContain('■');

  await guest.type(ctrl('r') + ENTER).shows('You resigned.');
  await host.shows('Bo resigned. You win!');
  await host.type('+').shows('Waiting for an answer');
  await guest.shows('asks for a rematch');
  await guest.type('+').shows('Place a ship');

  await host.shows('Place a ship');
  await stop();
  await host.shows('Reconnecting');
  await host.type(ctrl('c')).shows(`${link}\nThe game is saved.`);
});

test('a room is opened, joined, played in and hosted, and the list leads back to its game', async () => {
  const [one, two, three] = [sandbox(), sandbox(), sandbox()];
  const { url, stop } = await serve();
  onTestFinished(stop);
  const host = await started(one, [
    'play',
    ...TINY,
    '--online',
    url,
    '--room',
    '3B',
    '--clock',
    '2h',
  ]);
  const [link] = /http\S+#room=\S+/.exec(await host.shows(/3B · 3×4 · 2 hours a turn.*#room=.*█/s));
  const [ada, bo] = await Promise.all([two, three].map((box) => started(box, ['play', link])));
  await ada.type(`Ada${ENTER}${ENTER}`).shows('Waiting for an opponent');
  await bo.type(`ADA${ENTER}`).shows(/Your name: ADA_\n \w.*name/);
  await bo.type(`${ctrl('u')}Bo${ENTER}${ENTER}`).shows(/Ada is here · Time left: \d hour/);
  await ada.shows('Place a ship');
  await ada.type(LAY).shows('Waiting for your opponent');
  await ada.type(ctrl('c')).status;
  vi.stubEnv('XDG_STATE_HOME', '');
  onTestFinished(() => vi.unstubAllEnvs());
  expect(two.run(['play', '--list', '--lang', 'en']).stdout).toMatch(
    /^1 {2}[^·]+ {2}http\S+#online=[\w-]+ {2}3×4 · Bo · Waiting .*\n$/,
  );
  const waiting = await started(two, ['play', '--list'], { columns: 200 });
  await waiting
    .type(ctrl('c'))
    .shows(/^1 .*3×4 · Bo · Waiting .*#online=.*\n.*Room · 3B .*#room=/m);

  await host.type(ESCAPE).shows(/Games under way\n +(Ada – Bo|Bo – Ada)/);
  await host.type(`${TAB} `).shows('The fleets are being placed');
  await host.type('#').shows('Standings');
  await host.type(`${DOWN}-`).shows('Remove Bo from the room?');
  await host.type(ENTER).shows(/> 1 +Ada +1 +0\n +2 +Bo \(removed\) +0 +1\n/);

  const list = await started(two, ['play', '--list']);
  await list.shows('Bo · You won');
  await list.type(ENTER).shows(/removed Bo.*You win!.*# room/s);
  await list.type('#').shows('You are Ada.');
  await list.type(`=${ctrl('u')}Lady${ENTER}`).shows('You are Lady.');
  await list.type(`<${ENTER}`).shows(/Lady \(left\) +1 +0.*You have left/s);
  await host.type(ctrl('r') + ENTER).shows('The room is closed.');
});

test('the first line alone of a link that hands a seat over is called cut short', async () => {
  const link = `http://127.0.0.1/#online=${'a'.repeat(22)}&handover=440e243994efb813e`;
  const game = sandbox().inTerminal(['play', link], { columns: 200 });
  expect(await game.status).toBe(2);
  expect(game.output).toContain('the end of this link is missing');
});
