import { opponentOf } from '@battleship/engine';
import {
  type GameAddress,
  OnlineGame,
  type OnlineRefusal,
  type OnlineState,
} from '@battleship/online';
import { nameOn } from './name.ts';
import { isEnded, type Seat } from './seat.ts';
import { newSeat, type OnlineDevice, record, recordExpiry } from './seats.ts';

/** Follows an online game until `close`, and keeps this device's seat in it up to date. */
export class SeatKeeper {
  readonly device: OnlineDevice;
  readonly online: OnlineGame;
  readonly #unstored: Seat;
  #isInBackground = false;
  #isSittingDown = false;

  /** Whoever `onlyWatches` sees no ships, even with a seat in the game. */
  constructor(device: OnlineDevice, address: GameAddress, { onlyWatches = false } = {}) {
    const { server, id } = address;
    this.device = device;
    this.#unstored = device.seats.read(address) ?? newSeat(address, device.tokenFor(server));
    const outbox = {
      read: () => this.seat.outbox,
      write: (text: string | undefined) => this.update({ outbox: text }),
    };
    const seat = onlyWatches ? {} : { token: this.#unstored.token, outbox };
    this.online = new OnlineGame({ server, id, ...seat });
    if (!onlyWatches) this.online.subscribe((state) => this.#record(state));
  }

  get state(): OnlineState {
    return this.online.state;
  }

  /** As it is stored, or would be. Another tab or terminal may write to it too. */
  get seat(): Seat {
    return this.device.seats.read(this.#unstored) ?? this.#unstored;
  }

  /** Calls `listener` after every change, once that is stored. Gives the function that stops this. */
  subscribe(listener: () => void): () => void {
    return this.online.subscribe(listener);
  }

  /** Takes the free seat under the device's name, or says why not. */
  join(): Promise<OnlineRefusal | undefined> {
    return this.#sitDown(() => this.online.join(nameOn(this.device)));
  }

  /** Takes the seat that another device's link hands over. */
  takeOver(handover: string): Promise<OnlineRefusal | undefined> {
    return this.#sitDown(() => this.online.takeOver(handover));
  }

  /** While nobody is looking, it asks less often, and an end does not count as seen. */
  setBackground(isInBackground: boolean): void {
    this.#isInBackground = isInBackground;
    this.online.setBackground(isInBackground);
    if (this.state.you) this.#record(this.state);
  }

  update(change: Partial<Seat>): void {
    this.device.seats.write({ ...this.seat, ...change });
  }

  close(): void {
    this.online.close();
  }

  async #sitDown(
    ask: () => Promise<OnlineRefusal | undefined>,
  ): Promise<OnlineRefusal | undefined> {
    // Stored first, since a seat whose token is lost can never be played.
    this.update({});
    this.#isSittingDown = true;
    const refusal = await ask();
    this.#isSittingDown = false;
    if (refusal && !this.state.you && this.state.connection !== 'closed')
      this.device.seats.remove(this.#unstored);
    return refusal;
  }

  #record(state: OnlineState): void {
    const { seats } = this.device;
    const { view, you, save, refusal, connection } = state;
    const stored = seats.read(this.#unstored);
    const isSeen = !this.#isInBackground;
    if (stored && refusal?.code === 'no-such-game') recordExpiry(seats, stored, isSeen);
    if (!view || connection !== 'live' || (!you && (!stored || this.#isSittingDown))) return;
    const seat = stored ?? newSeat(this.#unstored, this.#unstored.token);
    // Only when the end is news, or a game that was deleted since would come back.
    if (you && save && !isEnded(seat))
      seats.keepSave({ ...seat, opponent: state.names[opponentOf(you)] }, save, you);
    const game = { ...state, ...view, rules: view.enemy.rules, shots: view.shots.length };
    record(seats, seat, game, isSeen);
  }
}
