import { endingOf, unwrap, winnerOf } from '@battleship/engine';
import { parseLink } from '@battleship/online';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { RateLimits } from '../../../../apps/server/src/rate-limits.ts';
import { tooManyRequests } from '../../../../apps/server/src/refused.ts';
import { Uptime } from '../../../../apps/server/src/uptime.ts';
import { byUrgency, callOf, callsIn, isListed, nameOn, rememberName } from '../../src/index.ts';
import { invite, refreshSeats } from '../../src/online/index.ts';
import { at, FLEET, SALVO, TINY } from '../device.ts';
import {
  cutOff,
  deviceOf,
  inBattle,
  invited,
  open,
  place,
  seated,
  server,
  soon,
  useServer,
} from './support.ts';

const servers = useServer();
afterEach(() => vi.restoreAllMocks());

const listOn = ({ seats }) =>
  seats
    .all()
    .filter(isListed)
    .sort(byUrgency)
    .map(({ status, ending, outbox, rematch }) =>
      [status, ending, outbox && 'unsent', rematch].filter(Boolean).join(' '),
    );
const callsOn = ({ seats }) => callsIn(seats.all()).map(({ call }) => call);
const offered = ({ actions }) => Object.keys(actions);
const runOutOfTime = () => vi.spyOn(Uptime.prototype, 'msLeft').mockReturnValue(0);

test('a name is remembered if a server would take it, and a blank one is none', () => {
  const device = deviceOf('  Ada ');
  expect([rememberName(device, 'A\x1bda'), nameOn(device)]).toEqual([false, 'Ada']);
  expect([rememberName(device, ' '), nameOn(device)]).toEqual([true, undefined]);
});

test('opening a link takes no seat and stores none, nor does losing the race for it', async () => {
  const { bo, two, address } = await invited();
  const cy = deviceOf('Cy');
  const { join } = (await open(cy, address)).actions;
  expect([offered(two), two.draft, listOn(bo)]).toEqual([['join'], undefined, []]);
  expect(offered(await open(cy, address, { onlyWatches: true }))).toEqual([]);
  await two.actions.join();
  expect(await join()).toEqual({ code: 'seat-taken' });
  expect([listOn(bo), listOn(cy)]).toEqual([['placing'], []]);
});

test('a draft with its undo, and the marks of a salvo, outlast the session', async () => {
  const { ada, one, two, address } = await seated(SALVO);
  one.draft.arrange(FLEET);
  one.draft.clear();
  one.close();
  const placing = await open(ada, address);
  placing.draft.undo();
  await Promise.all([placing.draft.ready(), place(two)]);
  await soon(() => placing.turn);
  placing.turn.toggle(at(1, 1));
  placing.close();
  expect((await open(ada, address)).turn.marked).toEqual([at(1, 1)]);
  const watcher = await open(ada, address, { onlyWatches: true });
  expect([watcher.view.own.ships, listOn(ada)]).toEqual([[], ['yourTurn']]);
});

