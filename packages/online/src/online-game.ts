import type { Move, Ship, View } from '@battleship/engine';
import { draftAfter } from './draft.ts';
import { type ConnectionState, Follower, type FollowerOptions } from './follower.ts';
import { askAfterGame, type GameNews } from './game-news.ts';
import { type GameAddress, makeHandoverLink, newToken } from './link.ts';
import { type Outbox, readUnsent, type UnsentMove, writeUnsent } from './outbox.ts';
import {
  createdSchema,
  doneSchema,
  joinedSchema,
  makeMove,
  movedSchema,
  type SentMove,
} from './protocol.ts';
import type { OnlineRefusal, OnlineResult } from './refusal.ts';
import { type GameStatus, isOpponentsTurn, statusOf } from './status.ts';
import { viewFrom } from './view.ts';

/** A game on a server, as one person knows it now. */
export interface OnlineState extends ConnectionState, GameStatus {
  /** Absent until the server has answered once. */
  readonly view?: View;
  /** The game as a save. It arrives with the end, unless that came before play. */
  readonly save?: string;
  /** The moves that are on their way, or wait for the network. */
  readonly unsent: readonly Move[];
  /** Why a move from the outbox was refused, until the next is sent. */
  readonly dropped?: OnlineRefusal;
}

export interface OnlineOptions extends FollowerOptions {
  /** Keeps each move until the server has answered. What it holds at the start is sent at once. */
  readonly outbox?: Outbox;
}

interface PendingMove extends UnsentMove {
  /** The view in which it was made, unless it comes from the outbox. */
  readonly from?: View;
}

