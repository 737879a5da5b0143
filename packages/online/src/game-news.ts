import {
  makeSave,
  parseRules,
  parseSave,
  type Rules,
  screenViewOf,
  unwrap,
  type View,
} from '@battleship/engine';
import * as v from 'valibot';
import type { Connection } from './connection.ts';
import { type GameState, isCounted, stateSchema, WAIT_SECONDS } from './protocol.ts';
import type { OnlineResult } from './refusal.ts';
import { afterEvent, type Knowledge, noKnowledge } from './view.ts';

/** All that the server has told of a game so far. */
export interface GameNews {
  /** With the events of every answer so far. */
  readonly state: GameState;
  readonly rules: Rules;
  readonly known: Knowledge;
  /** Once the game is over: its save, and the view with both fleets. */
  readonly final?: { readonly save: string; readonly view: View };
}

export async function askAfterGame(
  path: string,
  connection: Connection,
  before: GameNews | undefined,
  mayWait: boolean,
): Promise<OnlineResult<GameNews>> {
  const wait = mayWait ? `stamp=${before?.state.stamp}` : 'wait=0';
  const answer = await connection.request({
    path: before ? `${path}?after=${before.state.version}&${wait}` : path,
    answer: stateSchema,
    heldMs: before && mayWait ? WAIT_SECONDS * 1000 : 0,
  });
  if (!answer.ok) return answer;
  const state = answer.value;
  // A store that was put back from a backup has other events, and another seat sees other ships.
  if (before && (state.version < before.state.version || state.you !== before.state.you))
    return askAfterGame(path, connection, undefined, false);

  const news = newsOf(state, before);
  const hasSave = isCounted(state.ending) && news.known.ready[1] && news.known.ready[2];
  return hasSave && !news.final ? withSave(path, connection, news) : { ok: true, value: news };
}

/** A state that was kept as JSON. Its clock and who was present are out of date, and left out. */
export function recallNews(text: string | undefined): GameNews | undefined {
  const kept = v.safeParse(v.pipe(v.string(), v.parseJson(), stateSchema), text);
  return kept.success ? newsOf({ ...kept.output, secondsLeft: null, present: [] }) : undefined;
}

function newsOf(state: GameState, before?: GameNews): GameNews {
  const rules = before?.rules ?? unwrap(parseRules(state.rules));
  const known = state.events.reduce(afterEvent, before?.known ?? noKnowledge(rules));
  const events = [...(before?.state.events ?? []), ...state.events];
  return { state: { ...state, events }, rules, known, final: before?.final };
}

async function withSave(
  path: string,
  connection: Connection,
  news: GameNews,
): Promise<OnlineResult<GameNews>> {
  const answer = await connection.request({
    path: `${path}/save`,
    answer: v.looseObject({ shots: v.array(v.unknown()) }),
  });
  const game = answer.ok ? parseSave(JSON.stringify(answer.value)) : answer;
  if (!game.ok) return game;
  const view = screenViewOf(game.value, news.state.you ?? 1);
  return { ok: true, value: { ...news, final: { save: unwrap(makeSave(game.value)), view } } };
}
