import type { Move, Player, View } from '@battleship/engine';
import {
  type GameAddress,
  newToken,
  OnlineGame,
  type OnlineRefusal,
  type OnlineState,
} from '@battleship/online';
import * as v from 'valibot';
import type { Device } from '../device.ts';
import { Observable } from '../observable.ts';
import { NOTHING_UNPLAYED } from '../unplayed.ts';
import { isEnded, type Seat, type SeatStatus, seatSchema } from './seat.ts';

/** Where a front end stores its online games. */
export interface Seats {
  /** The latest first. */
  all(): Seat[];
  read(address: GameAddress): Seat | undefined;
  write(seat: Seat): void;
  remove(address: GameAddress): void;
  /** Gets a game's save once, when its end is news. */
  keepSave(seat: Seat, save: string, you: Player): void;
}

export interface OnlineDevice extends Device {
  readonly seats: Seats;
  /** The secret with which to take a seat that is not stored yet. */
  tokenFor(server: string): string;
}

/** Follows an online game until `close`, and keeps this device's seat in it up to date. */
export class SeatKeeper extends Observable {
  readonly device: OnlineDevice;
  readonly online: OnlineGame;
  /** As it is stored, or would be. */
  seat: Seat;
  #isInBackground = false;
  #resent: Promise<unknown> | undefined;

  constructor(device: OnlineDevice, { server, id }: GameAddress, token?: string) {
    super();
    this.device = device;
    this.seat =
      device.seats.read({ server, id }) ??
      v.parse(seatSchema, { server, id, token: token ?? device.tokenFor(server) });
    this.online = new OnlineGame(this.seat);
    this.online.subscribe((state) => {
      this.#record(state);
      if (state.you) this.#resent ??= this.#resend();
      this.changed();
    });
  }

  get state(): OnlineState {
    return this.online.state;
  }

  /** Settles once the server has been tried, and has answered any moves that were left unsent. */
  async caughtUp(): Promise<void> {
    await this.online.until(({ connection }) => connection !== 'connecting');
    await Promise.race([this.#resent, this.online.until(({ refusal }) => refusal)]);
  }

  /** Takes the free seat, or says why not. */
  async join(): Promise<OnlineRefusal | undefined> {
    // Stored first, since a seat whose token is lost can never be played.
    this.update({ updated: Date.now() });
    const refusal = await this.online.join();
    if (refusal?.code === 'seat-taken') this.device.seats.remove(this.seat);
    return refusal;
  }

  /** The move is stored until the server has answered it, however often the device restarts. */
  send(move: Move): Promise<OnlineRefusal | undefined> {
    const id = newToken();
    this.update({ unsent: [...this.seat.unsent, { id, move }] });
    this.changed();
    return this.#deliver(id, move);
  }

  /** While nobody is looking, it asks less often, and an end does not count as seen. */
  setBackground(isInBackground: boolean): void {
    this.#isInBackground = isInBackground;
    this.online.setBackground(isInBackground);
  }

  /** Another tab or terminal may have written to the seat too, so only the change is written. */
  update(change: Partial<Seat>): void {
    const { seats } = this.device;
    this.seat = { ...this.seat, ...change };
    seats.write({ ...(seats.read(this.seat) ?? this.seat), ...change });
  }

  close(): void {
    this.online.close();
  }

  async #resend(): Promise<void> {
    for (const { id, move } of this.seat.unsent) await this.#deliver(id, move);
  }

  async #deliver(id: string, move: Move): Promise<OnlineRefusal | undefined> {
    const refusal = await this.online.send(move);
    if (this.state.connection === 'closed') return undefined;
    this.update({ unsent: this.seat.unsent.filter((other) => other.id !== id) });
    this.changed();
    return refusal;
  }

  #record({ view, you, joined, save, refusal, rematch, connection }: OnlineState): void {
    const { seats } = this.device;
    const stored = seats.read(this.seat);
    if (stored && refusal?.code === 'no-such-game' && !isEnded(stored))
      this.update({ status: 'gone' });
    if (!view || !you || connection !== 'live') return;
    // Only when the end is news, or a game that was deleted since would come back.
    if (save && !(stored && isEnded(stored))) seats.keepSave(this.seat, save, you);

    const isSeen = !this.#isInBackground || stored?.status === 'over';
    const news = {
      status: view.winner && isSeen ? 'over' : statusOf(view, joined),
      shots: view.shots.length,
      isRematchOffered:
        rematch !== undefined &&
        rematch.by !== you &&
        !seats.read({ ...this.seat, id: rematch.id }),
    } satisfies Partial<Seat>;
    const isNews = Object.entries(news).some(
      ([key, value]) => stored?.[key as keyof Seat] !== value,
    );
    if (!isNews && stored?.rules) return;
    const isOutdated = view.ready[you] && (stored?.shots !== news.shots || view.turn !== you);
    this.update({
      ...news,
      ...(isOutdated && NOTHING_UNPLAYED),
      rules: view.enemy.rules,
      updated: Date.now(),
    });
  }
}

function statusOf({ phase, player, turn, ready, winner }: View, joined: boolean): SeatStatus {
  if (winner && !(ready[1] && ready[2])) return 'calledOff';
  if (winner) return winner === player ? 'won' : 'lost';
  if (!joined) return 'inviting';
  if (phase === 'placement' && !ready[player]) return 'placing';
  return turn === player ? 'yourTurn' : 'waiting';
}
