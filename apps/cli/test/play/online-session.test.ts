// The session's online half, which needs a real server to be tested against.
import { unwrap } from '@battleship/engine';
import { Locale, WORDS } from '@battleship/messages';
import {
  describeCall,
  describeClock,
  describePresence,
  describeSeat,
} from '@battleship/messages/online';
import { parseLink } from '@battleship/online';
import { isListed, knownRooms, nameOn, rememberName } from '@battleship/session';
import {
  invite,
  OnlineSession,
  openRoom,
  RoomSession,
  refreshSeats,
  SeatKeeper,
} from '@battleship/session/online';
import { at, FLEET, memoryDevice, SALVO, TINY } from '@battleship/session/test';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { appFor } from './in-memory.ts';
import { serve } from './server.ts';

const english = new Locale('en', WORDS.en);

let server: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  server = await serve();
});
afterAll(() => server.stop());

const soon = (check) => vi.waitUntil(check, { timeout: 60_000, interval: 5 });
const listOn = ({ seats }) =>
  seats
    .all()
    .filter(isListed)
    .map((seat) => describeSeat(english, seat).join(', '));

function deviceOf(name) {
  const device = memoryDevice();
  rememberName(device, name);
  return device;
}

async function open(device, address, options) {
  const keeper = new SeatKeeper(device, address, options);
  onTestFinished(() => keeper.close());
  await keeper.online.until(({ view }) => view);
  return new OnlineSession(keeper);
}

async function seated(rules = TINY, options = {}) {
  const [ada, bo] = [deviceOf('Ada'), deviceOf('Bo')];
  const address = unwrap(await invite(ada, server.url, rules, options));
  const [one, two] = await Promise.all([open(ada, address), open(bo, address)]);
  await two.keeper.join();
  return { ada, bo, one, two, address };
}

async function inBattle(rules, options) {
  const game = await seated(rules, options);
  for (const { draft } of [game.one, game.two]) {
    draft.arrange(FLEET);
    await draft.ready();
  }
  await soon(() => game.one.turn);
  return game;
}

/** Moves get no further than this device, until the test says so. */
function withoutMoves() {
  const { fetch } = globalThis;
  const spy = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation((url, init) =>
      url.endsWith('/moves') ? Promise.reject(new Error('offline')) : fetch(url, init),
    );
  onTestFinished(() => spy.mockRestore());
  return () => spy.mockRestore();
}

test('a name is remembered if a server would take it, and a blank one is none', () => {
  const device = deviceOf('  Ada ');
  expect([rememberName(device, 'A\x1bda'), nameOn(device)]).toEqual([false, 'Ada']);
  expect([rememberName(device, ' '), nameOn(device)]).toEqual([true, undefined]);
});

test('opening a link takes no seat and stores none, nor does losing the race for it', async () => {
  const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map(deviceOf);
  const address = unwrap(await invite(ada, server.url, TINY));
  const [two, three] = await Promise.all([open(bo, address), open(cy, address)]);
  expect([two.canJoin, two.draft, listOn(bo)]).toEqual([true, undefined, []]);
  await two.keeper.join();
  expect(await three.keeper.join()).toEqual({ code: 'seat-taken' });
  expect([listOn(bo), listOn(cy)]).toEqual([['Place your fleet'], []]);
  expect(describePresence(english, two)).toEqual([expect.stringMatching(/^Ada is/)]);
});

test('a draft with its undo, and the marks of a salvo, outlast the session', async () => {
  const { ada, one, two, address } = await seated(SALVO);
  one.draft.arrange(FLEET);
  one.draft.clear();
  one.close();
  const placing = await open(ada, address);
  placing.draft.undo();
  two.draft.arrange(FLEET);
  await Promise.all([placing.draft.ready(), two.draft.ready()]);
  await soon(() => placing.turn);
  placing.turn.toggle(at(1, 1));
  placing.close();
  expect((await open(ada, address)).turn.marked).toEqual([at(1, 1)]);
  const watcher = await open(ada, address, { onlyWatches: true });
  expect([watcher.view.own.ships, listOn(ada)]).toEqual([[], ['Your turn']]);
});