/** Follows a game until `close`, through any loss of the network or the server. It takes no seat. */
export class OnlineGame extends Follower<OnlineState, GameNews> {
  readonly #address: GameAddress;
  readonly #outbox: Outbox | undefined;
  #news: GameNews | undefined;
  #draft: readonly Ship[] = [];
  #pending: readonly PendingMove[];
  #claimTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(options: OnlineOptions) {
    const path = `games/${encodeURIComponent(options.id)}`;
    const pending = readUnsent(options.outbox);
    super(
      options,
      path,
      { ask: (...request) => askAfterGame(path, ...request) },
      {
        connection: 'connecting',
        you: null,
        joined: false,
        names: { 1: undefined, 2: undefined },
        present: { 1: false, 2: false },
        mayClaim: false,
        unsent: pending.map(({ move }) => move),
      },
    );
    this.#address = options;
    this.#outbox = options.outbox;
    this.#pending = pending;
    this.subscribe(({ connection }) => connection === 'closed' && clearTimeout(this.#claimTimer));
    void this.#sendOutbox();
  }

  /** Takes Player Two's seat, or says why not. */
  join(name?: string): Promise<OnlineRefusal | undefined> {
    return this.perform({ path: 'join', body: { name }, answer: joinedSchema }, ({ you }) => you);
  }

  /**
   * Makes one of the engine's moves, and settles once the view shows it or with why it is refused.
   * A placement stays on this device until `ready`. Resigning before anyone joins withdraws the game.
   */
  async send(given: Move): Promise<OnlineRefusal | undefined> {
    const { player, type } = given;
    const news = this.#news;
    const { view } = this.state;
    if (!view || news?.state.you !== player) return { code: 'no-seat' };
    // A move can be shown long before its answer comes, and then holds up the next no more.
    const isHeldUp = this.#pending.some(({ from }) => !from || isSameMoment(from, view));
    if (isHeldUp && type !== 'resign') return { code: 'move-pending' };
    const move: Move = type === 'ready' ? { type: 'fleet', player, ships: this.#draft } : given;
    const body = makeMove(move, newToken());
    if (!body) return this.#place(news, move);

    const pending = { move, body, from: view };
    this.#setPending([...this.#pending, pending]);
    return this.#deliver(pending);
  }

  /** Wins the game, if the other player is out of time. */
  async claim(): Promise<OnlineRefusal | undefined> {
    const refusal = await this.#move({ id: newToken(), type: 'claim' });
    // The server's clock stands still while the server is down.
    if (refusal?.code === 'time-not-up') this.askAgain();
    return refusal;
  }

  /** Asks for a rematch, or accepts one. Gives the next game's ID, which is the same for both. */
  async rematch(): Promise<OnlineResult<string>> {
    const next = await this.post({ path: 'rematch', body: {}, answer: createdSchema });
    return next.ok ? { ok: true, value: next.value.id } : next;
  }

  /** Declines the other player's offer, or takes back one's own. */
  declineRematch(): Promise<OnlineRefusal | undefined> {
    return this.perform(
      { path: 'rematch/decline', body: {}, answer: doneSchema },
      ({ rematchStatus }) => rematchStatus !== 'waiting',
    );
  }

  /** A link that moves this seat to another device, once. It replaces any earlier one. */
  async handOver(): Promise<OnlineResult<string>> {
    const code = newToken();
    const offered = await this.post({ path: 'handover', body: { code }, answer: doneSchema });
    return offered.ok ? { ok: true, value: makeHandoverLink(this.#address, code) } : offered;
  }

  /** Takes the seat that a link's `handover` stands for. */
  takeOver(code: string): Promise<OnlineRefusal | undefined> {
    const request = { path: 'takeover', body: { code }, answer: joinedSchema };
    return this.perform(request, ({ you }) => you);
  }

  protected hear(news: GameNews): void {
    const before = this.#news;
    const { state, known, final } = news;
    this.#news = news;
    const isNewView = known !== before?.known;
    const status = statusOf(state, known);
    const drift = Math.abs((status.deadline ?? 0) - (this.state.deadline ?? 0));
    // The server rounds to seconds, and a clock that has run out stays at none.
    const isSameClock =
      drift < 1500 || (state.secondsLeft === 0 && before?.state.secondsLeft === 0);
    const isSame = !isNewView && isSameClock && state.stamp === before.state.stamp;
    if (isSame && this.state.connection === 'live') return;

    clearTimeout(this.#claimTimer);
    if (state.secondsLeft && isOpponentsTurn(state)) {
      const allow = (): void => this.update({ mayClaim: true });
      this.#claimTimer = setTimeout(allow, state.secondsLeft * 1000);
    }
    this.update({
      ...status,
      connection: 'live',
      refusal: undefined,
      view: isNewView ? this.#viewFrom(news) : this.state.view,
      save: final?.save,
    });
  }

  #viewFrom({ state, known, final }: GameNews): View {
    const [unsent] = this.#pending.flatMap(({ move }) => (move.type === 'fleet' ? [move] : []));
    return final?.view ?? viewFrom(state, known, unsent?.ships ?? this.#draft);
  }

  #place(news: GameNews, move: Move): OnlineRefusal | undefined {
    if (news.state.phase !== 'placement' || news.known.ships) return { code: 'wrong-phase' };
    const draft = draftAfter(news.rules, this.#draft, move);
    if (!draft.ok) return draft.refusal;
    this.#draft = draft.value;
    this.update({ view: this.#viewFrom(news) });
    return undefined;
  }

  async #sendOutbox(): Promise<void> {
    for (const pending of this.#pending) await this.#deliver(pending);
  }

  async #deliver(pending: PendingMove): Promise<OnlineRefusal | undefined> {
    const refusal = await this.#move(pending.body);
    const others = this.#pending.filter((other) => other !== pending);
    const dropped = pending.from ? undefined : (refusal ?? this.state.dropped);
    // Once this is closed, the outbox is for whoever opens the game next.
    if (this.state.connection !== 'closed' || refusal?.code === 'no-such-game')
      this.#setPending(others, dropped);
    return refusal;
  }

  #move(body: SentMove): Promise<OnlineRefusal | undefined> {
    return this.perform(
      { path: 'moves', body, answer: movedSchema },
      (_, { version }) => (this.#news?.state.version ?? 0) >= version,
    );
  }

  #setPending(pending: readonly PendingMove[], dropped?: OnlineRefusal): void {
    this.#pending = pending;
    writeUnsent(this.#outbox, pending);
    const news = this.#news;
    const isPlacing = news?.state.phase === 'placement' && !news.known.ships;
    this.update({
      unsent: pending.map(({ move }) => move),
      dropped,
      view: isPlacing ? this.#viewFrom(news) : this.state.view,
    });
  }
}

function isSameMoment(a: View, b: View): boolean {
  return a.phase === b.phase && a.shots.length === b.shots.length;
}
