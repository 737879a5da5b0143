import type { Move, View } from '@battleship/engine';
import {
  type GameAddress,
  makeLink,
  type OnlineRefusal,
  type OnlineResult,
  type OnlineState,
} from '@battleship/online';
import * as v from 'valibot';
import type { Seating } from '../seating.ts';
import { Session } from '../session.ts';
import { seatSchema } from './seat.ts';
import type { SeatKeeper } from './seat-keeper.ts';

/** A game on a server, from a seat in it or as a watcher. */
export class OnlineSession extends Session {
  protected readonly hintSeed = undefined;
  readonly keeper: SeatKeeper;

  /** The server must have sent `keeper` a view. */
  constructor(keeper: SeatKeeper) {
    const { draft, undo, marked } = keeper.seat;
    super(keeper.device, { draft, undo, marked });
    this.keeper = keeper;
    const follow = (): void => {
      if (!this.isClosed) this.show(this.state.view as View, this.state.you !== null);
      this.changed();
    };
    keeper.subscribe(follow);
    follow();
  }

  get state(): OnlineState {
    return this.keeper.state;
  }

  get seating(): Seating {
    return { type: 'online', you: this.state.you ?? undefined };
  }

  get save(): string | undefined {
    return this.state.save;
  }

  /** The invitation, which also leads this device back to its seat. */
  get link(): string {
    return makeLink(this.keeper.seat);
  }

  /** Whether this person only watches, and Player Two's seat is free. */
  get canJoin(): boolean {
    const { you, joined } = this.state;
    return !you && !joined && this.view.phase !== 'won';
  }

  override get unsent(): readonly Move[] {
    return this.keeper.seat.unsent.map(({ move }) => move);
  }

  async rematch(): Promise<OnlineResult<GameAddress>> {
    const { online, seat, device } = this.keeper;
    const { you, rematch } = this.state;
    if (rematch && !you) return { ok: true, value: { server: seat.server, id: rematch.id } };
    const id = await online.rematch();
    if (!id.ok) return id;
    const next = { server: seat.server, id: id.value };
    // The same token holds the seat in the next game.
    if (!device.seats.read(next))
      device.seats.write(v.parse(seatSchema, { ...next, token: seat.token }));
    this.keeper.update({ isRematchOffered: false });
    return { ok: true, value: next };
  }

  override close(): void {
    super.close();
    this.keeper.close();
  }

  protected async play(move: Move): Promise<OnlineRefusal | undefined> {
    const { type, player } = move;
    if (type !== 'resign' && this.unsent.length > 0) return { code: 'move-pending' };
    const { ships } = this.view.own;
    return this.keeper.send(type === 'ready' ? { type: 'fleet', player, ships } : move);
  }

  protected storeUnplayed(): void {
    this.keeper.update(this.unplayed);
  }
}
