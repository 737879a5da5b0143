import type { Move, Player, Ship, View } from '@battleship/engine';
import { type ApiRequest, Connection, isWorthRetrying } from './connection.ts';
import { draftAfter } from './draft.ts';
import { type GameAddress, newToken } from './link.ts';
import { type Heard, Poller } from './poller.ts';
import { createdSchema, joinedSchema, makeMove, movedSchema } from './protocol.ts';
import type { OnlineRefusal, OnlineResult } from './refusal.ts';
import { viewFrom } from './view.ts';

/** If the server has taken a request and its event takes longer than this, the poll is dead. */
const ECHO_MS = 1500;

/** A game on a server, as one person knows it now. */
export interface OnlineState {
  /** `closed` is for good: after `close`, or with a `refusal` such as `no-such-game`. */
  readonly connection: 'connecting' | 'live' | 'reconnecting' | 'closed';
  /** Why the last attempt failed, unless the connection is live. */
  readonly refusal?: OnlineRefusal;
  /** Absent until the server has answered once. */
  readonly view?: View;
  /** Null for someone who only watches. */
  readonly you: Player | null;
  /** Whether Player Two's seat is taken. */
  readonly joined: boolean;
  /** The game as a save. It arrives with the end, unless a player resigned before play. */
  readonly save?: string;
  /** The next game on the same server, where the same tokens hold each other's seats. */
  readonly rematch?: { readonly id: string; readonly by: Player };
}

export interface OnlineOptions extends GameAddress {
  /** From `newToken`. Without one, the game can only be watched. */
  readonly token?: string;
  /** How long a connection may be silent before it is tried again: 10 s unless given. */
  readonly silenceMs?: number;
}

/** Follows a game until `close`, through any loss of the network or the server. It takes no seat. */
export class OnlineGame {
  readonly #path: string;
  readonly #connection: Connection;
  readonly #poller: Poller;
  readonly #listeners = new Set<(state: OnlineState) => void>();
  #state: OnlineState = { connection: 'connecting', you: null, joined: false };
  #heard: Heard | undefined;
  #draft: readonly Ship[] = [];
  /** The view from which a move is on its way. */
  #sentFrom: View | undefined;

  constructor({ server, id, token, silenceMs }: OnlineOptions) {
    this.#path = `games/${encodeURIComponent(id)}`;
    this.#connection = new Connection(server, token, silenceMs);
    this.#poller = new Poller(new Connection(server, token, silenceMs), this.#path);
    void this.#poller.run((news) => (news.ok ? this.#hear(news.value) : this.#fail(news.refusal)));
  }

  get state(): OnlineState {
    return this.#state;
  }

