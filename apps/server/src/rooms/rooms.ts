import type { Games } from '../games/games.ts';
import type { HostedGame } from '../games/hosted-game.ts';
import { LogCache, newId } from '../log.ts';
import { Refused } from '../refused.ts';
import type { Retention } from '../retention.ts';
import type { Store } from '../store/store.ts';
import { HostedRoom } from './hosted-room.ts';
import type { RoomStart } from './stored.ts';

/** A game's last move brings its result to the room. This is for when a crash came between. */
const SETTLE_EVERY_MS = 10_000;

/** The store's rooms. */
export class Rooms extends LogCache<HostedRoom> {
  readonly #store: Store;
  readonly #retention: Retention;

  constructor(store: Store, games: Games, retention: Retention) {
    super(async (id) => {
      const row = await store.room(id);
      return row && new HostedRoom(store, row, games);
    });
    this.#store = store;
    this.#retention = retention;
  }

  async create(start: RoomStart): Promise<string> {
    const id = newId();
    await this.#store.addRoom({ id, start_json: JSON.stringify(start), created: Date.now() });
    return id;
  }

  /** The room, with all that any process has stored. */
  async open(id: string): Promise<HostedRoom> {
    const room = await this.find(id);
    await room?.catchUp();
    if (!room || this.isExpired(room)) throw new Refused(404, { code: 'no-such-room' });
    if (room.settled < Date.now() - SETTLE_EVERY_MS) {
      await room.settle(room.record.games.keys());
      room.settled = Date.now();
    }
    return room;
  }

  /** A room outlives its games, whose moves are no change to the room itself. */
  isExpired({ changed, record }: HostedRoom): boolean {
    return record.games.size === 0 && this.#retention.hasRoomExpired(changed);
  }

  /** Brings a game's result to its room, if it has one. */
  async settleGame({ id, record }: HostedGame): Promise<void> {
    const room = record.start.room === undefined ? undefined : await this.find(record.start.room);
    await room?.catchUp();
    await room?.settle([id]);
  }
}