test('a shot made while disconnected is shown as unsent, and the list sends it later', async () => {
  const { ada, one, two } = await inBattle();
  const reconnect = withoutMoves();
  const fired = one.turn.fire([at(0, 0)]);
  expect([one.turn, one.unsent]).toEqual([undefined, [{ type: 'fire', player: 1, at: at(0, 0) }]]);
  one.close();
  expect([await fired, listOn(ada)]).toEqual([undefined, ['Your turn, a move is not sent yet']]);
  reconnect();
  await refreshSeats(ada);
  expect(listOn(ada)).toEqual(['Waiting for your opponent']);
  await soon(() => two.turn);
  expect([two.view.shots.length, describeCall(english, two)]).toEqual([1, 'Your turn']);
});

test('a game that ended while one was away stays listed, with its offer, until it is seen', async () => {
  const { ada, bo, one, two, address } = await inBattle();
  one.close();
  await two.resign();
  await two.rematch();
  await soon(() => two.rematchState === 'asked');
  await refreshSeats(ada);
  await refreshSeats(ada);
  expect([listOn(ada), listOn(bo)]).toEqual([
    ['You won, rematch offered'],
    ['Finished, rematch asked for'],
  ]);

  const back = await open(ada, address);
  await back.declineRematch();
  await soon(() => two.rematchState === 'declined');
  expect([listOn(ada), listOn(bo), two.next, two.canRematch]).toEqual([[], [], undefined, false]);
  expect(ada.seats.keepSave).toHaveBeenCalledExactlyOnceWith(
    expect.objectContaining({ opponent: 'Bo' }),
    back.save,
    1,
  );
});

test('an accepted rematch seats both, also an asker who has left', async () => {
  const { ada, bo, one, two } = await inBattle();
  await one.resign();
  await one.rematch();
  await soon(() => two.call === 'rematch' && one.rematchState === 'asked');
  one.close();
  await two.rematch();
  await soon(() => two.next);
  await refreshSeats(ada);
  expect(listOn(ada)).toEqual(['Place your fleet']);
  const next = await Promise.all([open(ada, two.next), open(bo, two.next)]);
  expect(next.map(({ seating }) => seating.you)).toEqual([2, 1]);
});

test('an invitation is withdrawn, and nobody has resigned', async () => {
  const ada = deviceOf('Ada');
  const address = unwrap(await invite(ada, server.url, TINY));
  const one = await open(ada, address);
  expect(one.canWithdraw).toBe(true);
  await one.resign();
  const { seating, view, canJoin } = await open(deviceOf('Bo'), address);
  expect([english.outcome(seating, view), canJoin]).toEqual([
    'The invitation was withdrawn.',
    false,
  ]);
  expect([listOn(ada), one.canRematch]).toEqual([[], false]);
});

test('a seat moves to another device once, and leaves the first', async () => {
  const { ada, one } = await inBattle();
  const link = parseLink(unwrap(await one.handOver()));
  const [phone, late] = [deviceOf(''), deviceOf('')];
  const moved = await open(phone, link);
  await moved.keeper.takeOver(link.handover);
  await soon(() => one.isHandedOver);
  expect([one.turn, one.view.own.ships, listOn(ada)]).toEqual([undefined, [], []]);
  expect([moved.view.own.ships.length, listOn(phone)]).toEqual([2, ['Your turn']]);
  expect(await (await open(late, link)).keeper.takeOver(link.handover)).toEqual({
    code: 'no-such-handover',
  });
  expect(listOn(late)).toEqual([]);
});

test('a win is claimed once the time is up, and the reason is told and saved', async () => {
  const { one, two } = await inBattle(TINY, { turnSeconds: 5 });
  const { deadline } = one.state;
  expect(describeClock(english, one.state, deadline - 4000)).toBe('Time left: 0:04');
  expect(describeClock(english, one.state, deadline)).toContain('Your time is up.');
  await soon(() => two.state.mayClaim);
  expect(await two.claim()).toBeUndefined();
  expect(english.outcome(two.seating, two.view)).toBe('Ada ran out of time. You win!');
  expect(JSON.parse(two.save).reason).toBe('timeout');
});

