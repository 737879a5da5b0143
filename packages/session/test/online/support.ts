// Devices in memory, and the real server in this process.
import { unwrap } from '@battleship/engine';
import { afterAll, beforeAll, onTestFinished, vi } from 'vitest';
import { Servers } from '../../../../apps/server/test/support/servers.ts';
import { rememberName } from '../../src/index.ts';
import { invite, OnlineSession, SeatKeeper } from '../../src/online/index.ts';
import { FLEET, memoryDevice, TINY } from '../device.ts';

export const server = { url: '' };

/** Starts `server` for the tests of one file. */
export function useServer() {
  const servers = new Servers();
  beforeAll(async () => void Object.assign(server, await servers.start()));
  afterAll(() => servers.close());
  return servers;
}

export const soon = (check) => vi.waitUntil(check, { timeout: 60_000, interval: 10 });

export function deviceOf(name) {
  const device = memoryDevice();
  rememberName(device, name);
  return device;
}

export async function open(device, address, options) {
  const keeper = new SeatKeeper(device, address, { ...address, ...options });
  onTestFinished(() => keeper.close());
  await keeper.online.until(({ view }) => view);
  return new OnlineSession(keeper);
}

/** Ada has invited, and Bo has opened her link. */
export async function invited(rules = TINY, options = {}, { url } = server) {
  const [ada, bo] = [deviceOf('Ada'), deviceOf('Bo')];
  const address = unwrap(await invite(ada, url, rules, options));
  const [one, two] = await Promise.all([open(ada, address), open(bo, address)]);
  return { ada, bo, one, two, address };
}

export async function seated(...settings) {
  const game = await invited(...settings);
  await game.two.actions.join();
  await soon(() => game.one.stage === 'placing');
  return game;
}

export function place({ draft }) {
  draft.arrange(FLEET);
  return draft.ready();
}

export async function inBattle(...settings) {
  const game = await seated(...settings);
  await Promise.all([place(game.one), place(game.two)]);
  await soon(() => game.one.turn && game.two.stage === 'playing');
  return game;
}

/** Requests to matching addresses get no further than this device, until the test says so. */
export function cutOff(addresses = /./) {
  const { fetch } = globalThis;
  const spy = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation((url, init) =>
      addresses.test(url) ? Promise.reject(new Error('offline')) : fetch(url, init),
    );
  onTestFinished(() => spy.mockRestore());
  return () => spy.mockRestore();
}
