import { type ApiRequest, Connection, isWorthRetrying } from './connection.ts';
import type { GameAddress } from './link.ts';
import { Poller, type Source } from './poller.ts';
import type { OnlineRefusal, OnlineResult } from './refusal.ts';

/** A person is waiting, so `reconnecting` is shown if a first attempt gets no answer this soon. */
const FIRST_SILENCE_MS = 3500;
/** If the long poll takes longer than this to report a request that the server took, it is restarted. */
const ECHO_MS = 1500;

export interface ConnectionState {
  /** `closed` is final. It comes after `close`, or with a `refusal` such as `no-such-game`. */
  readonly connection: 'connecting' | 'live' | 'reconnecting' | 'closed';
  /** Why the last attempt failed, unless the connection is live. */
  readonly refusal?: OnlineRefusal;
}

export interface FollowerOptions extends GameAddress {
  /** From `newToken`. Without one, a game or a room can only be watched. */
  readonly token?: string;
  /** How long a connection may be silent before it is tried again: 10 s unless given. */
  readonly silenceMs?: number;
}

/** Follows a game or a room until `close`, through any loss of the network or the server. */
export abstract class Follower<State extends ConnectionState, News> {
  readonly #path: string;
  readonly #connection: Connection;
  readonly #poller: Poller<News>;
  readonly #listeners = new Set<(state: State) => void>();
  #state: State;

  /** `path` is below `api/`. */
  constructor(options: FollowerOptions, path: string, source: Source<News>, state: State) {
    const { server, token, silenceMs } = options;
    this.#path = path;
    this.#state = state;
    this.#connection = new Connection(server, token, silenceMs);
    this.#poller = new Poller(new Connection(server, token, silenceMs), source);
    void this.#poller.run((news) => (news.ok ? this.hear(news.value) : this.#fail(news.refusal)));
  }

  get state(): State {
    return this.#state;
  }

  /** Calls `listener` on every change. Gives the function that stops this. */
  subscribe(listener: (state: State) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The first state that passes `test`, or the closed one. */
  until(test: (state: State) => unknown): Promise<State> {
    return new Promise((resolve) => {
      const check = (state: State): void => {
        if (state.connection !== 'closed' && !test(state)) return;
        stop();
        resolve(state);
      };
      const stop = this.subscribe(check);
      check(this.#state);
    });
  }

  /** Asks again at once: for when the network has come or gone, or the device has woken. */
  refresh(): void {
    this.#poller.restart();
    this.#connection.interrupt();
  }

  /** In the background it asks every 5 s and does not wait, since a browser has only six connections. */
  setBackground(inBackground: boolean): void {
    this.#poller.inBackground = inBackground;
    this.#poller.restart();
  }

  close(): void {
    this.#close(undefined);
  }

  protected abstract hear(news: News): void;

  /** Tries until the server answers, while that `isWanted` and this is not closed. */
  protected async post<T>(
    request: ApiRequest<T>,
    isWanted = (): boolean => true,
  ): Promise<OnlineResult<T>> {
    const path = `${this.#path}/${request.path}`;
    for (let failures = 0; this.#state.connection !== 'closed' && isWanted(); failures++) {
      const silenceMs = failures === 0 ? FIRST_SILENCE_MS : undefined;
      const answer = await this.#connection.request({ ...request, path, silenceMs });
      if (answer.ok || !isWorthRetrying(answer.refusal, request.isImpatient)) return answer;
      if (!isWanted() || !this.#fail(answer.refusal)) break;
      this.#poller.restart();
      await this.#connection.backOff(answer.refusal, failures);
    }
    return { ok: false, refusal: this.#state.refusal ?? { code: 'unreachable' } };
  }

  /** Posts, and settles once the state shows what the server did, or with why it is refused. */
  protected async perform<T>(
    request: ApiRequest<T>,
    isShown: (state: State, answer: T) => unknown,
  ): Promise<OnlineRefusal | undefined> {
    const answer = await this.post(request);
    if (!answer.ok) return answer.refusal;
    const timer = setTimeout(() => this.#poller.restart(), ECHO_MS);
    await this.until((state) => isShown(state, answer.value));
    clearTimeout(timer);
    return undefined;
  }

  /** Drops the poll under way, and asks for everything. */
  protected askAgain(): void {
    this.#poller.restart();
  }

  protected update(change: Partial<State> | ConnectionState): void {
    if (this.#state.connection === 'closed') return;
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener(this.#state);
  }

  /** Reconnects or closes, as the refusal calls for. Gives false if it closed. */
  #fail(refusal: OnlineRefusal): boolean {
    if (isWorthRetrying(refusal)) this.update({ connection: 'reconnecting', refusal });
    else this.#close(refusal);
    return this.#state.connection !== 'closed';
  }

  #close(refusal: OnlineRefusal | undefined): void {
    this.#poller.stop();
    this.#connection.interrupt();
    this.update({ connection: 'closed', refusal });
  }
}
