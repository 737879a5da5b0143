import type { Player } from '@battleship/engine';
import { MAX_SUMMARIES, parseMove, sentMoveSchema, TOKEN } from '@battleship/online/protocol';
import { Hono } from 'hono';
import * as v from 'valibot';
import { answer, JSON_HEADERS } from '../answer.ts';
import { nameField, rulesField, turnSecondsField } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import type { RateLimits } from '../rate-limits.ts';
import { Refused } from '../refused.ts';
import {
  type ApiContext,
  bodyOf,
  type Env,
  hashOf,
  numberIn,
  requireSeat,
  seatOf,
  wellFormed,
} from '../request.ts';
import type { Services } from '../services.ts';
import { LOOK_EVERY_MS } from '../waits.ts';
import type { HostedGame } from './hosted-game.ts';
import { stampOf, stateOf, summaryOf } from './state.ts';

const secret = v.pipe(v.string(), v.regex(TOKEN), v.transform(hashOf));

const newGameSchema = v.object({
  rules: rulesField,
  name: v.nullish(nameField),
  turnSeconds: turnSecondsField,
});
const joinSchema = v.object({ name: v.nullish(nameField) });
const handoverSchema = v.object({ code: secret });
const summariesSchema = v.object({
  games: v.pipe(
    v.array(v.object({ id: v.string(), token: v.optional(secret) })),
    v.maxLength(MAX_SUMMARIES),
  ),
});

export function gameRoutes(services: Services, limits: RateLimits): Hono<Env> {
  const { games, rooms, presence, waits, fleets } = services;

  const attend = (id: string, player: Player | null, since = Date.now()): void => {
    if (player) presence.extend(id, player, since + LIMITS.presentMs);
  };

  /** The game, and the sender's place in it. */
  const seated = async (c: ApiContext, id: string): Promise<[HostedGame, Player, string]> => {
    const game = await games.open(id);
    const seat = requireSeat(c);
    // It may have been taken through another process a moment ago.
    if (!game.record.playerOf(seat)) await game.catchUp();
    const player = game.requirePlayer(seat);
    attend(id, player);
    return [game, player, seat];
  };

  const waitForNews = async (
    c: ApiContext,
    game: HostedGame,
    seat: string | undefined,
    after: number,
  ): Promise<void> => {
    const { id, record } = game;
    const stamp = c.req.query('stamp');
    const since = Date.now();
    const isNews = (): boolean => {
      if (record.version > after) return true;
      const you = record.playerOf(seat);
      // Again at each look, since the player may have closed another tab meanwhile.
      attend(id, you, since);
      // Not at once: two processes may differ on presence, and a client would go to and fro.
      const isDue = stamp !== undefined && Date.now() - since > LOOK_EVERY_MS / 2;
      return isDue && stamp !== stampOf(game, presence, you);
    };
    const { outgoing } = c.env;
    await limits.whileWaiting(c, () => waits.until(game, isNews, outgoing, since));
    const you = record.playerOf(seat);
    if (you && outgoing.closed) presence.shorten(id, you, Date.now() + LIMITS.leavingMs);
  };

  return new Hono<Env>()
    .post('/games', async (c) => {
      const seat = requireSeat(c);
      const { rules, name = null, turnSeconds } = await bodyOf(c, newGameSchema);
      await limits.countGame(c);
      const start = { names: [name, null] as [string | null, null], turnSeconds };
      const id = await games.create(await fleets.check(rules), seat, start);
      attend(id, 1);
      return answer(201, { id });
    })
    .get('/games/:id', async (c) => {
      const after = numberIn(c, 'after');
      const game = await games.open(c.req.param('id'));
      const { record } = game;
      const seat = seatOf(c);
      const isBehind = (): boolean => after === undefined || record.version <= after;
      const mayWait = after !== undefined && c.req.query('wait') !== '0';
      attend(game.id, record.playerOf(seat));
      if (mayWait && isBehind()) await waitForNews(c, game, seat, after);
      // Only the store can vouch that there is nothing newer, or that a seat is still free.
      if (!mayWait || isBehind() || record.seats.length < 2) await game.catchUp();
      return answer(200, stateOf(game, presence, record.playerOf(seat), after ?? 0));
    })
    .post('/games/:id/join', async (c) => {
      const game = await games.open(c.req.param('id'));
      const seat = requireSeat(c);
      const you = await game.join(seat, (await bodyOf(c, joinSchema, '{}')).name ?? undefined);
      attend(game.id, you);
      return answer(200, { you });
    })
    .post('/games/:id/moves', async (c) => {
      const [game, player, seat] = await seated(c, c.req.param('id'));
      const move = await bodyOf(c, sentMoveSchema);
      wellFormed(parseMove(move, player));
      const version = await game.move(seat, move);
      if (game.record.start.offer) await games.answerByMove(game, player, move);
      if (game.record.phase === 'won') await rooms.settleGame(game);
      return answer(200, { version });
    })
    .post('/games/:id/rematch', async (c) => {
      const [game, player] = await seated(c, c.req.param('id'));
      return answer(200, { id: await games.rematch(game, player, () => limits.countGame(c)) });
    })
    .post('/games/:id/rematch/decline', async (c) => {
      const [game, player] = await seated(c, c.req.param('id'));
      await games.answerRematch(game, player, false);
      return answer(200, { rematchStatus: game.record.rematchStatus ?? null });
    })
    .post('/games/:id/handover', async (c) => {
      const [game, , seat] = await seated(c, c.req.param('id'));
      await game.handOver(seat, (await bodyOf(c, handoverSchema)).code);
      return answer(200, {});
    })
    .post('/games/:id/takeover', async (c) => {
      const game = await games.open(c.req.param('id'));
      const you = await game.takeOver(requireSeat(c), (await bodyOf(c, handoverSchema)).code);
      attend(game.id, you);
      return answer(200, { you });
    })
    .get('/games/:id/save', async (c) => {
      const game = await games.open(c.req.param('id'));
      await game.catchUp();
      if (game.record.phase !== 'won') throw new Refused(409, { code: 'game-not-over' });
      const save = game.record.saveFor(numberIn(c, 'version') ?? 2);
      if (!save.ok) throw new Refused(409, save.refusal);
      return new Response(save.value, { headers: JSON_HEADERS });
    })
    .post('/summaries', async (c) => {
      const asked = (await bodyOf(c, summariesSchema)).games;
      await limits.countRequest(c, Math.floor(asked.length / LIMITS.summariesPerRequest));
      const summaries = [];
      for (const { id, token } of asked) {
        const game = await games.find(id);
        const isKept = game && !games.isExpired(game);
        summaries.push(isKept ? summaryOf(game, presence, game.record.playerOf(token)) : null);
      }
      return answer(200, { games: summaries });
    });
}
