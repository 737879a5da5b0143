import { makeSave, type Player } from '@battleship/engine';
import { rematchStatusOf } from '@battleship/online/life';
import { MAX_SUMMARIES, parseMove, sentMoveSchema } from '@battleship/online/protocol';
import { Hono } from 'hono';
import * as v from 'valibot';
import { handoverSchema, nameField, rulesField, secretField, turnSecondsField } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import type { RateLimits } from '../rate-limits.ts';
import { Refused } from '../refused.ts';
import {
  type ApiContext,
  answer,
  bodyOf,
  type Env,
  JSON_HEADERS,
  numberIn,
  requireTokenHash,
  tokenHashOf,
  wellFormed,
} from '../request.ts';
import type { Services } from '../services.ts';
import { LOOK_EVERY_MS } from '../waits.ts';
import type { HostedGame } from './hosted-game.ts';
import { stampOf, stateOf, summaryOf } from './state.ts';

const newGameSchema = v.object({
  rules: rulesField,
  name: v.nullish(nameField),
  turnSeconds: turnSecondsField,
});
const joinSchema = v.object({ name: v.nullish(nameField) });
const rematchSchema = v.object({ known: v.nullish(v.string()) });
const summariesSchema = v.object({
  games: v.pipe(
    v.array(v.object({ id: v.string(), token: v.optional(secretField) })),
    v.maxLength(MAX_SUMMARIES),
  ),
});

