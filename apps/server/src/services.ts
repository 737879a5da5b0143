import { FleetChecker } from './fit.ts';
import { Games } from './games/games.ts';
import { LIMITS } from './limits.ts';
import { Presence } from './presence.ts';
import { Retention } from './retention.ts';
import { Rooms } from './rooms/rooms.ts';
import { isStoreAway, type LogTable, type Store } from './store/store.ts';
import { Uptime } from './uptime.ts';
import { Waits } from './waits.ts';

const HOUR_MS = 3600 * 1000;

interface Upkeep {
  readonly keepDays?: number;
  report(line: string): void;
}

/** All that the routes of one process work with, and its upkeep. */
export class Services {
  readonly store: Store;
  readonly games: Games;
  readonly rooms: Rooms;
  readonly presence = new Presence();
  readonly waits = new Waits();
  readonly fleets = new FleetChecker();
  readonly retention: Retention;
  readonly #uptime: Uptime;
  readonly #report: Upkeep['report'];
  readonly #timers: NodeJS.Timeout[];

  static async start(store: Store, { keepDays, report }: Upkeep): Promise<Services> {
    if (keepDays !== undefined) await store.setKeepDays(keepDays);
    const uptime = new Uptime(await store.uptimes(), () => !store.isAway);
    return new Services(store, uptime, new Retention(uptime, await store.settings()), report);
  }

  private constructor(
    store: Store,
    uptime: Uptime,
    retention: Retention,
    report: Upkeep['report'],
  ) {
    this.#uptime = uptime;
    this.#report = report;
    this.store = store;
    this.retention = retention;
    this.games = new Games(store, uptime, retention);
    this.rooms = new Rooms({ store, games: this.games, uptime }, retention);

    const { games, rooms, presence } = this;
    store.listen({
      onEntry: (id, position) => {
        games.catchUp(id, position);
        rooms.catchUp(id, position);
      },
      onListening: () => {
        games.catchUpAll();
        rooms.catchUpAll();
      },
      onPresence: (line) => presence.hear(line),
      presenceNews: () => presence.takeNews(),
    });
    const evict = (): void => {
      for (const held of [games, rooms, presence]) held.evict();
    };
    // Only the store's absence ends a sweep. The store reports that, and the next sweep does the rest.
    const sweep = (): void => void this.sweep().catch(() => {});
    this.#timers = [
      setInterval(() => uptime.beat(), 1000),
      setInterval(() => rooms.settleOverdue(), 1000),
      setInterval(evict, LIMITS.idleMs / 4),
      setInterval(sweep, HOUR_MS),
      setInterval(() => this.#storeUptime(), HOUR_MS),
    ];
    sweep();
  }

  /** Deletes the games and rooms that have expired. */
  async sweep(): Promise<void> {
    const { store, games, rooms, retention } = this;
    // Another process may have been started with another `--keep-days`.
    retention.settings = await store.settings();
    await this.#sweepTable('battleship_games', retention.gameMs, async (id) => {
      const game = await games.load(id);
      if (!game || !games.isExpired(game)) return false;
      await rooms.settleGame(game);
      return true;
    });
    await this.#sweepTable('battleship_rooms', retention.roomMs, async (id) => {
      const room = await rooms.load(id);
      return room !== undefined && rooms.isExpired(room);
    });
  }

  /** Lets go of the store. */
  async close(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    this.waits.close();
    await this.#storeUptime();
    await this.store.close();
  }

  /** What cannot be read is reported and kept, since a later release may have written it. */
  async #sweepTable(
    table: LogTable,
    keptMs: number,
    mayDelete: (id: string) => Promise<boolean>,
  ): Promise<void> {
    for (const id of await this.store.idleSince(table, this.retention.cutoff(keptMs))) {
      try {
        if (await mayDelete(id)) await this.store.delete(table, id);
      } catch (error) {
        if (isStoreAway(error)) throw error;
        // A whole ID would let any reader of the log in.
        this.#report(`Kept ${id.slice(0, 8)}… in ${table}, which cannot be read: ${error}`);
      }
    }
  }

  /** If this fails, the players on turn only get more time. */
  async #storeUptime(): Promise<void> {
    if (this.store.isAway) return;
    this.#uptime.beat();
    await this.store.putUptimes(this.#uptime.own, this.retention.oldestUptime).catch(() => {});
  }
}
