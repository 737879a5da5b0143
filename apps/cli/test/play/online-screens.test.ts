// The terminal's online screens and their words, on sessions in this process.
import { unwrap } from '@battleship/engine';
import { describeClock, describeSeat } from '@battleship/messages/online';
import { parseLink } from '@battleship/online';
import { invite } from '@battleship/session/online';
import { at, TINY } from '@battleship/session/test';
import { expect, test } from 'vitest';
import {
  cutOff,
  deviceOf,
  inBattle,
  invited,
  open,
  seated,
  server,
  soon,
  useServer,
} from '../../../../packages/session/test/online/support.ts';
import { TerminalLocale } from '../../src/play/locale.ts';
import { appFor } from './in-memory.ts';

useServer();
const english = new TerminalLocale('en');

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
  const { ada, bo, one, two } = await invited();
  const [host, visitor] = [shownFor(ada, one), shownFor(bo, two)];
  expect(await visitor([], 'Ada invites you')).toContain('Your name: Bo_');
  expect(await visitor(['escape'], 'Nobody has joined yet.')).toContain('+ join');
  await host(['ctrl-r', 'enter'], 'The invitation was withdrawn.');
  expect(await visitor([], 'The invitation was withdrawn.')).not.toMatch(/resigned|join|rematch/);
});

test('either player may call a game off before the first shot, and nobody wins', async () => {
  const { ada, bo, one, two } = await inBattle();
  const [first, second] = [shownFor(ada, one), shownFor(bo, two)];
  await second(['-'], 'Call the game off?');
  await second(['enter'], 'called off');
  expect(await first([], 'The game was called off, and counts for nobody.')).not.toMatch(
    /win|resigned/,
  );
});

test('the link that moves a seat fits 80×24 with its code, asks first, and works once', async () => {
  const { ada, one } = await inBattle();
  const first = shownFor(ada, one);
  const screen = await first(['>'], 'Continue on another device');
  expect(screen).toContain('█');
  const link = parseLink(screen.split('\n').slice(1, 3).join(''));
  const [laptop, late] = [deviceOf(''), deviceOf('')];
  const second = shownFor(laptop, await open(laptop, link), link);
  await second([], 'Continue this game on this device?');
  await second(['enter'], 'Your turn');
  await first(['escape'], 'Your seat has moved');
  const third = shownFor(late, await open(late, link), link);
  expect(await third([], 'This link has been used')).not.toMatch(/continue/i);
});

test('an unsent shot is shown, and a rematch is declined and asked for again', async () => {
  const { ada, bo, one, two } = await inBattle();
  const [first, second] = [shownFor(ada, one), shownFor(bo, two)];
  const reconnect = cutOff(/moves$/);
  expect(await first([...'b2', 'enter'], 'Your move is not sent yet.')).toContain('[+]');
  reconnect();
  await second([], 'Ada: B2 miss');
  await second(['ctrl-r', 'enter'], 'You resigned.');
  await second(['+'], 'Waiting for an answer');
  await first([], '- decline');
  await first(['-'], 'was declined');
  await second([], 'The rematch was declined.');
  await second(['+'], 'Waiting for an answer');
  await first([], '+ accept rematch');
});

test('a turn in another game is told', async () => {
  const { ada, one } = await inBattle();
  await one.turn.fire([at(0, 0)]);
  const other = unwrap(await invite(ada, server.url, TINY));
  await (await open(deviceOf('Cy'), other)).actions.join();
  await shownFor(ada, one)([], 'In another game: Place your fleet');
});

test('a clock says that time is up only once the server has', async () => {
  const { state } = (await seated(TINY, { turnSeconds: 600 })).one;
  const shown = (change, ms) =>
    describeClock(english, { ...state, ...change }, state.deadline + ms);
  expect([shown({}, -4000), shown({}, 1), shown({ connection: 'reconnecting' }, 1)]).toEqual([
    'Time left: 0:04',
    'Time left: 0:00',
    undefined,
  ]);
  expect(shown({ isTimeUp: true, view: { turn: 1 } }, 1)).toContain('Your time is up.');
  expect(shown({ isTimeUp: true, mayClaim: true }, 1)).toBe('Your opponent is out of time.');
});

test.each([
  [{ status: 'yourTurn', deadline: 65_000 }, 'Your turn · Time left: 1:05'],
  [{ status: 'mayClaim', deadline: 0 }, 'You can claim the win'],
  [{ status: 'won', ending: 'timeout', opponent: 'Bo' }, 'You won · Bo ran out of time'],
  [{ status: 'lost', ending: 'removed' }, 'You lost · The host removed you from the room'],
  [
    { status: 'lost', ending: 'sunk', rematch: 'declined' },
    'You lost · all ships sunk · rematch declined',
  ],
  [{ status: 'over', ending: 'unknown' }, 'Finished'],
])('a row for %j reads %s', (seat, text) => {
  expect(describeSeat(english, seat, 0).join(' · ')).toBe(text);
});
