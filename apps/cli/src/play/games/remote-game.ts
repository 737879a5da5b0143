import { createHash } from 'node:crypto';
import type { Move, View } from '@battleship/engine';
import {
  type GameAddress,
  makeLink,
  newToken,
  OnlineGame,
  type OnlineRefusal,
} from '@battleship/online';
import { Failure, orFail } from '../../failure.ts';
import { seedFrom } from '../../options/game.ts';
import type { LiveGame, Outage, Seating } from './live-game.ts';
import { Slot } from './store.ts';
import { readStoredGame, type Seat, seatText } from './stored-game.ts';

/** A game on a server, from a seat in it or as a watcher. */
export class RemoteGame implements LiveGame {
  readonly seed = seedFrom(undefined);
  readonly #seatSlot: Slot;
  readonly #saveSlot: Slot;
  readonly #seat: Seat;
  readonly #online: OnlineGame;

  /** Takes the seat that is stored or that `token` holds, else the free one, else none. */
  static async open(address: GameAddress, token?: string): Promise<RemoteGame> {
    const game = new RemoteGame(address, token);
    if (token && !game.#seatSlot.path) game.#storeSeat([], false);
    const refusal = await game.#sitDown();
    if (!refusal) return game;
    game.close();
    throw new Failure(refusal, makeLink(address));
  }

  private constructor({ server, id }: GameAddress, token = newToken()) {
    // A token goes only to the server that it was made for, so both are in the file's name.
    const digest = createHash('sha256').update(makeLink({ server, id })).digest('hex');
    this.#seatSlot = new Slot(`seat-${digest.slice(0, 16)}.json`);
    this.#saveSlot = new Slot(`online-${digest.slice(0, 16)}.json`);
    const stored =
      this.#seatSlot.path === undefined ? undefined : readStoredGame(this.#seatSlot.path);
    this.#seat = stored && 'seat' in stored ? stored.seat : { server, id, token, moves: [] };
    this.#online = new OnlineGame(this.#seat);
  }

  get view(): View {
    return this.#online.state.view as View;
  }

  get seating(): Seating {
    const { you, joined, rematch } = this.#online.state;
    if (!you) return { type: 'watcher' };
    const link = makeLink(this.#seat);
    return { type: 'online', link, isJoined: joined, isRematchOffered: rematch !== undefined };
  }

  get save(): string | undefined {
    return this.#online.state.save;
  }

  get slot(): Slot {
    return this.save ? this.#saveSlot : this.#seatSlot;
  }

  get outage(): Outage | undefined {
    const { refusal, connection } = this.#online.state;
    return refusal && { refusal, isFinal: connection === 'closed' };
  }

  start(listener: () => void): void {
    this.#online.subscribe(({ connection }) => {
      if (connection === 'live') this.#store();
      listener();
    });
  }

  send(move: Move): Promise<OnlineRefusal | undefined> {
    return this.#online.send(move);
  }

  async rematch(): Promise<LiveGame> {
    const id = orFail(await this.#online.rematch());
    return RemoteGame.open({ server: this.#seat.server, id }, this.#seat.token);
  }

  close(): void {
    this.#online.close();
  }

  async #sitDown(): Promise<OnlineRefusal | undefined> {
    const { view, you, joined, refusal } = await this.#online.until(
      (state) => state.view ?? state.refusal,
    );
    if (!view) {
      // A game that has expired must not stand in the way of `--resume` for ever.
      if (refusal?.code === 'no-such-game' && this.#seatSlot.path)
        this.#storeSeat(this.#seat.moves, true);
      return refusal;
    }
    if (!you && !joined && view.phase !== 'won') {
      // Stored first, since a seat whose token is lost can never be played.
      this.#storeSeat([], false);
      const turnedAway = await this.#online.join();
      if (turnedAway?.code === 'seat-taken') this.#seatSlot.remove();
      else if (turnedAway) return turnedAway;
    }
    for (const move of this.#seat.moves) await this.#online.send(move);
    this.#store();
    return undefined;
  }

  #store(): void {
    if (!this.#online.state.you) return;
    const { player, phase, ready, own } = this.view;
    if (this.save) this.#saveSlot.write(this.save, true);
    // The seat outlives the game, since its token also holds the seat in a rematch.
    this.#storeSeat(
      ready[player] ? [] : [{ type: 'arrange', player, ships: own.ships }],
      phase === 'won',
    );
  }

  #storeSeat(moves: Move[], isFinished: boolean): void {
    this.#seatSlot.write(seatText({ ...this.#seat, moves }), isFinished);
  }
}
