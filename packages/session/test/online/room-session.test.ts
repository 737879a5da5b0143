import { hash } from 'node:crypto';
import { unwrap } from '@battleship/engine';
import { parseLink, parseRoomLink } from '@battleship/online';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../../../apps/server/src/limits.ts';
import { restore } from '../../../../apps/server/test/support/release-3.ts';
import { knownRooms, nameOn } from '../../src/index.ts';
import { openRoom, RoomBeside, RoomSession } from '../../src/online/index.ts';
import { TINY } from '../device.ts';
import { cutOff, deviceOf, open, server, soon, useServer } from './support.ts';

const servers = useServer();

const offered = ({ actions }) => Object.keys(actions).join(' ');

async function visit(device, address) {
  const room = new RoomSession(device, address);
  onTestFinished(() => room.close());
  await room.until((state) => state.room);
  return Object.assign(room, { device });
}

async function besideGame(device, address) {
  const game = await open(device, address);
  const beside = new RoomBeside(game);
  onTestFinished(() => beside.close());
  return { game, beside };
}

/** The host's session, and then one for each member. */
async function club(...names) {
  const host = deviceOf('');
  const address = unwrap(await openRoom(host, server.url, TINY, { title: 'Club' }));
  const members = await Promise.all(names.map(() => visit(deviceOf(''), address)));
  for (const [index, name] of names.entries()) await members[index].actions.join(name);
  return [await visit(host, address), ...members];
}

async function paired(...two) {
  await Promise.all(two.map((room) => room.actions.play()));
  return two[0].next;
}

test('what is offered follows the chart', async () => {
  const [host, ada, bo] = await club('Ada', 'Bo');
  expect(offered(host)).toBe('join handOver endGame close');
  expect(offered(ada)).toBe('play leave handOver');
  void ada.actions.play();
  expect(offered(ada)).toBe('stop leave handOver');
  await bo.actions.play();
  await open(ada.device, await soon(() => ada.next));
  await soon(() => ada.status === 'playing');
  expect(offered(ada)).toBe('leave handOver');
  const rows = ada.state.room.members;
  const onRows = (room) => rows.map((row) => Object.keys(room.actionsOn(row)).join(' '));
  expect([onRows(host), onRows(ada)]).toEqual([
    ['rename remove', 'rename remove'],
    ['rename', ''],
  ]);

  await ada.actionsOn(rows[0]).rename('Lady');
  expect([nameOn(ada.device), knownRooms(ada.device)]).toMatchObject(['Lady', [{ title: 'Club' }]]);
  await ada.actions.leave();
  expect([offered(ada), knownRooms(ada.device)]).toEqual(['join', []]);
  await host.actionsOn(rows[1]).remove();
  await soon(() => bo.status === 'removed');
  await host.actions.close();
  await soon(() => ada.state.room.isClosed);
  expect([host, ada, bo].map(offered)).toEqual(['handOver endGame', '', '']);
});

test('a wait outlasts a reload, and ends in every tab when one stops it', async () => {
  const [, ada, bo] = await club('Ada', 'Bo');
  void ada.actions.play();
  await ada.until(({ room }) => room.status === 'waiting');
  const tab = await visit(ada.device, ada.address);
  await tab.actions.stop();
  await soon(() => ada.status === 'joined');
  expect([ada.state.isSeeking, tab.status]).toEqual([false, 'joined']);

  void ada.actions.play();
  await ada.until(({ room }) => room.status === 'waiting');
  for (const room of [ada, tab]) room.close();
  const reloaded = await visit(ada.device, ada.address);
  await bo.actions.play();
  expect(await soon(() => reloaded.next)).toEqual(bo.next);
});

test('a stop that finds no network is sent when it is back', async () => {
  const [, ada] = await club('Ada');
  void ada.actions.play();
  await ada.until(({ room }) => room.status === 'waiting');
  const reconnect = cutOff(/stop$/);
  const stopped = ada.actions.stop();
  await soon(() => ada.state.connection === 'reconnecting');
  await soon(() => ada.state.connection === 'live');
  expect([ada.status, ada.state.isSeeking]).toEqual(['joined', false]);
  reconnect();
  await stopped;
  expect(ada.state.room.status).toBe('joined');
});

