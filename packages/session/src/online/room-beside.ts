import type { GameAddress, RoomAddress } from '@battleship/online';
import type { OnlineSession } from './online-session.ts';
import { RoomSession } from './room-session.ts';
import { roomWatchedFrom, storedRoom, storeRoom } from './rooms.ts';
import type { OnlineDevice } from './seats.ts';

/**
 * The room of the game on the screen. A watcher goes on waiting for an opponent there, a player
 * whose opponent never came is sent back to it, and a device that is handed the game keeps the
 * membership that comes with it.
 */
export class RoomBeside {
  readonly #game: OnlineSession;
  readonly #listeners = new Set<() => void>();
  readonly #watchedFrom: RoomAddress | undefined;
  #visit: RoomSession | undefined;
  #hasMembership = false;
  #isClosed = false;

  constructor(game: OnlineSession) {
    this.#game = game;
    this.#watchedFrom = roomWatchedFrom(game.keeper.device, game.address);
    game.subscribe(() => this.#follow());
    this.#follow();
  }

  /** The way back, if the game is one of a room's. */
  get address(): RoomAddress | undefined {
    return this.#game.room ?? this.#watchedFrom;
  }

  /** Ends the wait for an opponent. It is there only while the person waits. */
  get stop(): RoomSession['actions']['stop'] {
    return this.#visit?.actions.stop;
  }

  /** Where the screen should go: to the person's own new game, or back to wait in the room. */
  get next(): GameAddress | 'room' | undefined {
    const { next, status } = this.#visit ?? {};
    if (next && next.id !== this.#game.address.id) return next;
    return status === 'waiting' && this.#game.state.you ? 'room' : undefined;
  }

  subscribe(listener: () => void): void {
    this.#listeners.add(listener);
  }

  refresh(): void {
    this.#visit?.refresh();
  }

  setBackground(inBackground: boolean): void {
    this.#visit?.setBackground(inBackground);
  }

  close(): void {
    this.#isClosed = true;
    this.#visit?.close();
  }

  #follow(): void {
    const { state, room, keeper } = this.#game;
    if (room && !this.#hasMembership) void this.#keepMembership(room);
    // A player in mid-game cannot be waiting, so the room need not be asked.
    const mayWait = !state.you || state.ending === 'withdrawn';
    if (!this.address || !mayWait || this.#visit || this.#isClosed) return;
    this.#visit = new RoomSession(keeper.device, this.address);
    this.#visit.subscribe(() => {
      for (const listener of this.#listeners) listener();
    });
  }

  /** The token that holds the seat holds the membership, which a new device has yet to store. */
  async #keepMembership(room: RoomAddress): Promise<void> {
    this.#hasMembership = true;
    const { device, seat } = this.#game.keeper;
    const stored = storedRoom(device, room);
    const isStored = stored?.token === seat.token;
    if (isStored && stored.isListed) return;
    // Another token's place, such as the host's, must not be lost.
    if (!isStored && stored && (await hasPlaceIn(device, room)) !== false) return;
    storeRoom(device, { ...room, token: seat.token, isListed: false });
    await hasPlaceIn(device, room);
  }
}

/** Whether the stored token has any place there, if the server says. Asking lists such a room. */
async function hasPlaceIn(
  device: OnlineDevice,
  address: RoomAddress,
): Promise<boolean | undefined> {
  const visit = new RoomSession(device, address);
  const { room } = await visit.until((state) => state.room ?? state.refusal);
  visit.close();
  return room && (room.isHost || room.status !== 'visitor');
}
