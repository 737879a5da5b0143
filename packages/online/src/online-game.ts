import type { Move, Ship, View } from '@battleship/engine';
import { draftAfter } from './draft.ts';
import { type ConnectionState, Follower, type FollowerOptions } from './follower.ts';
import { askAfterGame, type GameNews, recallNews } from './game-news.ts';
import { type GameAddress, makeHandoverLink, newToken } from './link.ts';
import { isShownIn, moveOf, type Outbox, type UnsentMove, UnsentMoves } from './outbox.ts';
import {
  createdSchema,
  doneSchema,
  joinedSchema,
  makeMove,
  movedSchema,
  parseMove,
} from './protocol.ts';
import type { OnlineRefusal, OnlineResult } from './refusal.ts';
import { type GameStatus, statusOf } from './status.ts';
import { viewFrom } from './view.ts';

/** A game on a server, as one person knows it now. */
export interface OnlineState extends ConnectionState, GameStatus {
  /** Absent until the server has answered once. */
  readonly view?: View;
  /** The game as a save. It arrives with the end, unless that came before play. */
  readonly save?: string;
  /**
   * The moves that are on their way, or wait for the network, oldest first. A claim of the win
   * appears here as a `resign` by the opponent.
   */
  readonly unsent: readonly Move[];
  /** Why a move from the outbox was refused, until the next is sent. */
  readonly dropped?: OnlineRefusal;
}

export interface OnlineOptions extends FollowerOptions {
  /** Keeps each move until the server has answered. What it holds at the start is sent at once. */
  readonly outbox?: Outbox;
  /** An earlier `lastState`. It is shown if the server cannot be reached at the start. */
  readonly lastState?: string;
}

/** Follows a game until `close`, through any loss of the network or the server. It takes no seat. */
export class OnlineGame extends Follower<OnlineState, GameNews> {
  readonly #address: GameAddress;
  readonly #unsent: UnsentMoves;
  #news: GameNews | undefined;
  #draft: readonly Ship[] = [];

  constructor(options: OnlineOptions) {
    const path = `games/${encodeURIComponent(options.id)}`;
    super(
      options,
      path,
      { ask: (...request) => askAfterGame(path, ...request) },
      {
        connection: 'connecting',
        you: null,
        joined: false,
        isProposed: false,
        isHandedOver: false,
        names: { 1: undefined, 2: undefined },
        present: { 1: false, 2: false },
        isTimeUp: false,
        mayClaim: false,
        unsent: [],
      },
    );
    this.#address = options;
    this.#unsent = new UnsentMoves(options.outbox);
    this.#sendOutbox();
    this.subscribe(({ connection }) => {
      if (connection !== 'reconnecting') return;
      const recalled = this.#news ? undefined : recallNews(options.lastState);
      if (recalled) this.#show(recalled, {});
      this.#sendOutbox();
    });
  }

  /** All that the server has told, as text to keep. */
  get lastState(): string | undefined {
    return this.#news && JSON.stringify(this.#news.state);
  }

  /** Takes Player Two's seat, or says why not. */
  join(name?: string): Promise<OnlineRefusal | undefined> {
    return this.perform({ path: 'join', body: { name }, answer: joinedSchema }, ({ you }) => you);
  }

