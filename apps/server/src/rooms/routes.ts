import { makeCsv } from '@battleship/csv';
import { isMember, rankOf, type SentRoom } from '@battleship/online';
import { Hono } from 'hono';
import * as v from 'valibot';
import { handoverSchema, nameField, rulesField, titleField, turnSecondsField } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import type { RateLimits } from '../rate-limits.ts';
import { Refused } from '../refused.ts';
import {
  type ApiContext,
  answer,
  bodyOf,
  type Env,
  numberIn,
  requireTokenHash,
  tokenHashOf,
} from '../request.ts';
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
const renameSchema = v.object({ name: nameField, to: nameField });
const seekSchema = v.object({ resume: v.optional(v.boolean()) });
const endSchema = v.object({ game: v.string() });

export function roomRoutes(services: Services, limits: RateLimits): Hono<Env> {
  const { games, rooms, presence, waits, fleets } = services;

  const open = (c: ApiContext): Promise<HostedRoom> => rooms.open(c.req.param('id') ?? '');

  /** A request that changes a room. Its answer has the version that shows the change. */
  const changing =
    (change: (room: HostedRoom, c: ApiContext, tokenHash: string) => Promise<unknown>) =>
    async (c: ApiContext): Promise<Response> => {
      const room = await open(c);
      await change(room, c, requireTokenHash(c));
      return answer(200, { version: room.length });
    };

  const asHost = (
    change: (room: HostedRoom, c: ApiContext) => Promise<unknown>,
  ): ReturnType<typeof changing> =>
    changing((room, c, tokenHash) => {
      if (tokenHash !== room.record.host) throw new Refused(403, { code: 'not-the-host' });
      return change(room, c);
    });

  /**
   * Holds the request while the member waits. An open request proves nothing, since a phone that has
   * lost the network closes nothing. So once it is old and there is someone to play, it is answered
   * without a game, and a member who is still there asks again and is paired.
   */
  const seek = async (c: ApiContext, room: HostedRoom, member: Member): Promise<void> => {
    const { id, record } = room;
    const { outgoing } = c.env;
    const { tokenHash } = member;
    const since = Date.now();
    const isHeard = (): boolean => !outgoing.closed && Date.now() < since + LIMITS.heardMs;
    const isWaiting = (): boolean => member.status === 'waiting' && member.tokenHash === tokenHash;
    const choose = (): Member | undefined =>
      opponentFor(record, member, presence.at(id), Date.now() < since + LIMITS.patienceMs);
    const isNews = (): boolean => {
      if (isHeard()) presence.extend(id, member.number, since + LIMITS.heardMs);
      return !isWaiting() || choose() !== undefined;
    };
    try {
      while ((await waits.until(room, isNews, outgoing, since)) && isWaiting() && isHeard())
        await room.pair(member, () => (isHeard() ? choose() : undefined));
    } finally {
      presence.shorten(id, member.number, Date.now());
    }
  };

  return new Hono<Env>()
    .post('/rooms', async (c) => {
      const host = requireTokenHash(c);
      const { rules, title, turnSeconds } = await bodyOf(c, newRoomSchema);
      await limits.countRoom(c);
      const start = { host, rules: await fleets.check(rules), title: title ?? undefined };
      return answer(201, { id: await rooms.create({ ...start, turnSeconds }) });
    })
    .get('/rooms/:id', async (c) => {
      const after = numberIn(c, 'after');
      const room = await open(c);
      if (after === room.length) {
        const isNews = (): boolean => room.length > after;
        await limits.whileWaiting(c, () => waits.until(room, isNews, c.env.outgoing, Date.now()));
      }
      return answer(200, roomFor(room, tokenHashOf(c)));
    })
    .get('/rooms/:id/standings.csv', async (c) => standingsFile(await open(c)))
    .post('/rooms/:id/join', async (c) => {
      const room = await open(c);
      const { name } = await room.join(requireTokenHash(c), (await bodyOf(c, namedSchema)).name);
      return answer(200, { version: room.length, name });
    })
    .post('/rooms/:id/seek', async (c) => {
      const room = await open(c);
      const tokenHash = tokenHashOf(c);
      const member = room.requireMember(tokenHash);
      const { resume } = await bodyOf(c, seekSchema, '{}');
      const before = member.pairing?.game;
      // That game may have ended a moment ago, through another process.
      if (before) await games.catchUp(before).then(() => room.settle([before]));
      if (!resume) await room.wait(tokenHash);
      await limits.whileWaiting(c, () => seek(c, room, member));
      const { pairing, status } = room.requireMember(tokenHash);
      if (!pairing && room.record.isClosed) throw new Refused(409, { code: 'room-closed' });
      return answer(200, { game: pairing?.game ?? null, status });
    })
    .post(
      '/rooms/:id/stop',
      changing((room, _, tokenHash) => room.quit(tokenHash, 'stop')),
    )
    .post(
      '/rooms/:id/leave',
      changing((room, _, tokenHash) => room.quit(tokenHash, 'leave')),
    )
    .post(
      '/rooms/:id/rename',
      changing(async (room, c, tokenHash) => {
        const { name, to } = await bodyOf(c, renameSchema);
        await room.rename(tokenHash, name, to);
      }),
    )
    .post(
      '/rooms/:id/handover',
      changing(async (room, c, tokenHash) =>
        room.handOver(tokenHash, (await bodyOf(c, handoverSchema)).code),
      ),
    )
    .post('/rooms/:id/handover/check', async (c) => {
      const room = await open(c);
      const { from } = room.requireHandover((await bodyOf(c, handoverSchema)).code);
      const { you, host } = roomFor(room, from);
      return answer(200, { name: you, host });
    })
    .post(
      '/rooms/:id/takeover',
      changing(async (room, c, tokenHash) =>
        room.takeOver(tokenHash, (await bodyOf(c, handoverSchema)).code),
      ),
    )
    .post(
      '/rooms/:id/remove',
      asHost(async (room, c) => room.remove((await bodyOf(c, namedSchema)).name)),
    )
    .post(
      '/rooms/:id/end',
      asHost(async (room, c) => {
        const { game } = await bodyOf(c, endSchema);
        if (room.record.games.has(game)) await room.end(game);
        else if ((await games.open(game)).record.start.room !== room.id)
          throw new Refused(404, { code: 'no-such-game' });
      }),
    )
    .post(
      '/rooms/:id/close',
      asHost((room) => room.close()),
    );
}

