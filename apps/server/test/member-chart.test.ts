// Walks every arrow of a member's chart against the real server.
import { memberMachine, newToken, statusAfter } from '@battleship/online';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { getShortestPaths } from 'xstate/graph';
import { LIMITS } from '../src/limits.ts';
import { createdRoom, resign } from './support/api.ts';
import { useClock } from './support/clock.ts';
import { Servers } from './support/servers.ts';

const servers = new Servers();
afterAll(() => servers.close());

const statusOf = ({ value }) => value.member ?? value;
/** XState lists only the events that lead to another state. */
const EVENTS = [...memberMachine.events, 'rename', 'handOver'];

/** Every event in every state, whether or not the chart allows it there, after a path that leads to that state. */
const walks = getShortestPaths(memberMachine).flatMap(({ state, steps }) => {
  const path = steps.slice(1).map(({ event }) => event.type);
  return EVENTS.map((last) => ({ path, from: statusOf(state), last }));
});

/** What only the server does, in a state in which nothing can make it try. */
const isOutOfReach = ({ from, last }) =>
  ['pair', 'lapse', 'finish', 'open'].includes(last) &&
  !statusAfter(from, last) &&
  from !== 'playing';

/** A room in which one person goes through the chart, and a rival plays the other side. */
async function stage(server, clock) {
  const room = await createdRoom(server, ['Rival']);
  let [device, name, game] = ['Ada', 'Ada'];
  const state = () => room.state(device);
  const events = {
    join: () => room.post(device, 'join', { name }),
    async wait() {
      const { version } = await state();
      const leaving = new AbortController();
      const headers = { authorization: `Bearer ${room.tokenOf(device)}` };
      const init = { method: 'POST', headers, signal: leaving.signal };
      const seek = fetch(`${room.path}/seek`, init).catch(() => {});
      const isWaiting = (await state()).status === 'waiting';
      if (!isWaiting) await Promise.race([seek, room.state(device, `?after=${version}`)]);
      leaving.abort();
    },
    stop: () => room.post(device, 'stop'),
    leave: () => room.post(device, 'leave'),
    remove: () => room.post('host', 'remove', { name }),
    async rename() {
      const { status } = await room.post(device, 'rename', { name, to: 'Lady' });
      if (status === 200) name = 'Lady';
      return status === 200;
    },
    async handOver() {
      const code = newToken();
      await room.post(device, 'handover', { code });
      const { status } = await room.post('Phone', 'takeover', { code });
      if (status === 200) device = 'Phone';
      return status === 200;
    },
    async pair() {
      if (!game) game = await room.pair(device, 'Rival');
    },
    open: () => game.state(1),
    finish: () => game.move(2, resign),
    async lapse() {
      clock.run(LIMITS.openingMs / 1000 + 1);
      await game.state(0, '?after=1');
    },
  };
  return { events, state };
}

test('the server goes where the chart does, and nowhere else', async () => {
  const clock = useClock();
  const server = await servers.start();
  onTestFinished(() => server.close());
  const walked = walks.filter((walk) => !isOutOfReach(walk));
  expect([walks.length, walked.length]).toEqual([77, 57]);
  for (const { path, from, last } of walked) {
    const { events, state } = await stage(server, clock);
    for (const event of path) await events[event]();
    const where = [...path, last].join(' ');
    expect((await state()).status, where).toBe(from);
    const wasTaken = await events[last]();
    const to = statusAfter(from, last);
    if (typeof wasTaken === 'boolean') expect(wasTaken, where).toBe(to !== undefined);
    const { status, game } = await state();
    expect([status, game !== null], where).toEqual([
      to ?? from,
      ['paired', 'playing'].includes(status),
    ]);
  }
});
