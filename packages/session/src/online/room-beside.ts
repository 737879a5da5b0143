import { type GameAddress, OnlineRoom, parseRoomLink, type RoomAddress } from '@battleship/online';
import type { OnlineSession } from './online-session.ts';
import { RoomSession } from './room-session.ts';
import { type KnownRoom, roomWatchedFrom, storedRoom, storeRoom } from './rooms.ts';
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
    if (room && !this.#hasMembership) void keepMembership(keeper.device, room, keeper.seat.token);
    this.#hasMembership ||= room !== undefined;
    // A player in mid-game cannot be waiting, so the room need not be asked.
    const mayWait = !state.you || state.ending === 'withdrawn';
    if (!this.address || !mayWait || this.#visit || this.#isClosed) return;
    this.#visit = new RoomSession(keeper.device, this.address);
    this.#visit.subscribe(() => {
      for (const listener of this.#listeners) listener();
    });
  }
}

/** The token that holds a seat holds the membership too, which a new device has yet to store. */
async function keepMembership(
  device: OnlineDevice,
  address: RoomAddress,
  token: string,
): Promise<void> {
  const stored = storedRoom(device, address);
  if (stored?.token === token && stored.isListed) return;
  if (stored && stored.token !== token && !(await giveWay(stored, token))) return;
  storeRoom(device, { ...address, token, isListed: false });
  // A visit puts the room on the device's list, with its title.
  const visit = new RoomSession(device, address);
  await visit.until(({ room, refusal }) => room ?? refusal);
  visit.close();
}

/**
 * Whether a stored token can be replaced by `token` with nothing lost. A member's cannot. A host's
 * can, once its rights are handed over.
 */
async function giveWay(stored: KnownRoom, token: string): Promise<boolean> {
  const [old, heir] = [new OnlineRoom(stored), new OnlineRoom({ ...stored, token })];
  try {
    const { room } = await old.until((state) => state.room ?? state.refusal);
    if (room?.status !== 'visitor') return false;
    if (!room.isHost) return true;
    const link = await old.handOver();
    return link.ok && !(await heir.takeOver(parseRoomLink(link.value)?.handover ?? ''));
  } finally {
    old.close();
    heir.close();
  }
}
