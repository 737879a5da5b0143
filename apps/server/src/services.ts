import { FleetChecker } from './fit.ts';
import { Games } from './games/games.ts';
import { LIMITS } from './limits.ts';
import { Presence } from './presence.ts';
import { Rooms } from './rooms/rooms.ts';
import type { Store } from './store/store.ts';
import { Uptime } from './uptime.ts';
import { Waits } from './waits.ts';

const HOUR_MS = 3600 * 1000;
const DAY_MS = 24 * HOUR_MS;

/** All that the routes of one process work with, and its upkeep. */
export class Services {
  readonly store: Store;
  readonly games: Games;
  readonly rooms: Rooms;
  readonly presence = new Presence();
  readonly waits = new Waits();
  readonly fleets = new FleetChecker();
  readonly #uptime: Uptime;
  readonly #keepMs: { readonly games: number; readonly rooms: number };
  readonly #timers: NodeJS.Timeout[];

  static async start(store: Store, keepDays: number): Promise<Services> {
    return new Services(store, new Uptime(await store.uptimes(), () => !store.isAway), keepDays);
  }

  private constructor(store: Store, uptime: Uptime, keepDays: number) {
    const roomDays = Math.max(keepDays, LIMITS.roomDays);
    this.#keepMs = { games: keepDays * DAY_MS, rooms: roomDays * DAY_MS };
    this.#uptime = uptime;
    this.store = store;
    this.games = new Games(store, uptime, this.#keepMs.games);
    this.rooms = new Rooms(store, this.games, this.#keepMs.rooms);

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
    // What a failed sweep leaves, the next one finds.
    const sweep = (): void => void this.sweep().catch(() => {});
    this.#timers = [
      setInterval(() => uptime.beat(), 1000),
      setInterval(evict, LIMITS.idleMs / 4),
      setInterval(sweep, HOUR_MS),
      setInterval(() => this.#storeUptime(), HOUR_MS),
    ];
    sweep();
  }

  /** Deletes the games and rooms that have expired. */
  async sweep(): Promise<void> {
    const { store, games, rooms } = this;
    const now = Date.now();
    for (const { id, start_json } of await store.idleSince(
      'battleship_games',
      now - this.#keepMs.games,
    )) {
      const { room, turnSeconds } = JSON.parse(start_json ?? '{}');
      const game = (room || turnSeconds) && (await games.find(id));
      if (game && !games.isExpired(game)) continue;
      if (game) await rooms.settleGame(game);
      await store.delete('battleship_games', id);
    }
    for (const { id } of await store.idleSince('battleship_rooms', now - this.#keepMs.rooms))
      await store.delete('battleship_rooms', id);
  }

  /** Lets go of the store. */
  async close(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    this.waits.close();
    await this.#storeUptime();
    await this.store.close();
  }

  /** If this fails, the players on turn only get more time. */
  async #storeUptime(): Promise<void> {
    if (this.store.isAway) return;
    this.#uptime.beat();
    await this.store.putUptimes(this.#uptime.own, Date.now() - this.#keepMs.rooms).catch(() => {});
  }
}
