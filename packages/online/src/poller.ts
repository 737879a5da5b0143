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
import { type GameState, stateSchema, WAIT_SECONDS } from './protocol.ts';
import type { OnlineResult } from './refusal.ts';
import { afterEvent, type Knowledge, noKnowledge } from './view.ts';

const BACKGROUND_POLL_MS = 5000;

/** All that the server has told so far. */
export interface Heard {
  readonly state: GameState;
  readonly rules: Rules;
  readonly known: Knowledge;
  /** Once the game is over: its save, and the view with both fleets. */
  readonly ending?: { readonly save: string; readonly view: View };
}

/** Asks for a game's events over and over, by long polling, and reports each answer or failure. */
export class Poller {
  readonly #connection: Connection;
  readonly #path: string;
  #heard: Heard | undefined;
  #isStopped = false;
  #isRestarted = false;
  inBackground = false;

  constructor(connection: Connection, path: string) {
    this.#connection = connection;
    this.#path = path;
  }

  async run(report: (news: OnlineResult<Heard>) => void): Promise<void> {
    for (let failures = 0; !this.#isStopped; ) {
      // After any doubt, ask for everything: that is answered at once, and the store may have changed.
      if (failures > 0 || this.#isRestarted) this.#heard = undefined;
      this.#isRestarted = false;
      const news = await this.#ask(!this.inBackground);
      if (this.#isRestarted) continue;
      if (news.ok) this.#heard = news.value;
      report(news);
      if (this.#isRestarted) continue;
      failures = news.ok ? 0 : failures + 1;
      if (!news.ok) await this.#connection.backOff(news.refusal, failures);
      else if (this.inBackground) await this.#connection.pause(BACKGROUND_POLL_MS);
    }
  }

  /** Drops the request or pause under way, and asks again. */
  restart(): void {
    this.#isRestarted = true;
    this.#connection.interrupt();
  }

  stop(): void {
    this.#isStopped = true;
    this.restart();
  }

  async #ask(mayWait: boolean): Promise<OnlineResult<Heard>> {
    const before = this.#heard;
    const query = before ? `?after=${before.state.version}${mayWait ? '' : '&wait=0'}` : '';
    const answer = await this.#connection.request({
      path: this.#path + query,
      answer: stateSchema,
      heldMs: before && mayWait ? WAIT_SECONDS * 1000 : 0,
    });
    if (!answer.ok) return answer;
    const state = answer.value;
    if (before && state.version < before.state.version) {
      // The store has been put back from a backup, and its word counts.
      this.#heard = undefined;
      return this.#ask(false);
    }
    const rules = before?.rules ?? unwrap(parseRules(state.rules));
    const known = state.events.reduce(afterEvent, before?.known ?? noKnowledge(rules));
    const heard = { state, rules, known, ending: before?.ending };
    const hasSave = state.phase === 'won' && known.ready[1] && known.ready[2];
    return hasSave && !heard.ending ? this.#withEnding(heard) : { ok: true, value: heard };
  }

  async #withEnding(heard: Heard): Promise<OnlineResult<Heard>> {
    const path = `${this.#path}/save`;
    const answer = await this.#connection.request({
      path,
      answer: v.looseObject({ shots: v.array(v.unknown()) }),
    });
    const game = answer.ok ? parseSave(JSON.stringify(answer.value)) : answer;
    if (!game.ok) return game;
    const view = screenViewOf(game.value, heard.state.you ?? 1);
    return { ok: true, value: { ...heard, ending: { save: unwrap(makeSave(game.value)), view } } };
  }
}