test('a watcher keeps the way back and goes on waiting, until called to their own game', async () => {
  const [, ada, bo, cy, di] = await club('Ada', 'Bo', 'Cy', 'Di');
  const { id } = await paired(ada, bo);
  void cy.actions.play();
  await cy.until(({ room }) => room.status === 'waiting');
  const watched = cy.enter(id);
  cy.close();
  const { beside } = await besideGame(cy.device, watched);
  expect(beside.address).toMatchObject(cy.address);
  await soon(() => beside.stop);
  await di.actions.play();
  expect(await soon(() => beside.next)).toEqual(di.next);
});

test('a player whose opponent never opens the game is sent back to wait', async () => {
  const [, ada, bo] = await club('Ada', 'Bo');
  const address = await paired(ada, bo);
  for (const room of [ada, bo]) room.close();
  const { game, beside } = await besideGame(ada.device, address);
  const spy = vi.spyOn(LIMITS, 'openingMs', 'get').mockReturnValue(0);
  onTestFinished(() => spy.mockRestore());
  expect(await soon(() => beside.next)).toBe('room');
  expect(game.state.ending).toBe('withdrawn');
});

test("a room's link moves the membership and its game, once", async () => {
  const [, ada, bo] = await club('Ada', 'Bo');
  const game = await paired(ada, bo);
  await open(ada.device, game);
  const link = parseRoomLink(unwrap(await ada.actions.handOver()));
  const phone = await visit(deviceOf(''), link);
  expect(await soon(() => phone.offer)).toEqual({ ok: true, value: { name: 'Ada', host: false } });
  await phone.actions.takeOver();
  expect([phone.offer, phone.next]).toEqual([undefined, game]);
  expect((await open(phone.device, game)).state.you).not.toBe(null);
  await soon(() => ada.state.room.isHandedOver);
  expect([knownRooms(ada.device), knownRooms(phone.device).length]).toEqual([[], 1]);

  const late = await visit(deviceOf(''), link);
  expect((await soon(() => late.offer)).refusal.code).toBe('no-such-handover');
  expect(offered(late)).toBe('join');
});

test("a game's link brings the membership along, and a host keeps their rights", async () => {
  const [host, ada, bo] = await club('Ada', 'Bo');
  const address = await paired(ada, bo);
  const move = async (from, to) => {
    const old = await open(from, address);
    await old.actions.handOver();
    const { game } = await besideGame(to, parseLink(old.handoverLink));
    await (await soon(() => game.actions.takeOver))();
  };
  const phone = deviceOf('');
  await move(ada.device, phone);
  await soon(() => knownRooms(phone)[0]?.title === 'Club');
  expect((await visit(phone, ada.address)).state.room.you).toBe('Ada');

  const [{ token }] = knownRooms(host.device);
  await move(bo.device, host.device);
  await soon(() => knownRooms(host.device).some((room) => room.token !== token));
  const { room } = (await visit(host.device, host.address)).state;
  expect(room).toMatchObject({ isHost: true, you: 'Bo' });
});

test('what release 3 stored of a room leads back to its member and its host', async () => {
  const store = await servers.store();
  const { id, games } = await restore(store);
  const address = { server: (await servers.start({ store })).url, id };
  const rooms = ['Di', 'host'].map((name) => {
    const device = deviceOf('');
    const place = `"server":"${address.server}","id":"${id}","token":"${hash('sha256', name)}"`;
    device.storage.write('rooms', `[{${place},"title":"Class 3B","isListed":true}]`);
    return visit(device, knownRooms(device)[0]);
  });
  const [di, host] = await Promise.all(rooms);
  expect([di.state.room.game, offered(di)]).toEqual([games.unopened, 'leave handOver']);
  expect((await open(di.device, di.enter(games.unopened))).state.you).not.toBe(null);
  expect(offered(host)).toBe('join handOver endGame close');
});