export function gameRoutes(services: Services, limits: RateLimits): Hono<Env> {
  const { games, rooms, presence, waits, fleets } = services;

  const markPresent = (id: string, player: Player | null, since = Date.now()): void => {
    if (player) presence.extend(id, player, since + LIMITS.presentMs);
  };

  /** The game, and the sender's place in it. */
  const seated = async (c: ApiContext, id: string): Promise<[HostedGame, Player, string]> => {
    const game = await games.open(id);
    const tokenHash = requireTokenHash(c);
    // It may have been taken through another process a moment ago.
    if (!game.record.playerOf(tokenHash)) await game.catchUp();
    const player = game.requirePlayer(tokenHash);
    markPresent(id, player);
    await rooms.attend(game, tokenHash);
    return [game, player, tokenHash];
  };

  const waitForNews = async (
    c: ApiContext,
    game: HostedGame,
    tokenHash: string | undefined,
    after: number,
  ): Promise<void> => {
    const { id, record } = game;
    const stamp = c.req.query('stamp');
    const since = Date.now();
    const isNews = (): boolean => {
      if (record.version > after) return true;
      // Again at each look, since the player may have closed another tab meanwhile.
      markPresent(id, record.playerOf(tokenHash), since);
      // Not at once: two processes may differ on presence, and a client would go to and fro.
      const isDue = stamp !== undefined && Date.now() - since > LOOK_EVERY_MS / 2;
      return isDue && stamp !== stampOf(game, presence, game.msLeft === 0);
    };
    const { outgoing } = c.env;
    await limits.whileWaiting(c, () => waits.until(game, isNews, outgoing, since));
    const you = record.playerOf(tokenHash);
    if (you && outgoing.closed) presence.shorten(id, you, Date.now() + LIMITS.leavingMs);
  };

  return new Hono<Env>()
    .post('/games', async (c) => {
      const tokenHash = requireTokenHash(c);
      const { rules, name = null, turnSeconds } = await bodyOf(c, newGameSchema);
      await limits.countGame(c);
      const start = { names: [name, null] as [string | null, null], turnSeconds };
      const id = await games.create(await fleets.check(rules), tokenHash, start);
      markPresent(id, 1);
      return answer(201, { id });
    })
    .get('/games/:id', async (c) => {
      const after = numberIn(c, 'after');
      const game = await games.open(c.req.param('id'));
      const { record } = game;
      const tokenHash = tokenHashOf(c);
      const isBehind = (): boolean => after === undefined || record.version <= after;
      const mayWait = after !== undefined && c.req.query('wait') !== '0';
      markPresent(game.id, record.playerOf(tokenHash));
      await rooms.attend(game, tokenHash);
      if (mayWait && isBehind()) await waitForNews(c, game, tokenHash, after);
      // Only the store can vouch that there is nothing newer, or that a seat is still free.
      if (!mayWait || isBehind() || record.tokenHashes.length < 2) await game.catchUp();
      return answer(200, stateOf(game, presence, tokenHash, after ?? 0));
    })
    .post('/games/:id/join', async (c) => {
      const game = await games.open(c.req.param('id'));
      const tokenHash = requireTokenHash(c);
      const you = await game.join(tokenHash, (await bodyOf(c, joinSchema, '{}')).name ?? undefined);
      markPresent(game.id, you);
      return answer(200, { you });
    })
    .post('/games/:id/moves', async (c) => {
      const [game, player, tokenHash] = await seated(c, c.req.param('id'));
      const move = await bodyOf(c, sentMoveSchema);
      wellFormed(parseMove(move, player));
      const version = await game.move(tokenHash, move);
      if (game.record.start.offer) await games.answerByMove(game, player, move);
      if (game.record.phase === 'won') await rooms.settleGame(game);
      return answer(200, { version });
    })
    .post('/games/:id/rematch', async (c) => {
      const [game, player] = await seated(c, c.req.param('id'));
      const { known } = await bodyOf(c, rematchSchema, '{}');
      await games.rematch(game, player, known, () => limits.countGame(c));
      if (!game.record.rematch) throw new Refused(400, { code: 'invalid-field', path: 'known' });
      return answer(200, { id: game.record.rematch.id });
    })
    .post('/games/:id/rematch/decline', async (c) => {
      const [game, player] = await seated(c, c.req.param('id'));
      await games.answerRematch(game, player, false, (await bodyOf(c, rematchSchema, '{}')).known);
      return answer(200, { rematchStatus: rematchStatusOf(game.record.life) ?? null });
    })
    .post('/games/:id/handover', async (c) => {
      const [game, , tokenHash] = await seated(c, c.req.param('id'));
      const { code } = await bodyOf(c, handoverSchema);
      await ((await rooms.ofPlayer(game, tokenHash)) ?? game).handOver(tokenHash, code);
      return answer(200, {});
    })
    .post('/games/:id/handover/check', async (c) => {
      const game = await games.open(c.req.param('id'));
      const { code } = await bodyOf(c, handoverSchema);
      await game.catchUp();
      const room = await rooms.ofHandover(game, code);
      if (!(room?.requireHandover(code) ?? game.playerHandingOver(code)))
        throw new Refused(409, { code: 'no-such-handover' });
      return answer(200, {});
    })
    .post('/games/:id/takeover', async (c) => {
      const game = await games.open(c.req.param('id'));
      const tokenHash = requireTokenHash(c);
      const { code } = await bodyOf(c, handoverSchema);
      await rooms.takeOver(game, tokenHash, code);
      const you = await game.takeOver(tokenHash, code);
      markPresent(game.id, you);
      return answer(200, { you });
    })
    .get('/games/:id/save', async (c) => {
      const game = await games.open(c.req.param('id'));
      await game.catchUp();
      if (game.record.phase !== 'won') throw new Refused(409, { code: 'game-not-over' });
      const save = makeSave(game.record.game);
      if (!save.ok) throw new Refused(409, save.refusal);
      return new Response(save.value, { headers: JSON_HEADERS });
    })
    .post('/summaries', async (c) => {
      const asked = (await bodyOf(c, summariesSchema)).games;
      await limits.countRequest(c, Math.floor(asked.length / LIMITS.summariesPerRequest));
      const summaries = [];
      for (const { id, token } of asked) {
        const game = await games.findKept(id);
        summaries.push(game ? summaryOf(game, presence, token) : null);
      }
      return answer(200, { games: summaries });
    });
}
