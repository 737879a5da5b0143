import type { HostedGame } from '../games/hosted-game.ts';
import { LogCache, newId } from '../log.ts';
import { Refused } from '../refused.ts';
import type { Retention } from '../retention.ts';
import type { Store } from '../store/store.ts';
import { HostedRoom, type RoomServices } from './hosted-room.ts';
import type { RoomStart } from './stored.ts';

/** A game's last move brings its result to the room. This is for when a crash came between. */
const SETTLE_EVERY_MS = 10_000;

/** The store's rooms, and what passes from a game to its room. */
export class Rooms extends LogCache<HostedRoom> {
  readonly #store: Store;
  readonly #retention: Retention;

  constructor(services: RoomServices, retention: Retention) {
    super(async (id) => {
      const row = await services.store.room(id);
      return row && new HostedRoom(row, services);
    });
    this.#store = services.store;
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

  /** Withdraws the pairings that were not opened in time. What fails is tried at the next call. */
  async settleOverdue(): Promise<void> {
    for (const room of await this.cached()) room.settle(room.overdue).catch(() => {});
  }

  /** Brings a game's result to its room, if it has one. */
  async settleGame(game: HostedGame): Promise<void> {
    await (await this.#roomOf(game))?.settle([game.id]);
  }

  /** Tells a game's room, if it has one, that this token has opened the game. */
  attend({ id, record }: HostedGame, tokenHash: string | undefined): Promise<void> | undefined {
    const { room } = record.start;
    if (!room || record.phase !== 'placement' || !record.playerOf(tokenHash)) return undefined;
    return this.find(room).then((found) => found?.open(tokenHash, id));
  }

  /** The room through which this player's seat is handed over, since the membership goes with it. */
  async ofPlayer(game: HostedGame, tokenHash: string): Promise<HostedRoom | undefined> {
    const room = await this.#roomOf(game);
    return room?.record.memberOf(tokenHash)?.pairing?.game === game.id ? room : undefined;
  }

  /** The game's room, if one of its players made the handover with this code there. */
  async ofHandover(game: HostedGame, code: string): Promise<HostedRoom | undefined> {
    const room = await this.#roomOf(game);
    const { from, to } = room?.record.handovers.get(code) ?? {};
    return (game.record.playerOf(from) ?? game.record.playerOf(to)) ? room : undefined;
  }

  /** If the code is one of the room's, moves the membership and with it the seat in this game. */
  async takeOver(game: HostedGame, tokenHash: string, code: string): Promise<void> {
    const room = await this.ofHandover(game, code);
    await room?.takeOver(tokenHash, code);
    // The room itself moves a seat only while the game is under way.
    const player = game.record.playerOf(room?.record.handovers.get(code)?.from);
    if (player && !game.record.playerOf(tokenHash))
      await game.reseat(player, tokenHash, game.record.names[player - 1] ?? '');
  }

  async #roomOf({ record: { start } }: HostedGame): Promise<HostedRoom | undefined> {
    const room = start.room === undefined ? undefined : await this.find(start.room);
    await room?.catchUp();
    return room;
  }
}
