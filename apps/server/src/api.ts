import { makeRules, makeSave, type Player, PRESETS, parseRules, phaseOf } from '@battleship/engine';
import { newGameSchema, parseMove, sentMoveSchema } from '@battleship/online/protocol';
import { type Context, Hono } from 'hono';
import { FleetChecker } from './fit.ts';
import type { Games } from './games.ts';
import type { HostedGame } from './hosted-game.ts';
import { RateLimits } from './rate-limits.ts';
import { Refused } from './refused.ts';
import {
  addressOf,
  bodyOf,
  checkDeclaredSize,
  type Env,
  requireSeat,
  seatOf,
  wellFormed,
} from './request.ts';
import type { Store } from './store/store.ts';
import type { Waits } from './waits.ts';

export interface ApiOptions {
  readonly trustProxy: boolean;
  readonly rateLimit: boolean;
}

const JSON_HEADERS = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' } as const;

/** The routes below `api/`. */
export function apiFor(store: Store, games: Games, waits: Waits, options: ApiOptions): Hono<Env> {
  const limits = new RateLimits();
  const fleets = new FleetChecker();
  const address = (c: Context<Env>): string | undefined =>
    options.rateLimit ? addressOf(c, options.trustProxy) : undefined;

  return new Hono<Env>()
    .use(async (c, next) => {
      await limits.countRequest(address(c));
      checkDeclaredSize(c);
      await next();
    })
    .get('/health', async () => {
      await store.ping();
      return answer(200, { store: 'ok' });
    })
    .post('/games', async (c) => {
      const seat = requireSeat(c);
      const given = (await bodyOf(c, newGameSchema)).rules;
      const rules = typeof given === 'string' ? PRESETS[given] : wellFormed(parseRules(given));
      await limits.countGame(address(c));
      const refusal = await fleets.check(rules);
      if (refusal) throw new Refused(400, refusal);
      return answer(201, { id: await games.create(makeRules(rules), [seat]) });
    })
    .get('/games/:id', async (c) => {
      const query = c.req.query('after');
      if (query !== undefined && !/^\d{1,15}$/.test(query)) {
        throw new Refused(400, { code: 'invalid-field', path: 'after' });
      }
      const after = Number(query ?? 0);
      const game = await games.open(c.req.param('id'));
      const mayWait = query !== undefined && c.req.query('wait') !== '0';
      if (mayWait && game.record.version <= after) {
        await limits.whileWaiting(address(c), () => waits.forEvent(game, after, c.env.outgoing));
      }
      // Only the store can vouch that there is nothing newer.
      if (!mayWait || game.record.version <= after) await game.catchUp();
      return answer(200, game.record.stateFor(await game.playerOf(seatOf(c)), after));
    })
    .post('/games/:id/join', async (c) => {
      const game = await games.open(c.req.param('id'));
      return answer(200, { you: await game.join(requireSeat(c)) });
    })
    .post('/games/:id/moves', async (c) => {
      const game = await games.open(c.req.param('id'));
      const player = await requirePlayer(c, game);
      const move = await bodyOf(c, sentMoveSchema);
      wellFormed(parseMove(move, player));
      return answer(200, { version: await game.move(player, move) });
    })
    .post('/games/:id/rematch', async (c) => {
      const game = await games.open(c.req.param('id'));
      const id = await game.rematch(await requirePlayer(c, game), async (seats) => {
        await limits.countGame(address(c));
        return games.create(game.record.rules, seats);
      });
      return answer(200, { id });
    })
    .get('/games/:id/save', async (c) => {
      const game = await games.open(c.req.param('id'));
      await game.catchUp();
      if (phaseOf(game.record.game) !== 'won') throw new Refused(409, { code: 'game-not-over' });
      const save = makeSave(game.record.game);
      if (!save.ok) throw new Refused(409, save.refusal);
      return new Response(save.value, { headers: JSON_HEADERS });
    })
    .all('*', () => {
      throw new Refused(404, { code: 'no-such-route' });
    });
}

export function refusalAnswer({ status, refusal }: Refused): Response {
  return answer(
    status,
    { refusal },
    {
      ...(status === 401 && { 'WWW-Authenticate': 'Bearer' }),
      ...(status === 503 && { 'Retry-After': '1' }),
      ...(refusal.code === 'too-many-requests' && { 'Retry-After': `${refusal.seconds}` }),
    },
  );
}

function answer(status: number, body: object, headers?: Record<string, string>): Response {
  return new Response(JSON.stringify(body), { status, headers: { ...JSON_HEADERS, ...headers } });
}

async function requirePlayer(c: Context<Env>, game: HostedGame): Promise<Player> {
  const player = await game.playerOf(requireSeat(c));
  if (!player) throw new Refused(403, { code: 'no-seat' });
  return player;
}
