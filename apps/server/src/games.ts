import { randomBytes } from 'node:crypto';
import type { SavedRules } from '@battleship/engine';
import { GAME_ID } from '@battleship/online/protocol';
import { HostedGame } from './hosted-game.ts';
import { LIMITS } from './limits.ts';
import { Refused } from './refused.ts';
import type { Store } from './store/store.ts';

const EXPIRY_SWEEP_MS = 3600 * 1000;

interface Cached {
  readonly game: Promise<HostedGame>;
  used: number;
}

/** The store's games, with those being played cached in memory. */
export class Games {
  readonly #store: Store;
  readonly #cache = new Map<string, Cached>();
  readonly #timers: NodeJS.Timeout[];

  constructor(store: Store) {
    this.#store = store;
    // A read that fails is made good when the store is back, or when a wait runs out.
    const catchUp = (id: string, position?: number): void =>
      void this.#cache
        .get(id)
        ?.game.then((game) => game.catchUp(position))
        .catch(() => {});
    store.listen({
      onEntry: catchUp,
      onListening: () => this.#cache.forEach((_, id) => void catchUp(id)),
    });
    const expire = (): void =>
      void store.deleteIdleSince(Date.now() - LIMITS.expiryMs).catch(() => {});
    this.#timers = [
      setInterval(() => this.#evict(), LIMITS.idleMs / 4),
      setInterval(expire, EXPIRY_SWEEP_MS),
    ];
    expire();
  }

  /** How many are in memory. */
  get size(): number {
    return this.#cache.size;
  }

  /** A new game's ID. `seats` are the hashes of Player One's token and, if known, Player Two's. */
  async create(rules: SavedRules, [creator = '', other]: readonly string[]): Promise<string> {
    const id = randomBytes(16).toString('base64url');
    await this.#store.addGame({
      id,
      rules_json: JSON.stringify(rules),
      creator,
      created: Date.now(),
    });
    if (other) await (await this.open(id)).join(other);
    return id;
  }

  async open(id: string): Promise<HostedGame> {
    const cached = this.#cache.get(id) ?? { game: this.#load(id), used: 0 };
    cached.used = Date.now();
    this.#cache.set(id, cached);
    try {
      const game = await cached.game;
      if (game.changed >= Date.now() - LIMITS.expiryMs) return game;
      throw new Refused(404, { code: 'no-such-game' });
    } catch (error) {
      this.#cache.delete(id);
      throw error;
    }
  }

  close(): void {
    for (const timer of this.#timers) clearInterval(timer);
  }

  async #load(id: string): Promise<HostedGame> {
    const row = GAME_ID.test(id) && (await this.#store.game(id));
    if (!row) throw new Refused(404, { code: 'no-such-game' });
    const game = new HostedGame(this.#store, row);
    await game.catchUp();
    return game;
  }

  #evict(): void {
    for (const [id, { used }] of this.#cache) {
      if (used < Date.now() - LIMITS.idleMs) this.#cache.delete(id);
    }
  }
}
