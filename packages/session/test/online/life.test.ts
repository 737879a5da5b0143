// Every transition of the chart, reached by its generated path, on the real server and two sessions.
import { PLAYERS } from '@battleship/engine';
import { newToken, parseLink } from '@battleship/online';
import { lifeAfter, lifeMachine, newLife, stageOf } from '@battleship/online/life';
import { afterEach, expect, test, vi } from 'vitest';
import { getShortestPaths } from 'xstate/graph';
import { Games } from '../../../../apps/server/src/games/games.ts';
import { Uptime } from '../../../../apps/server/src/uptime.ts';
import { at, TINY } from '../device.ts';
import { deviceOf, invited, open, place, soon, useServer } from './support.ts';

useServer();
afterEach(() => vi.restoreAllMocks());

const ENDING_MOVES = ['withdraw', 'resign', 'claim'];
const REMATCH = ['askRematch', 'acceptRematch', 'declineRematch', 'takeBackRematch'];
const EVENTS = [
  ...'join propose accept fleetsPlaced fire lastShipSunk callOff remove takeOver'
    .split(' ')
    .map((type) => ({ type })),
  ...PLAYERS.flatMap((player) =>
    [...ENDING_MOVES, ...REMATCH, 'handOver'].map((type) => ({ type, player, late: 3 - player })),
  ),
];

/** What Player One and Player Two are offered in each state, written without the chart. */
const OFFERED = {
  inviting: ['withdraw handOver', 'join'],
  proposed: ['withdraw handOver', 'withdraw handOver'],
  placing: ['withdraw resign handOver', 'withdraw resign handOver'],
  noShotYet: ['withdraw resign handOver', 'withdraw resign handOver'],
  underFire: ['resign handOver', 'resign handOver'],
  noOffer: ['askRematch', 'askRematch'],
  askedByOne: ['takeBackRematch', 'acceptRematch declineRematch'],
  askedByTwo: ['acceptRematch declineRematch', 'takeBackRematch'],
  declined: ['askRematch', 'askRematch'],
  takenBack: ['askRematch', 'askRematch'],
  accepted: ['openRematch', 'openRematch'],
};

const nameOf = ({ value }) => (typeof value === 'string' ? value : Object.values(value)[0]);
const labelOf = ({ type, player }) => (player ? `${type} by ${player}` : type);

/** Nobody holds the second seat of an invitation, and Player One has the first turn. */
const isPossible = (life, { type, player }) =>
  life.can({ type, player, late: 3 - player }) &&
  !(nameOf(life) === 'inviting' && player === 2) &&
  !(nameOf(life) === 'noShotYet' && type === 'claim' && player === 1);

/** No path goes on from such an end, since it may leave nobody to ask for a rematch. */
const endsBeforePlacing = (life, event) =>
  ['inviting', 'proposed'].includes(life.value) && lifeAfter(life, event).context.ending;

const WALKS = getShortestPaths(lifeMachine, {
  events: (life) =>
    EVENTS.filter((event) => isPossible(life, event) && !endsBeforePlacing(life, event)),
  serializeState: nameOf,
}).flatMap(({ state, steps }) =>
  EVENTS.filter((event) => isPossible(state, event)).map((last) => {
    const events = [...steps.slice(1).map(({ event }) => event), last];
    return [events.map(labelOf).join(', '), events, events.reduce(lifeAfter, newLife())];
  }),
);

/** A game between two devices, which does each of the chart's events as people or a room would. */
async function newTable() {
  const opened = vi.spyOn(Games.prototype, 'open');
  const game = await invited(TINY, { turnSeconds: 600 });
  const sessions = { 1: game.one, 2: game.two };
  const hosted = () => opened.mock.contexts[0].open(sessions[1].address.id);
  const act = async (session, action) => {
    await soon(() => session.actions[action]);
    expect(await session.actions[action]()).toBeUndefined();
  };
  const fire = async (player, cell) => {
    await soon(() => sessions[player].turn);
    await sessions[player].turn.fire([cell ?? at(1, sessions[player].view.enemy.shots.length)]);
  };
  let link;
  const handOver = async (player) => {
    await act(sessions[player], 'handOver');
    link = parseLink(sessions[player].handoverLink);
  };
  const drivers = {
    join: () => act(game.two, 'join'),
    async propose() {
      for (const action of ['join', 'resign', 'askRematch']) await act(game.two, action);
      const next = { ...game.address, id: game.two.state.rematch.id };
      for (const [player, before] of [
        [1, game.two],
        [2, game.one],
      ]) {
        const { device, seat } = before.keeper;
        sessions[player] = await open({ ...device, tokenFor: () => seat.token }, next);
      }
    },
    accept: () => act(game.one, 'acceptRematch'),
    fleetsPlaced: () => Promise.all(PLAYERS.map((player) => place(sessions[player]))),
    fire: () => fire(1, at(0, 0)),
    async lastShipSunk() {
      if (sessions[1].view.shots.length === 0) await drivers.fire();
      for (const cell of [at(0, 1), at(2, 3)]) await fire(2).then(() => fire(1, cell));
    },
    callOff: async () => (await hosted()).end(1, 'withdrawn'),
    remove: async () => (await hosted()).end(1, 'removed'),
    handOver,
    async takeOver() {
      if (!link) await handOver(1);
      sessions[1] = await open(deviceOf(''), link);
      await act(sessions[1], 'takeOver');
    },
    async claim(player) {
      if (sessions[player].draft) await place(sessions[player]);
      else if (player === 2 && sessions[1].view.turn === 2) await fire(2);
      vi.spyOn(Uptime.prototype, 'msLeft').mockReturnValue(0);
      sessions[player].keeper.online.refresh();
      await act(sessions[player], 'claim');
    },
    // No session offers this before both have agreed to play, but a program may send it.
    resign: (player) => sessions[player].resign(),
  };
  const happen = ({ type, player }) => drivers[type]?.(player) ?? act(sessions[player], type);
  return { sessions, hosted, happen, handOver };
}

test('the walks reach every state', () => {
  expect(new Set(WALKS.map(([, , life]) => nameOf(life)))).toEqual(new Set(Object.keys(OFFERED)));
  expect(WALKS).toHaveLength(64);
});

test.each(WALKS)('%s', async (_, events, life) => {
  const { sessions, hosted, happen, handOver } = await newTable();
  for (const [index, event] of events.entries()) {
    await happen(event);
    // A link can be made only before the end, though it may be used after it.
    if (index === 0 && events.length > 2 && events.at(-1).type === 'takeOver') await handOver(1);
  }
  const game = await hosted();
  expect([game.record.life.value, game.record.life.context]).toEqual([life.value, life.context]);

  const offered =
    game.record.tokenHashes.length === 1 && life.context.ending ? ['', ''] : OFFERED[nameOf(life)];
  for (const player of PLAYERS) {
    const session = sessions[player];
    session.keeper.online.refresh();
    await expect
      .poll(() => [session.stage, session.state.ending, Object.keys(session.actions).join(' ')], {
        interval: 10,
        timeout: 60_000,
      })
      .toEqual([stageOf(life), life.context.ending, offered[player - 1]]);
  }

  for (const [index, tokenHash] of game.record.tokenHashes.entries())
    for (const type of ENDING_MOVES.filter((type) => !life.can({ type, player: index + 1 })))
      await expect(game.move(tokenHash, { id: newToken(), type })).rejects.toMatchObject({
        status: 409,
      });
});