  /** Calls `listener` on every change. Gives the function that stops this. */
  subscribe(listener: (state: OnlineState) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The first state that passes `test`, or the closed one. */
  until(test: (state: OnlineState) => unknown): Promise<OnlineState> {
    return new Promise((resolve) => {
      const check = (state: OnlineState): void => {
        if (state.connection !== 'closed' && !test(state)) return;
        stop();
        resolve(state);
      };
      const stop = this.subscribe(check);
      check(this.#state);
    });
  }

  /** Takes Player Two's seat, or says why not. */
  async join(): Promise<OnlineRefusal | undefined> {
    const joined = await this.#post({ path: 'join', body: {}, answer: joinedSchema });
    return joined.ok ? this.#echo(({ you }) => you) : joined.refusal;
  }

  /**
   * Makes one of the engine's moves, and settles once the view shows it or with why it is refused.
   * A placement stays on this device until `ready`.
   */
  async send(given: Move): Promise<OnlineRefusal | undefined> {
    const { player, type } = given;
    const heard = this.#heard;
    const { view } = this.#state;
    if (heard?.state.you !== player) return { code: 'no-seat' };
    // A move can be shown long before its answer comes, and is then pending no more.
    const isPending = this.#sentFrom && view && isSameMoment(this.#sentFrom, view);
    if (isPending && type !== 'resign') return { code: 'move-pending' };
    const move: Move = type === 'ready' ? { type: 'fleet', player, ships: this.#draft } : given;
    // Every attempt carries the same id, so that the server takes the move once.
    const body = makeMove(move, newToken());
    if (!body) return this.#place(heard, move);

    this.#sentFrom = view;
    const moved = await this.#post({ path: 'moves', body, answer: movedSchema });
    if (moved.ok) await this.#echo(() => (this.#heard?.state.version ?? 0) >= moved.value.version);
    if (this.#sentFrom === view) this.#sentFrom = undefined;
    return moved.ok ? undefined : moved.refusal;
  }

  /** The ID of the next game, which is the same whoever asks first. */
  async rematch(): Promise<OnlineResult<string>> {
    const next = await this.#post({ path: 'rematch', body: {}, answer: createdSchema });
    return next.ok ? { ok: true, value: next.value.id } : next;
  }

  /** Asks again at once: for when the network has come or gone, or the device has woken. */
  refresh(): void {
    this.#poller.restart();
    this.#connection.interrupt();
  }

  /** In the background it holds no connection, of which a browser has six, and asks every 5 s. */
  setBackground(inBackground: boolean): void {
    this.#poller.inBackground = inBackground;
    this.#poller.restart();
  }

  close(): void {
    this.#close(undefined);
  }

  #place(heard: Heard, move: Move): OnlineRefusal | undefined {
    if (heard.state.phase !== 'placement' || heard.known.ships) return { code: 'wrong-phase' };
    const draft = draftAfter(heard.rules, this.#draft, move);
    if (!draft.ok) return draft.refusal;
    this.#draft = draft.value;
    this.#update({ view: viewFrom(heard.state, heard.known, this.#draft) });
    return undefined;
  }

  /** Tries until the server answers, or the game is closed. */
  async #post<T>({ path, ...request }: ApiRequest<T>): Promise<OnlineResult<T>> {
    for (let failures = 0; this.#state.connection !== 'closed'; failures++) {
      const answer = await this.#connection.request({ ...request, path: `${this.#path}/${path}` });
      if (answer.ok || !isWorthRetrying(answer.refusal)) return answer;
      if (!this.#fail(answer.refusal)) break;
      this.#poller.restart();
      await this.#connection.backOff(answer.refusal, failures);
    }
    return { ok: false, refusal: this.#state.refusal ?? { code: 'unreachable' } };
  }

  /** Waits until the state shows what the server has just taken. */
  async #echo(isShown: (state: OnlineState) => unknown): Promise<undefined> {
    const timer = setTimeout(() => this.#poller.restart(), ECHO_MS);
    await this.until(isShown);
    clearTimeout(timer);
  }

  #hear(heard: Heard): void {
    const before = this.#heard;
    const { state, known, ending } = heard;
    const isNews = known !== before?.known || state.you !== before.state.you;
    this.#heard = heard;
    if (!isNews && this.#state.connection === 'live') return;
    this.#update({
      connection: 'live',
      refusal: undefined,
      view: isNews ? (ending?.view ?? viewFrom(state, known, this.#draft)) : this.#state.view,
      you: state.you,
      joined: known.joined,
      save: ending?.save,
      rematch: known.rematch,
    });
  }

  /** Gives whether the game is still followed. */
  #fail(refusal: OnlineRefusal): boolean {
    if (isWorthRetrying(refusal)) this.#update({ connection: 'reconnecting', refusal });
    else this.#close(refusal);
    return this.#state.connection !== 'closed';
  }

  #close(refusal: OnlineRefusal | undefined): void {
    this.#poller.stop();
    this.#connection.interrupt();
    this.#update({ connection: 'closed', refusal });
  }

  #update(change: Partial<OnlineState>): void {
    if (this.#state.connection === 'closed') return;
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener(this.#state);
  }
}

function isSameMoment(a: View, b: View): boolean {
  return a.phase === b.phase && a.shots.length === b.shots.length;
}
