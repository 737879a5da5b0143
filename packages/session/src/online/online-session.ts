import { cellsCalled, checkMarked, type Move, type View } from '@battleship/engine';
import {
  type GameAddress,
  makeLink,
  type OnlineRefusal,
  type OnlineResult,
  type OnlineState,
  type RoomAddress,
} from '@battleship/online';
import type { Seating } from '../seating.ts';
import { Session } from '../session.ts';
import type { RematchState } from './seat.ts';
import type { SeatKeeper } from './seat-keeper.ts';
import { addSeat, rematchStateOf } from './seats.ts';

/** A game on a server, from a seat in it or as a watcher. */
export class OnlineSession extends Session {
  readonly keeper: SeatKeeper;
  /** The invitation, which also leads this device back to its seat. */
  readonly link: string;
  /** The rematch, once the screen should go on to it. */
  next: GameAddress | undefined;
  /** Whether the seat has gone to another device since this session began. */
  isHandedOver = false;
  protected readonly hintSeed = undefined;
  readonly #server: string;

  /** The server must have sent `keeper` a view. */
  constructor(keeper: SeatKeeper) {
    const { draft, undo, marked, ...address } = keeper.seat;
    super(keeper.device, { draft, undo, marked });
    this.keeper = keeper;
    this.link = makeLink(address);
    this.#server = address.server;
    let before = keeper.state;
    const follow = (): void => {
      const { you, view } = this.state;
      const isAccepted = this.rematchState === 'accepted' && rematchStateOf(before) !== 'accepted';
      if (you && isAccepted) this.#goOn();
      this.isHandedOver = !you && (this.isHandedOver || before.you !== null);
      before = this.state;
      if (!this.isClosed) this.show(view as View, you !== null);
      this.changed();
    };
    keeper.subscribe(follow);
    follow();
  }

  /** The connection, who is present, the clock, and whether a win may be claimed. */
  get state(): OnlineState {
    return this.keeper.state;
  }

  get seating(): Seating {
    const { you, names } = this.state;
    return { type: 'online', you: you ?? undefined, names };
  }

  get save(): string | undefined {
    return this.state.save;
  }

  /** The room that paired the players, which takes the place of a rematch. */
  get room(): RoomAddress | undefined {
    const { room } = this.state;
    return room === undefined ? undefined : { server: this.#server, id: room };
  }

  /** Whether this person only watches, and Player Two's seat is free. */
  get canJoin(): boolean {
    const { you, joined } = this.state;
    return !you && !joined && !this.view.winner;
  }

  /** Whether `resign` would withdraw an invitation. */
  get canWithdraw(): boolean {
    const { you, joined } = this.state;
    return you !== null && !joined && !this.view.winner;
  }

  get rematchState(): RematchState | undefined {
    return rematchStateOf(this.state);
  }

  /** Whether `rematch` would ask for one, accept one, or lead to one that is accepted. */
  get canRematch(): boolean {
    const { you, joined, room } = this.state;
    const state = this.rematchState;
    if (state === 'accepted') return true;
    if (!you || !joined || !this.view.winner) return false;
    return state ? state === 'offered' : room === undefined;
  }

  /** Why a player who is looking elsewhere should come back. */
  get call(): 'placing' | 'yourTurn' | 'over' | 'rematch' | undefined {
    const { you, joined } = this.state;
    const { winner, ready, turn } = this.view;
    if (!you || !joined) return undefined;
    if (winner) return this.rematchState === 'offered' ? 'rematch' : 'over';
    if (!ready[you]) return 'placing';
    return turn === you ? 'yourTurn' : undefined;
  }

  /** A move can be shown long before its answer comes, and is then unsent no more. */
  override get unsent(): readonly Move[] {
    const { view } = this;
    if (view.winner) return [];
    return this.state.unsent.filter((move) =>
      move.type === 'fleet' ? !view.ready[move.player] : !isFiredAt(view, move),
    );
  }

  /** A second resignation would wait behind an unsent one, only to be refused. */
  override async resign(): Promise<OnlineRefusal | undefined> {
    return this.unsent.some(({ type }) => type === 'resign') ? undefined : super.resign();
  }

  /** `next` appears once both players have asked. */
  async rematch(): Promise<OnlineRefusal | undefined> {
    const asked = this.rematchState === 'accepted' ? undefined : await this.keeper.online.rematch();
    if (asked?.ok === false) return asked.refusal;
    // A server that tells of no answers does not tell of this one either.
    if (this.rematchState === 'accepted' || (this.state.rematch && !this.state.rematchStatus))
      this.#goOn();
    this.changed();
    return undefined;
  }

  /** Declines the other player's offer, or takes back one's own. */
  declineRematch(): Promise<OnlineRefusal | undefined> {
    return this.keeper.online.declineRematch();
  }

  /** Wins the game, if the other player is out of time. */
  claim(): Promise<OnlineRefusal | undefined> {
    return this.keeper.online.claim();
  }

  /** A link that moves this one seat to another device, once. */
  handOver(): Promise<OnlineResult<string>> {
    return this.keeper.online.handOver();
  }

  override close(): void {
    super.close();
    this.keeper.close();
  }

  protected async play(move: Move): Promise<OnlineRefusal | undefined> {
    const { type, player } = move;
    const { ships } = this.view.own;
    const sent: Move = type === 'ready' ? { type: 'fleet', player, ships } : move;
    const refusal = await this.keeper.online.send(sent);
    // A move that is cut off by leaving stays stored, so it is not refused.
    return this.isClosed ? undefined : refusal;
  }

  protected store(): void {
    this.keeper.update(this.unplayed);
  }

  #goOn(): void {
    const { rematch, you } = this.state;
    if (!rematch) return;
    this.next = { server: this.#server, id: rematch.id };
    if (you) addSeat(this.keeper.device.seats, this.next, this.keeper.seat.token);
  }
}

function isFiredAt(view: View, move: Move): boolean {
  return checkMarked(view, cellsCalled(move).slice(0, 1))?.code === 'shot-repeated';
}