  /**
   * Makes one of the engine's moves, and settles once the view shows it or with why it is refused.
   * A placement stays on this device until `ready`. Moves reach the server in the order of the calls.
   */
  async send(given: Move): Promise<OnlineRefusal | undefined> {
    const { player, type } = given;
    const news = this.#news;
    if (news?.state.you !== player) return { code: 'no-seat' };
    this.#sendOutbox();
    if (this.#unsent.moves.length > 0 && type !== 'resign') return { code: 'move-pending' };
    const move: Move = type === 'ready' ? { type: 'fleet', player, ships: this.#draft } : given;
    const body = makeMove(move, newToken());
    return body ? this.#queue({ player, body }) : this.#place(news, move);
  }

  /** Calls the game off, so that it counts for nobody. It is too late after the first shot. */
  withdraw(): Promise<OnlineRefusal | undefined> {
    return this.#end('withdraw');
  }

  /** Wins the game, if the other player is out of time. */
  claim(): Promise<OnlineRefusal | undefined> {
    return this.#end('claim');
  }

  /** Asks for a rematch, or accepts one. Gives the next game's ID, which is the same for both. */
  async rematch(): Promise<OnlineResult<string>> {
    const known = this.state.rematch?.id ?? null;
    const request = { path: 'rematch', body: { known }, answer: createdSchema, isImpatient: true };
    let next = '';
    const refusal = await this.perform(request, ({ rematch }, { id }) => {
      next = id;
      return rematch && (rematch.id === id || rematch.id !== known);
    });
    return refusal ? { ok: false, refusal } : { ok: true, value: next };
  }

  /** Declines the other player's offer, or takes back one's own. */
  declineRematch(): Promise<OnlineRefusal | undefined> {
    const known = this.state.rematch?.id;
    return this.perform(
      { path: 'rematch/decline', body: { known }, answer: doneSchema },
      ({ rematch, rematchStatus }) => rematchStatus !== 'waiting' || rematch?.id !== known,
    );
  }

  /** A link that moves this seat to another device, once. It replaces any earlier one. */
  async handOver(): Promise<OnlineResult<string>> {
    const code = newToken();
    const offered = await this.post({ path: 'handover', body: { code }, answer: doneSchema });
    return offered.ok ? { ok: true, value: makeHandoverLink(this.#address, code) } : offered;
  }

  /** Why `takeOver` would be refused this code. Asking does not use the code up. */
  async checkHandover(code: string): Promise<OnlineRefusal | undefined> {
    const checked = await this.post({ path: 'handover/check', body: { code }, answer: doneSchema });
    return checked.ok ? undefined : checked.refusal;
  }

  /** Takes the seat that a link's `handover` stands for. */
  takeOver(code: string): Promise<OnlineRefusal | undefined> {
    const request = { path: 'takeover', body: { code }, answer: joinedSchema };
    return this.perform(request, ({ you }) => you);
  }

  protected hear(news: GameNews): void {
    const before = this.#news;
    const { deadline = 0, isTimeUp } = statusOf(news.state, news.known);
    // The server rounds its clock to seconds.
    const isSameClock = isTimeUp || Math.abs(deadline - (this.state.deadline ?? 0)) < 1500;
    const isSame =
      news.known === before?.known && news.state.stamp === before.state.stamp && isSameClock;
    if (isSame && this.state.connection === 'live') this.#news = news;
    else this.#show(news, { connection: 'live', refusal: undefined });
  }

  #show(news: GameNews, connection: Partial<ConnectionState>): void {
    const isNewView = news.known !== this.#news?.known;
    this.#news = news;
    const view = (!isNewView && this.state.view) || this.#viewFrom(news);
    for (const unsent of this.#unsent.moves)
      if (news.state.you && isShownIn(view, moveOf(unsent))) this.#unsent.settle(unsent);
    this.update({
      ...statusOf(news.state, news.known),
      ...connection,
      view,
      save: news.final?.save,
      unsent: this.#unsent.moves.map(moveOf),
    });
  }

  #viewFrom({ state, known, final }: GameNews): View {
    const fleet = this.#unsent.moves.map(moveOf).find((move) => move.type === 'fleet');
    return final?.view ?? viewFrom(state, known, fleet?.ships ?? this.#draft);
  }

  #place(news: GameNews, move: Move): OnlineRefusal | undefined {
    if (news.state.phase !== 'placement' || news.known.ships) return { code: 'wrong-phase' };
    const draft = draftAfter(news.rules, this.#draft, move);
    if (!draft.ok) return draft.refusal;
    this.#draft = draft.value;
    this.update({ view: this.#viewFrom(news) });
    return undefined;
  }

  async #end(type: 'withdraw' | 'claim'): Promise<OnlineRefusal | undefined> {
    const player = this.state.you;
    this.#sendOutbox();
    return player ? this.#queue({ player, body: { id: newToken(), type } }) : { code: 'no-seat' };
  }

  /** Sends the moves that an earlier run, or another tab, has left in the outbox. */
  #sendOutbox(): void {
    const found = this.#unsent.gather();
    if (found.length > 0) this.#showUnsent({});
    for (const move of found)
      void this.#deliver(move, (refusal) => ({ dropped: refusal ?? this.state.dropped }));
  }

  async #queue(move: UnsentMove): Promise<OnlineRefusal | undefined> {
    const parsed = parseMove(move.body, move.player);
    if (!parsed.ok) return parsed.refusal;
    this.#unsent.add(move);
    this.#showUnsent({ dropped: undefined });
    return this.#deliver(move, () => ({}));
  }

  async #deliver(
    move: UnsentMove,
    report: (refusal: OnlineRefusal | undefined) => Pick<OnlineState, 'dropped'>,
  ): Promise<OnlineRefusal | undefined> {
    const isNext = (): boolean => this.#unsent.moves.indexOf(move) < 1;
    if (!isNext()) await this.until(isNext);
    const refusal = await this.perform(
      { path: 'moves', body: move.body, answer: movedSchema },
      (_, { version }) => (this.#news?.state.version ?? 0) >= version,
    );
    // Once this is closed, the outbox is for whoever opens the game next.
    if (this.state.connection !== 'closed' || refusal?.code === 'no-such-game')
      this.#unsent.settle(move);
    this.#showUnsent(report(refusal));
    return refusal;
  }

  #showUnsent(change: Pick<OnlineState, 'dropped'>): void {
    const news = this.#news;
    const isPlacing = news?.state.phase === 'placement' && !news.known.ships;
    this.update({
      ...change,
      unsent: this.#unsent.moves.map(moveOf),
      view: isPlacing ? this.#viewFrom(news) : this.state.view,
    });
  }
}