test('a device keeps its place in a room, and its seat in the games there', async () => {
  const [host, ada, bo] = ['', '', ''].map(deviceOf);
  const address = unwrap(await openRoom(host, server.url, TINY, { title: 'Club' }));
  const visit = (device) => {
    const room = new RoomSession(device, address);
    onTestFinished(() => room.close());
    return room;
  };
  const rooms = [visit(ada), visit(bo)];
  await Promise.all([rooms[0].join('Ada'), rooms[1].join('Bo')]);
  const [game] = (await Promise.all(rooms.map((room) => room.play()))).map(unwrap);
  const session = await open(ada, game);
  await session.resign();
  expect([session.room, session.canRematch, nameOn(ada)]).toEqual([address, false, 'Ada']);

  const again = await Promise.all(
    [host, ada].map((device) => visit(device).until(({ room }) => room)),
  );
  expect(again.map(({ room }) => [room.isHost, room.you])).toEqual([
    [true, undefined],
    [false, 'Ada'],
  ]);
  expect(knownRooms(bo)).toMatchObject([{ ...address, title: 'Club' }]);
});

test('a game that the server no longer has is marked, and an unreachable server is reported', async () => {
  const { ada, one, address } = await seated();
  one.close();
  const seat = ada.seats.read(address);
  ada.seats.write({ ...seat, id: 'x'.repeat(22) });
  expect(await refreshSeats(ada)).toBeUndefined();
  expect(listOn(ada)).toEqual(['Place your fleet', 'No longer on the server']);
  vi.spyOn(globalThis, 'fetch').mockRejectedValueOnce(new Error('offline'));
  onTestFinished(() => vi.restoreAllMocks());
  expect(await refreshSeats({ ...ada, seats: { all: () => [seat] } })).toEqual({
    code: 'unreachable',
  });
});

test('the list is refreshed from a server that gives no summaries', async () => {
  const { ada, one, two } = await inBattle();
  one.close();
  await two.resign();
  const refused = Response.json({ refusal: { code: 'no-such-route' } }, { status: 404 });
  const { fetch } = globalThis;
  vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, init) =>
    url.endsWith('/summaries') ? refused : fetch(url, init),
  );
  onTestFinished(() => vi.restoreAllMocks());
  expect([await refreshSeats(ada), listOn(ada)]).toEqual([undefined, ['You won']]);
});

describe('in the terminal', () => {
  /** Presses keys, and waits for what the server has to say. */
  function shownFor(device, session, arrival) {
    const { press } = appFor(device, { session, ...arrival });
    return async (keys, text) => {
      await press(...keys);
      await soon(async () => (await press()).includes(text));
      return press();
    };
  }

  test('a visitor may watch in place of joining, and the host may withdraw', async () => {
    const [ada, bo] = [deviceOf('Ada'), deviceOf('Bo')];
    const address = unwrap(await invite(ada, server.url, TINY));
    const host = shownFor(ada, await open(ada, address));
    const visitor = shownFor(bo, await open(bo, address));
    expect(await visitor([], 'Ada invites you')).toContain('Your name: Bo_');
    expect(await visitor(['escape'], 'Nobody has joined yet.')).toContain('+ join');
    await host(['ctrl-r', 'enter'], 'The invitation was withdrawn.');
    expect(await visitor([], 'The invitation was withdrawn.')).not.toMatch(/resigned|join|rematch/);
  });

  test('the link that moves a seat fits 80×24 with its code, and asks before it does', async () => {
    const { ada, one } = await inBattle();
    const first = shownFor(ada, one);
    const screen = await first(['>'], 'Continue on another device');
    expect(screen).toContain('█');
    const link = parseLink(screen.split('\n').slice(1, 3).join(''));
    const laptop = deviceOf('');
    const second = shownFor(laptop, await open(laptop, link), link);
    await second([], 'Continue this game on this device?');
    await second(['enter'], 'Your turn');
    await first(['escape'], 'Your seat has moved');
  });

  test('an unsent shot is shown, and a rematch is declined', async () => {
    const { ada, bo, one, two } = await inBattle();
    const [first, second] = [shownFor(ada, one), shownFor(bo, two)];
    const reconnect = withoutMoves();
    expect(await first([...'b2', 'enter'], 'Your move is not sent yet.')).toContain('[+]');
    reconnect();
    await second([], 'Ada: B2 miss');
    await second(['ctrl-r', 'enter'], 'You resigned.');
    await second(['+'], 'Waiting for an answer');
    await first([], '- decline');
    await first(['-'], 'was declined');
    expect(await second([], 'The rematch was declined.')).not.toContain('+ rematch');
  });
});
