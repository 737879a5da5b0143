import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { PRESETS, shipSize } from '@battleship/engine';
import {
  createGame,
  createRoom,
  makeLink,
  makeRoomLink,
  newToken,
  OnlineGame,
  OnlineRoom,
} from '@battleship/online';
import { killAndWait } from '@battleship/programs';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { runInProcess } from './in-process.ts';
import { BUNDLE, sandbox } from './run.ts';

const RULES = { ...PRESETS.classic, rows: 2, columns: 2, fleet: [shipSize(1)] };
const cell = (index) => ({ row: index >> 1, column: index & 1 });
const shipAt = (index) => [{ ...cell(index), rows: 1, columns: 1 }];

/** It hides in the last cell, and fires first where its enemy hid last time. */
const LEARNER = `
  let seen;
  export const hide = () => ${JSON.stringify(shipAt(3))};
  export const end = (view) => { [seen] = view.enemyShips; };
  export default ({ shots: { length } }) => seen ?? { row: length >> 1, column: length & 1 };`;

let server;
let stateHome;
beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'battleship-'));
  stateHome = folder;
  const args = ['serve', '--port', '0', '--store', join(folder, 'games.db'), '--no-rate-limit'];
  const child = spawn(process.execPath, [BUNDLE, ...args]);
  [server] = `${await once(child.stdout, 'data')}`.split('\n');
  return async () => {
    await killAndWait(child);
    rmSync(folder, { recursive: true });
  };
});

/** `module` is the text of `mine.mjs`. */
function bot(args, module = '') {
  const { folder, path } = sandbox();
  writeFileSync(path('mine.mjs'), module);
  const child = spawn(process.execPath, [BUNDLE, 'bot', ...args, '--timeout', '100'], {
    cwd: folder,
    env: { ...process.env, XDG_STATE_HOME: stateHome },
  });
  onTestFinished(() => killAndWait(child));
  const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  return { child, ended: ended.then(([[status], stdout, stderr]) => ({ status, stdout, stderr })) };
}

function closedAfterwards(follower) {
  onTestFinished(() => follower.close());
  return follower;
}

async function invitation() {
  const token = newToken();
  const { value: address } = await createGame(server, token, RULES, { name: 'Host' });
  const open = (id) => closedAfterwards(new OnlineGame({ server, id, token }));
  return { link: makeLink(address), game: open(address.id), open };
}

async function hideIn(game, index) {
  const { you } = await game.until(({ joined }) => joined);
  await game.send({ type: 'fleet', player: you, ships: shipAt(index) });
}

async function sweep(game) {
  for (let index = 0; ; index++) {
    const { view } = await game.until(
      ({ view }) => view.winner || (view.shotsDue && view.turn === view.player),
    );
    if (view.winner) return;
    await game.send({ type: 'fire', player: view.player, at: cell(index) });
  }
}

test('a module takes an invitation, and learns for the rematch', async () => {
  const { link, game, open } = await invitation();
  const { ended } = bot([`Play me: ${link}`, 'mine.mjs', '--games', '3'], LEARNER);
  await hideIn(game, 2);
  await sweep(game);
  expect(game.state.names[2]).toBe('mine.mjs');
  await game.until(({ rematch }) => rematch);
  const next = open((await game.rematch()).value);
  await hideIn(next, 2);
  await sweep(next);
  await next.until(({ rematch }) => rematch);
  await next.declineRematch();
  expect(await ended).toEqual({
    status: 0,
    stdout: 'Won against Host after 3 shots\nWon against Host after 1 shot\n',
    stderr: '',
  });
});

test('two bots play in a room, and one without a limit stays until it is closed', async () => {
  const token = newToken();
  const { value: address } = await createRoom(server, token, RULES);
  const room = closedAfterwards(new OnlineRoom({ ...address, token }));
  const link = makeRoomLink(address);
  const [stays, leaves] = [bot([link]), bot([link, 'easy', '--name', 'Guest', '--games', '2'])];
  expect((await leaves.ended).stdout).toMatch(/^((Won|Lost) against expert after \d shots?\n){2}$/);
  expect(await bot([link]).ended).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--name expert'),
  });
  await room.closeRoom();
  const members = room.state.room.members.map(({ name, wins, losses }) => [name, wins + losses]);
  expect(Object.fromEntries(members)).toEqual({ expert: 2, Guest: 2 });
  expect(await stays.ended).toMatchObject({ status: 0, stderr: '' });
});

test('a bot that is killed comes back to its game and its results, and leaves when it is done', async () => {
  const token = newToken();
  const { value: address } = await createRoom(server, token, RULES);
  const room = closedAfterwards(new OnlineRoom({ ...address, token }));
  await room.join('Host');
  const args = [makeRoomLink(address), 'mine.mjs', '--games', '1'];
  const first = bot(args, LEARNER);
  const game = closedAfterwards(new OnlineGame({ server, id: (await room.seek()).value, token }));
  await game.until(({ view }) => view?.ready[3 - view.player]);
  await killAndWait(first.child);

  const { ended } = bot(args, LEARNER);
  await hideIn(game, 0);
  await sweep(game);
  expect(await ended).toEqual({ status: 0, stdout: 'Won against Host after 1 shot\n', stderr: '' });
  const left = await room.until((state) => state.room.members[0].gone);
  expect(left.room.members[0]).toEqual({ name: 'mine.mjs', wins: 1, losses: 0, gone: 'left' });
});

test('one that cannot play takes no seat, and one that fails later resigns', async () => {
  const { link, game } = await invitation();
  const unfit = await bot(
    [link, 'mine.mjs'],
    'export default () => {}; export const hide = () => []',
  ).ended;
  expect(unfit).toMatchObject({ status: 1, stderr: expect.stringContaining('against the rules') });
  const { ended } = bot(
    [link, 'mine.mjs'],
    LEARNER.replace('let seen', 'let seen = { row: -1, column: 99 }').replace(
      '[seen] = view.enemyShips',
      'console.log(view.phase)',
    ),
  );
  await hideIn(game, 0);
  await sweep(game);
  expect(await ended).toEqual({
    status: 1,
    stdout: 'Lost against Host after 0 shots (resigned)\n',
    stderr: expect.any(String),
  });
  // What it prints comes through a pipe of its own, so in either order.
  expect((await ended).stderr.split('\n').sort()).toEqual([
    '',
    'battleship: mine.mjs fired off the board in game 0: { row: -1, column: 99 }',
    'won',
  ]);
});

test('Ctrl-C resigns', async () => {
  const { link, game } = await invitation();
  const { child, ended } = bot([link, 'easy']);
  await game.until(({ view }) => view?.ready[2]);
  child.kill('SIGINT');
  expect((await ended).status).toBe(130);
  expect(await game.until(({ ending }) => ending)).toMatchObject({ view: { winner: 1 } });
});

test.each([
  [['example.org'], 'neither'],
  [['LINK', 'hard', '--exec', 'cat'], 'one entrant'],
  [['LINK', '--name', ' '], '--name'],
  [['LINK', '--games', '0'], '--games'],
  [['LINK'], 'no such game'],
])('%j is wrong use', async (args, cause) => {
  const link = makeLink({ server, id: 'x'.repeat(22) });
  expect(await runInProcess(['bot', ...args.map((word) => word.replace('LINK', link))])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(new RegExp(cause, 'i')),
  });
});
