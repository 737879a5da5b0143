import { opponentOf, type Player, type SavedRules } from '@battleship/engine';
import type { SentMove } from '@battleship/online/protocol';
import { LogCache, newId } from '../log.ts';
import { Refused } from '../refused.ts';
import type { Retention } from '../retention.ts';
import type { Store } from '../store/store.ts';
import type { Uptime } from '../uptime.ts';
import { HostedGame } from './hosted-game.ts';
import type { GameStart } from './stored.ts';

/** The store's games, and what passes between a game and its rematch. */
export class Games extends LogCache<HostedGame> {
  readonly #store: Store;
  readonly #retention: Retention;

  constructor(store: Store, uptime: Uptime, retention: Retention) {
    super(async (id) => {
      const row = await store.game(id);
      return row && new HostedGame(store, row, uptime);
    });
    this.#store = store;
    this.#retention = retention;
  }

  /** A new game's ID. `creator` is the hash of Player One's token. */
  async create(rules: SavedRules, creator: string, start: GameStart = {}): Promise<string> {
    const id = newId();
    const [rules_json, start_json] = [JSON.stringify(rules), JSON.stringify(start)];
    await this.#store.addGame({ id, rules_json, creator, start_json, created: Date.now() });
    return id;
  }

  async open(id: string): Promise<HostedGame> {
    const game = await this.find(id);
    if (!game || this.isExpired(game)) throw new Refused(404, { code: 'no-such-game' });
    return game;
  }

  isExpired({ changed, record }: HostedGame): boolean {
    return this.#retention.hasGameExpired(changed, record.start.turnSeconds);
  }

  /** Asks for a rematch, or accepts one, and gives its ID. `onCreate` may refuse a new game. */
  async rematch(game: HostedGame, player: Player, onCreate: () => unknown): Promise<string> {
    const id = await game.offerRematch(player, async () => {
      await onCreate();
      const { rules, seats, names, start } = game.record;
      const [one = '', two] = seats;
      const { turnSeconds } = start;
      if (!two) return this.create(rules, one, { names, turnSeconds });
      // The seats are swapped, so the other player gets the asker's number.
      const offer = { after: game.id, to: player };
      return this.create(rules, two, {
        names: [names[1], names[0]],
        turnSeconds,
        guest: one,
        offer,
      });
    });
    await this.answerRematch(game, player, true);
    return id;
  }

  /** Both steps can be done again, so a request that fails between them is made good by its retry. */
  async answerRematch(game: HostedGame, player: Player, isYes: boolean): Promise<void> {
    await game.answerRematch(player, isYes);
    const { rematch, rematchStatus } = game.record;
    if (!rematch || rematchStatus === 'waiting') return;
    const next = await this.find(rematch.id);
    if (rematchStatus === 'accepted') return next?.begin();
    const { by } = rematch;
    return next?.forfeit(rematchStatus === 'declined' ? by : opponentOf(by), 'withdrawn');
  }

  /** A client may go straight to a rematch, where its fleet or its resignation is its answer. */
  async answerByMove(game: HostedGame, player: Player, { type }: SentMove): Promise<void> {
    const { offer } = game.record.start;
    if (!offer || (type !== 'fleet' && type !== 'resign')) return;
    const before = await this.find(offer.after);
    await before?.answerRematch(opponentOf(player), type === 'fleet');
  }
}