describe('with no network', () => {
  test('a shot is shown as unsent, and is sent later even if the game is off the list', async () => {
    const { ada, one, two, address } = await inBattle();
    const reconnect = cutOff(/moves$/);
    const fired = one.turn.fire([at(0, 0)]);
    expect([one.turn, one.unsent]).toEqual([
      undefined,
      [{ type: 'fire', player: 1, at: at(0, 0) }],
    ]);
    expect(offered(one)).toEqual(['resign', 'handOver']);
    one.close();
    expect([await fired, listOn(ada)]).toEqual([undefined, ['yourTurn unsent']]);
    ada.seats.write({ ...ada.seats.read(address), unlisted: true });
    reconnect();
    await refreshSeats(ada);
    await soon(() => two.turn);
    expect([two.view.shots.length, callOf(two.standing), listOn(ada)]).toEqual([1, 'yourTurn', []]);
    await open(ada, address);
    expect(listOn(ada)).toEqual(['waiting']);
  });

  test('withdrawing is no loss, though the friend has joined meanwhile', async () => {
    const { ada, bo, one, two } = await invited();
    const reconnect = cutOff(/moves$/);
    void one.actions.withdraw();
    one.close();
    await two.actions.join();
    reconnect();
    await refreshSeats(ada);
    await soon(() => two.stage === 'over');
    expect([listOn(ada), two.state.ending]).toEqual([['calledOff withdrawn'], 'withdrawn']);
    for (const { seats } of [ada, bo]) expect(seats.keepResult).not.toHaveBeenCalled();
  });

  test('a resignation waits behind an earlier shot, and is offered only once', async () => {
    const { one } = await inBattle();
    const reconnect = cutOff(/moves$/);
    const fired = one.turn.fire([at(0, 0)]);
    await soon(() => one.state.connection === 'reconnecting');
    reconnect();
    const resigned = one.actions.resign();
    expect(offered(one)).toEqual([]);
    expect(await Promise.all([fired, resigned])).toEqual([undefined, undefined]);
    expect([one.view.shots.length, one.state.ending]).toEqual([1, 'resigned']);
  });

  test('a claim is kept', async () => {
    const { bo, two } = await inBattle(TINY, { turnSeconds: 600 });
    runOutOfTime();
    await soon(() => two.actions.claim);
    const reconnect = cutOff(/moves$/);
    void two.actions.claim();
    two.close();
    reconnect();
    await refreshSeats(bo);
    expect(listOn(bo)).toEqual(['won timeout']);
  });

  test("a second tab shows the first tab's shot in place of firing another", async () => {
    const { ada, one, two, address } = await inBattle();
    const second = await open(ada, address);
    const reconnect = cutOff(/moves$/);
    void one.turn.fire([at(0, 0)]);
    one.close();
    expect(await second.turn.fire([at(1, 1)])).toEqual({ code: 'move-pending' });
    expect(second.targets).toEqual([at(0, 0)]);
    reconnect();
    await soon(() => two.turn && listOn(ada)[0] === 'waiting');
    expect(two.view.shots).toMatchObject([{ at: at(0, 0) }]);
  });

  test('a reload shows the boards as they were, and a shot can be fired', async () => {
    const { ada, one, two, address } = await inBattle();
    await one.turn.fire([at(0, 0)]);
    await soon(() => two.turn);
    await two.turn.fire([at(1, 1)]);
    await soon(() => one.turn);
    one.close();
    const reconnect = cutOff();
    const again = await open(ada, address);
    expect([again.state.connection, again.view]).toEqual(['reconnecting', one.view]);
    const fired = again.turn.fire([at(0, 1)]);
    reconnect();
    expect([await fired, again.view.shots.length]).toEqual([undefined, 3]);
  });

  test('nobody is out of time while the server cannot say so', async () => {
    vi.useFakeTimers({
      toFake: ['Date', 'setTimeout', 'clearTimeout'],
      shouldAdvanceTime: true,
      advanceTimeDelta: 2,
    });
    onTestFinished(() => vi.useRealTimers());
    const own = await servers.start();
    const { two } = await inBattle(TINY, { turnSeconds: 60 }, own);
    await own.close();
    await soon(() => two.state.connection === 'reconnecting');
    vi.advanceTimersByTime(61_000);
    expect(two.state.deadline).toBeLessThan(Date.now());
    expect([two.state.isTimeUp, two.actions.claim]).toEqual([false, undefined]);
  });
});

describe('a rematch', () => {
  test('that was offered while one was away stays listed, and so does its refusal', async () => {
    const { ada, bo, one, two, address } = await inBattle();
    one.close();
    await two.actions.resign();
    await two.actions.askRematch();
    two.close();
    await refreshSeats(ada);
    await refreshSeats(ada);
    expect([listOn(ada), listOn(bo)]).toEqual([['won resigned offered'], ['lost resigned asked']]);
    expect([callsOn(ada), callsOn(bo)]).toEqual([['offered'], []]);

    await (await open(ada, address)).actions.declineRematch();
    await refreshSeats(bo);
    expect([listOn(ada), listOn(bo)]).toEqual([[], ['lost resigned declined']]);
    expect([offered(await open(bo, address)), listOn(bo)]).toEqual([['askRematch'], []]);
    expect(ada.seats.keepResult).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({ opponent: 'Bo' }),
      expect.anything(),
      1,
    );
  });

  test('that is asked for again and accepted seats both, also an asker who has left', async () => {
    const { ada, bo, one, two } = await inBattle();
    for (const action of ['resign', 'askRematch', 'takeBackRematch', 'askRematch'])
      await one.actions[action]();
    one.close();
    await soon(() => two.actions.acceptRematch && two.state.rematch.id === one.state.rematch.id);
    await two.actions.acceptRematch();
    await soon(() => two.next);
    await refreshSeats(ada);
    expect(listOn(ada)).toEqual(['placing']);
    const next = await Promise.all([open(ada, two.next), open(bo, two.next)]);
    expect(next.map(({ seating, stage }) => [seating.you, stage])).toEqual([
      [2, 'placing'],
      [1, 'placing'],
    ]);
  });

  test('is refused at once where an address has made too many games', async () => {
    const { one } = await inBattle();
    await one.actions.resign();
    vi.spyOn(RateLimits.prototype, 'countGame').mockRejectedValue(tooManyRequests(1800));
    expect(await one.actions.askRematch()).toEqual({ code: 'too-many-requests', seconds: 1800 });
    expect([one.state.connection, offered(one)]).toEqual(['live', ['askRematch']]);
  });
});

