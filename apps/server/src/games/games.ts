import { opponentOf, type Player, type SavedRules } from '@battleship/engine';
import { rematchStatusOf } from '@battleship/online/life';
import type { SentMove } from '@battleship/online/protocol';
import { LogCache, newId } from '../log.ts';
import { Refused } from '../refused.ts';
import type { Retention } from '../retention.ts';
import type { Store } from '../store/store.ts';
import type { Uptime } from '../uptime.ts';
import { HostedGame, type KnownOffer } from './hosted-game.ts';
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

  /** For a list, which one unreadable game must not spoil. */
  async findKept(id: string): Promise<HostedGame | undefined> {
    return this.open(id).catch((error) => {
      if (error instanceof Refused && error.refusal.code === 'store-away') throw error;
      return undefined;
    });
  }

  isExpired({ changed, record }: HostedGame): boolean {
    return this.#retention.hasGameExpired(changed, record.start.turnSeconds);
  }

  /** Asks for a rematch, or accepts one. `onCreate` may refuse a new game. */
  async rematch(
    game: HostedGame,
    player: Player,
    known: KnownOffer,
    onCreate: () => unknown,
  ): Promise<void> {
    await game.askRematch(player, known, async () => {
      await onCreate();
      await this.#passOnAnswer(game);
      const { rules, tokenHashes, names, start } = game.record;
      const [one = '', two] = tokenHashes;
      const { turnSeconds } = start;
      if (!two) return this.create(rules, one, { names, turnSeconds });
      // The seats are swapped, so in the new game `player` is the one who must accept.
      const offer = { after: game.id, to: player };
      return this.create(rules, two, {
        names: [names[1], names[0]],
        turnSeconds,
        guest: one,
        offer,
      });
    });
    await this.answerRematch(game, player, true);
  }

  /** Both steps can be done again, so a request that fails between them is made good by its retry. */
  async answerRematch(
    game: HostedGame,
    player: Player,
    isYes: boolean,
    known?: KnownOffer,
  ): Promise<void> {
    await game.answerRematch(player, isYes, known);
    await this.#passOnAnswer(game);
  }

  /** A client may go straight to a rematch. There a fleet accepts it, and leaving declines it. */
  async answerByMove(game: HostedGame, player: Player, { type }: SentMove): Promise<void> {
    const { offer } = game.record.start;
    if (!offer || type === 'fire' || type === 'salvo' || type === 'claim') return;
    const before = await this.find(offer.after);
    await before?.answerRematch(opponentOf(player), type === 'fleet', game.id);
  }

  /** Starts the rematch that was accepted, or calls off the one that was not. */
  async #passOnAnswer({ record: { rematch, life } }: HostedGame): Promise<void> {
    const status = rematchStatusOf(life);
    if (!rematch || status === 'waiting') return;
    const next = await this.find(rematch.id);
    if (status === 'accepted') return next?.accept();
    if (next?.record.phase !== 'placement') return;
    return next.end(status === 'declined' ? rematch.by : opponentOf(rematch.by), 'withdrawn');
  }
}
