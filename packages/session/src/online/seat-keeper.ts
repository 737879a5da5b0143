import {
  type Game,
  newGame,
  opponentOf,
  parseSave,
  play,
  unwrap,
  type View,
} from '@battleship/engine';
import {
  type GameAddress,
  type GameSummary,
  isCounted,
  OnlineGame,
  type OnlineRefusal,
  type OnlineState,
} from '@battleship/online';
import { isEnded, type Seat } from './seat.ts';
import { newSeat, type OnlineDevice, record, recordExpiry } from './seats.ts';

/** How a person came to a game. */
export interface Arrival {
  /** Such a person sees no ships and takes no seat, even if the device has one in the game. */
  readonly onlyWatches?: boolean;
  /** The code in a link that moves a seat to this device. */
  readonly handover?: string;
}

/** Follows an online game until `close`, and keeps this device's seat in it up to date. */
export class SeatKeeper {
  readonly device: OnlineDevice;
  readonly online: OnlineGame;
  readonly arrival: Arrival;
  readonly #unstored: Seat;
  #isInBackground = false;
  #isSittingDown = false;

  constructor(device: OnlineDevice, address: GameAddress, arrival: Arrival = {}) {
    const { onlyWatches } = arrival;
    const { server, id } = address;
    this.device = device;
    this.arrival = arrival;
    this.#unstored = device.seats.read(address) ?? newSeat(address, device.tokenFor(server));
    const { token, lastState } = this.#unstored;
    const outbox = {
      read: () => this.seat.outbox,
      write: (text: string | undefined) => this.update({ outbox: text }),
    };
    this.online = new OnlineGame({ server, id, ...(!onlyWatches && { token, outbox, lastState }) });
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

  /** While nobody is looking, it asks less often, and an end does not count as seen. */
  setBackground(isInBackground: boolean): void {
    this.#isInBackground = isInBackground;
    this.online.setBackground(isInBackground);
    if (!this.arrival.onlyWatches) this.#record(this.state);
  }

  update(change: Partial<Seat>): void {
    this.device.seats.write({ ...this.seat, ...change });
  }

  close(): void {
    this.online.close();
  }

  /** Takes a seat by `ask`, which joins or takes over, or says why not. */
  async sitDown(ask: () => Promise<OnlineRefusal | undefined>): Promise<OnlineRefusal | undefined> {
    // Stored first, since a seat whose token is lost can never be played.
    this.update({});
    this.#isSittingDown = true;
    const refusal = await ask();
    this.#isSittingDown = false;
    if (refusal && !this.seat.rules && this.state.connection !== 'closed')
      this.device.seats.remove(this.#unstored);
    return refusal;
  }

  #record(state: OnlineState): void {
    const { seats } = this.device;
    const { view, you, save, ending, refusal, connection } = state;
    const stored = seats.read(this.#unstored);
    const isInSight = !this.#isInBackground;
    if (stored && refusal?.code === 'no-such-game') recordExpiry(seats, stored, isInSight);
    if (!view || connection !== 'live' || (!you && (!stored || this.#isSittingDown))) return;
    const seat = stored ?? newSeat(this.#unstored, this.#unstored.token);
    // Only when the end is news, or a game that the player has deleted since would come back.
    if (you && isCounted(ending) && (!isEnded(seat) || seat.status === 'moved')) {
      const game = save ? unwrap(parseSave(save)) : lostInPlacing(view);
      seats.keepResult({ ...seat, opponent: state.names[opponentOf(you)] }, game, you);
    }
    record(seats, seat, summaryOf(state, view), { isInSight, lastState: this.online.lastState });
  }
}

export function summaryOf(state: OnlineState, view: View): GameSummary {
  const { phase, turn, winner, ready, enemy, shots } = view;
  return { ...state, phase, turn, winner, ready, rules: enemy.rules, shots: shots.length };
}

/** A game that ended before both fleets were placed has no save. */
function lostInPlacing({ enemy: { rules }, resigned = 1, ending }: View): Game {
  const reason = ending === 'resigned' || ending === 'sunk' ? undefined : ending;
  const start = unwrap(newGame({ rules, seed: 0 }));
  return unwrap(play(start, { type: 'resign', player: resigned, reason }));
}
