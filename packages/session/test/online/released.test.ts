// The database and one player's seats, as release 3 left them.
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { call, gameOf, outcomeOf } from '../../../../apps/server/test/support/api.ts';
import { query, STORES } from '../../../../apps/server/test/support/servers.ts';
import { isListed, seatSchema } from '../../src/index.ts';
import { refreshSeats } from '../../src/online/index.ts';
import { at, FLEET } from '../device.ts';
import { deviceOf, open, useServer } from './support.ts';

const servers = useServer();
const TOKENS = [undefined, ...['1', '2', '3'].map((digit) => digit.repeat(22))];
const FIXTURES = new URL('../../../../apps/server/test/fixtures/release-3/', import.meta.url);
const fixture = (name) => readFileSync(new URL(name, FIXTURES), 'utf8');

describe.each(STORES)('on %s', (kind) => {
  const games = JSON.parse(fixture(`games-${kind}.json`));
  const restored = async () => {
    const store = await servers.store(kind);
    await query(store, fixture(`games-${kind}.sql`));
    // The fixture's games must not expire.
    return servers.start({ store, keepDays: 36_500 });
  };

  test('every game has the state, the clock and the save that it had, and goes on', async () => {
    const server = await restored();
    const named = (name) => gameOf(server, games[name].id, TOKENS);
    for (const [name, { state, hasClock, save }] of Object.entries(games)) {
      const now = await named(name).state(1);
      expect(now, name).toMatchObject(state);
      expect(now.secondsLeft !== null, name).toBe(hasClock);
      if (save) expect((await call(`${named(name).path}/save`)).body, name).toEqual(save);
    }
    expect(await named('handedOver').state(2)).toMatchObject({ you: null, handedOver: true });
    expect((await named('handedOver').state(3)).you).toBe(2);
    expect((await named('offered').post(1, 'rematch')).body.id).toBe(games.offeredRematch.id);
    expect((await named('offeredRematch').state(1)).secondsLeft).not.toBeNull();
    expect(outcomeOf(await named('declined').post(2, 'rematch'))).toEqual([200, undefined]);
    expect((await named('declined').state(1)).rematchStatus).toBe('waiting');
  });

  test('the seats keep their place in the list, their drafts, marks and unsent moves', async () => {
    const { url } = await restored();
    const ada = deviceOf('Ada');
    const addressOf = (name) => ({ server: url, id: games[name].id });
    const seated = Object.keys(games).filter((name) => games[name].seat);
    for (const name of seated)
      ada.seats.write(
        v.parse(seatSchema, { ...games[name].seat, server: url, updated: Date.now() }),
      );
    const list = () =>
      seated.flatMap((name) => {
        const seat = ada.seats.read(addressOf(name));
        return isListed(seat) ? [`${name}: ${seat.status}${seat.outbox ? ', unsent' : ''}`] : [];
      });
    const unchanged = ['inviting: inviting', 'wonOnTime: won', 'offered: over'];
    expect(list()).toEqual([
      ...unchanged,
      'unsentFleet: placing, unsent',
      'unsentShot: yourTurn, unsent',
      'marked: yourTurn',
    ]);
    await refreshSeats(ada);
    expect(list()).toEqual([
      ...unchanged,
      'unsentFleet: waiting',
      'unsentShot: lost',
      'marked: yourTurn',
    ]);

    const [drafted, placed, fired, marked] = await Promise.all(
      ['inviting', 'unsentFleet', 'unsentShot', 'marked'].map((name) => open(ada, addressOf(name))),
    );
    expect(drafted.view.own.ships).toMatchObject(FLEET.slice(0, 1));
    expect(placed.view.own.ships).toMatchObject(FLEET);
    expect(fired.view).toMatchObject({ shots: [{ at: at(1, 1) }], ending: 'resigned' });
    expect(marked.turn.marked).toEqual([at(1, 1)]);
  });
});
