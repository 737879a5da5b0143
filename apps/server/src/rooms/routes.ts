import type { SentRoom } from '@battleship/online';
import { WAIT_SECONDS } from '@battleship/online/protocol';
import { stringify } from 'csv-stringify/sync';
import { Hono } from 'hono';
import * as v from 'valibot';
import { answer } from '../answer.ts';
import { nameField, rulesField, titleField, turnSecondsField } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import type { RateLimits } from '../rate-limits.ts';
import { Refused } from '../refused.ts';
import { type ApiContext, bodyOf, type Env, numberIn, requireSeat, seatOf } from '../request.ts';
import type { Services } from '../services.ts';
import type { HostedRoom } from './hosted-room.ts';
import { opponentFor } from './pairing.ts';
import type { Member } from './record.ts';

const newRoomSchema = v.object({
  rules: rulesField,
  title: v.nullish(titleField),
  turnSeconds: turnSecondsField,
});
const namedSchema = v.object({ name: nameField });

const CSV_HEADERS = {
  'Content-Type': 'text/csv; charset=utf-8',
  'Content-Disposition': 'attachment; filename="standings.csv"',
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
} as const;

export function roomRoutes(services: Services, limits: RateLimits): Hono<Env> {
  const { games, rooms, presence, waits, fleets } = services;

  const openAsHost = async (c: ApiContext, id: string): Promise<HostedRoom> => {
    const room = await rooms.open(id);
    if (requireSeat(c) !== room.start.host) throw new Refused(403, { code: 'not-the-host' });
    return room;
  };

  /** Waits until the member has a game. They can be paired only for as long as this takes. */
  const seek = async (c: ApiContext, room: HostedRoom, member: Member): Promise<void> => {
    const { id, record } = room;
    const since = Date.now();
    const choose = (): Member | undefined =>
      opponentFor(record, member, presence.at(id), Date.now() < since + LIMITS.patienceMs);
    const isOver = (): boolean => Boolean(member.game) || member.isRemoved || record.isClosed;
    const isNews = (): boolean => {
      presence.extend(id, member.number, since + WAIT_SECONDS * 1000);
      return isOver() || choose() !== undefined;
    };
    try {
      while ((await waits.until(room, isNews, c.env.outgoing, since)) && !isOver())
        await room.pair(member, () => (c.env.outgoing.closed ? undefined : choose()));
    } finally {
      presence.shorten(id, member.number, Date.now());
    }
  };

  return new Hono<Env>()
    .post('/rooms', async (c) => {
      const host = requireSeat(c);
      const { rules, title, turnSeconds } = await bodyOf(c, newRoomSchema);
      await limits.countRoom(c);
      const start = { host, rules: await fleets.check(rules), title: title ?? undefined };
      return answer(201, { id: await rooms.create({ ...start, turnSeconds }) });
    })
    .get('/rooms/:id', async (c) => {
      const after = numberIn(c, 'after');
      const room = await rooms.open(c.req.param('id'));
      if (after === room.length) {
        const isNews = (): boolean => room.length > after;
        await limits.whileWaiting(c, () => waits.until(room, isNews, c.env.outgoing, Date.now()));
      }
      return answer(200, roomFor(room, seatOf(c)));
    })
    .get('/rooms/:id/standings.csv', async (c) => {
      const { standings } = (await rooms.open(c.req.param('id'))).record;
      const csv = stringify(standings, {
        columns: ['name', 'wins', 'losses'],
        header: true,
        bom: true,
        escape_formulas: true,
        // Where a spreadsheet splits at semicolons, a formula could hide behind one.
        quoted_match: /;/,
        record_delimiter: 'windows',
      });
      return new Response(csv, { headers: CSV_HEADERS });
    })
    .post('/rooms/:id/join', async (c) => {
      const room = await rooms.open(c.req.param('id'));
      const { name } = await room.join(requireSeat(c), (await bodyOf(c, namedSchema)).name);
      return answer(200, { version: room.length, name });
    })
    .post('/rooms/:id/seek', async (c) => {
      const room = await rooms.open(c.req.param('id'));
      const member = room.requireMember(seatOf(c) ?? '');
      if (member.game) {
        // It may have ended a moment ago, through another process.
        await (await games.find(member.game))?.catchUp();
        await room.settle(member.game ? [member.game] : []);
      }
      await limits.whileWaiting(c, () => seek(c, room, member));
      room.requireMember(member.seat);
      if (!member.game && room.record.isClosed) throw new Refused(409, { code: 'room-closed' });
      return answer(200, { game: member.game ?? null });
    })
    .post('/rooms/:id/remove', async (c) => {
      const room = await openAsHost(c, c.req.param('id'));
      await room.remove((await bodyOf(c, namedSchema)).name);
      return answer(200, { version: room.length });
    })
    .post('/rooms/:id/close', async (c) => {
      const room = await openAsHost(c, c.req.param('id'));
      await room.close();
      return answer(200, { version: room.length });
    });
}

function roomFor({ start, record, length }: HostedRoom, seat: string | undefined): SentRoom {
  const member = record.memberOf(seat);
  const you = member?.isRemoved ? undefined : member;
  return {
    version: length,
    title: start.title ?? null,
    rules: start.rules,
    turnSeconds: start.turnSeconds ?? null,
    closed: record.isClosed,
    members: record.standings,
    games: [...record.games].map(([id, [one, two]]) => ({ id, names: [one.name, two.name] })),
    host: seat === start.host,
    you: you?.name ?? null,
    game: you?.game ?? null,
  };
}
