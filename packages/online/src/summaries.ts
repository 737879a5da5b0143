import { parseRules, unwrap } from '@battleship/engine';
import * as v from 'valibot';
import { Connection } from './connection.ts';
import { MAX_SUMMARIES, type SentSummary, summarySchema } from './protocol.ts';
import type { OnlineResult } from './refusal.ts';
import { type GameSummary, statusOf } from './status.ts';

const answer = v.object({ games: v.array(v.nullable(summarySchema)) });

/** How each game stands, or nothing for one that is gone. Asking makes nobody present. */
export async function summarizeGames(
  server: string,
  seats: readonly { readonly id: string; readonly token?: string }[],
): Promise<OnlineResult<(GameSummary | undefined)[]>> {
  const connection = new Connection(server);
  const summaries: (GameSummary | undefined)[] = [];
  for (let start = 0; start < seats.length; start += MAX_SUMMARIES) {
    const games = seats.slice(start, start + MAX_SUMMARIES).map(({ id, token }) => ({ id, token }));
    const sent = await connection.request({ path: 'summaries', body: { games }, answer });
    if (!sent.ok) return sent;
    summaries.push(...sent.value.games.map((game) => (game ? summaryOf(game) : undefined)));
  }
  return { ok: true, value: summaries };
}

function summaryOf(game: SentSummary): GameSummary {
  return {
    ...statusOf(game, { joined: game.joined, rematch: game.rematch ?? undefined }),
    rules: unwrap(parseRules(game.rules)),
    phase: game.phase,
    turn: game.turn ?? undefined,
    winner: game.winner ?? undefined,
    ready: { 1: game.ready[0], 2: game.ready[1] },
    shots: game.shots,
  };
}