describe('a handover', () => {
  test('moves a seat once, and its link then offers nothing', async () => {
    const { one } = await inBattle();
    await one.actions.handOver();
    const link = parseLink(one.handoverLink);
    const [phone, late] = [deviceOf(''), deviceOf('')];
    const [moved, slow] = [await open(phone, link), await open(late, link)];
    await soon(() => moved.actions.takeOver && slow.actions.takeOver);
    await moved.actions.takeOver();
    await soon(() => one.state.isHandedOver);
    expect([one.turn, one.view.own.ships, offered(one)]).toEqual([undefined, [], []]);
    expect([moved.view.own.ships.length, listOn(phone)]).toEqual([2, ['yourTurn']]);
    expect(await slow.actions.takeOver()).toEqual({ code: 'no-such-handover' });

    const later = await open(late, link);
    await soon(() => later.handover === 'spent');
    expect([offered(slow), offered(later), listOn(late)]).toEqual([[], [], []]);
  });

  test('is explained on an old device that was closed, which is not invited to its own game', async () => {
    const { ada, one, address } = await invited();
    await one.actions.handOver();
    one.close();
    const phone = await open(deviceOf(''), parseLink(one.handoverLink));
    await soon(() => phone.actions.takeOver);
    await phone.actions.takeOver();
    await refreshSeats(ada);
    expect([listOn(ada), callsOn(ada)]).toEqual([['moved'], []]);
    for (const _ of ['first', 'second']) {
      const old = await open(ada, address);
      expect([old.state.isHandedOver, offered(old), listOn(ada)]).toEqual([true, [], []]);
    }
  });
});

test('a win on time in placing is listed and kept by both', async () => {
  const { ada, bo, one, two } = await seated(TINY, { turnSeconds: 600 });
  await place(one);
  for (const session of [one, two]) session.close();
  runOutOfTime();
  await refreshSeats(ada);
  expect([listOn(ada), callsOn(ada)]).toEqual([['mayClaim'], ['mayClaim']]);
  await (await open(ada, one.address)).actions.claim();
  await refreshSeats(bo);
  expect(listOn(bo)).toEqual(['lost timeout']);
  for (const { seats } of [ada, bo]) {
    const [[, game]] = seats.keepResult.mock.calls;
    expect([winnerOf(game), endingOf(game)]).toEqual([1, 'timeout']);
  }
});

test.each([1, null])(
  "a later server's ending, with the winner %s, shows that the game is over",
  async (winner) => {
    const { ada, one, address } = await inBattle();
    one.close();
    const { fetch } = globalThis;
    const later = { phase: 'won', turn: null, winner, ending: 'flooded' };
    const events = [{ type: 'flood' }, { type: 'resign', player: 2, reason: 'flooded' }];
    vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, init) => {
      const body = await (await fetch(url, init)).json();
      if (body.games) return Response.json({ games: [{ ...body.games[0], ...later }] });
      return Response.json({ ...body, ...later, events: [...body.events, ...events] });
    });
    await refreshSeats(ada);
    expect(listOn(ada)).toEqual(['over unknown']);
    const session = await open(ada, address);
    expect([session.stage, session.turn, offered(session)]).toEqual([
      'over',
      undefined,
      ['askRematch'],
    ]);
    expect([ada.seats.keepResult.mock.calls, listOn(ada)]).toEqual([[], []]);
  },
);

test('the list has the games that need the player first, the least time first', async () => {
  const ada = deviceOf('Ada');
  for (const turnSeconds of ['unjoined', undefined, 3600, 600]) {
    const address = unwrap(
      await invite(ada, server.url, TINY, { turnSeconds: Number(turnSeconds) || undefined }),
    );
    if (turnSeconds !== 'unjoined')
      await (await open(deviceOf(`Bo ${turnSeconds}`), address)).actions.join();
  }
  await refreshSeats(ada);
  const opponents = ada.seats
    .all()
    .sort(byUrgency)
    .map(({ opponent }) => opponent);
  expect(opponents).toEqual(['Bo 600', 'Bo 3600', 'Bo undefined', undefined]);
  const write = vi.spyOn(ada.seats, 'write');
  await refreshSeats(ada);
  expect(write).not.toHaveBeenCalled();
});

test('a game that the server no longer has is marked, and an unreachable server is reported', async () => {
  const { ada, one, address } = await seated();
  one.close();
  ada.seats.write({ ...ada.seats.read(address), id: 'x'.repeat(22) });
  expect(await refreshSeats(ada)).toBeUndefined();
  expect(listOn(ada)).toEqual(['placing', 'gone']);
  cutOff(/summaries$/);
  expect(await refreshSeats(ada)).toEqual({ code: 'unreachable' });
});