function roomFor({ start, record, length }: HostedRoom, tokenHash: string | undefined): SentRoom {
  const member = record.memberOf(tokenHash);
  const status = member?.status ?? 'visitor';
  return {
    version: length,
    title: start.title ?? null,
    rules: start.rules,
    turnSeconds: start.turnSeconds ?? null,
    closed: record.isClosed,
    members: record.standings,
    games: [...record.games].map(
      ([
        id,
        {
          members: [one, two],
        },
      ]) => ({ id, names: [one.name, two.name] }),
    ),
    host: tokenHash === record.host,
    you: member && isMember(status) ? member.name : null,
    game: member?.pairing?.game ?? null,
    status,
    handedOver: record.hasHandedOver(tokenHash),
  };
}

function standingsFile({ start, record: { standings } }: HostedRoom): Response {
  const rows = standings.map((row) => [
    row.name,
    row.wins,
    row.losses,
    rankOf(row, standings),
    row.gone,
  ]);
  const columns = ['name', 'wins', 'losses', 'rank', 'gone'];
  const csv = makeCsv([columns, ...rows], { bom: true, lineEnd: 'windows' });
  // Only letters and digits are safe in a file's name on every system.
  const words = start.title?.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const name = `${[...words, 'standings'].join('-')}.csv`;
  const ascii = name
    .normalize('NFKD')
    .replace(/[^\w.-]/g, '')
    .replace(/^-+/, '');
  const headers = {
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': `attachment; filename="${ascii}"; filename*=UTF-8''${encodeURIComponent(name)}`,
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
  };
  return new Response(csv, { headers });
}
