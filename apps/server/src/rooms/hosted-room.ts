import { type Player, winnerOf } from '@battleship/engine';
import type { Games } from '../games/games.ts';
import { LIMITS } from '../limits.ts';
import { Log, parseStored } from '../log.ts';
import { Refused } from '../refused.ts';
import type { Store } from '../store/store.ts';
import type { RoomRow } from '../store/tables.ts';
import { inSeatOrder } from './pairing.ts';
import { type Member, RoomRecord } from './record.ts';
import { type RoomEntry, type RoomStart, roomEntrySchema, roomStartSchema } from './stored.ts';

/** Decides what a room's host and members ask for. A seat is the hash of a token. */
export class HostedRoom extends Log<RoomEntry> {
  readonly record = new RoomRecord();
  readonly start: RoomStart;
  /** When all its games were last looked at. */
  settled = 0;
  readonly #store: Store;
  readonly #games: Games;

  constructor(store: Store, row: RoomRow, games: Games) {
    super(store, row, roomEntrySchema);
    this.start = parseStored(roomStartSchema, row.start_json);
    this.#store = store;
    this.#games = games;
  }

  /** Refuses anyone who is not a member now. */
  requireMember(seat: string): Member {
    const member = this.record.memberOf(seat);
    if (!member) throw new Refused(403, { code: 'not-a-member' });
    if (member.isRemoved) throw new Refused(403, { code: 'member-removed' });
    return member;
  }

  async join(seat: string, name: string): Promise<Member> {
    const { record } = this;
    await this.decide(() => {
      if (record.memberOf(seat)) return undefined;
      if (record.isClosed) throw new Refused(409, { code: 'room-closed' });
      if (record.memberNamed(name)) throw new Refused(409, { code: 'name-taken' });
      if (record.joined.length >= LIMITS.membersPerRoom)
        throw new Refused(409, { code: 'room-full', limit: LIMITS.membersPerRoom });
      return { type: 'join', seat, name };
    });
    return this.requireMember(seat);
  }

  /** Gives the member a game against whoever `choose` names, unless they have one already. */
  pair(member: Member, choose: () => Member | undefined): Promise<void> {
    return this.inTurn(async () => {
      while (!member.game && !member.isRemoved && !this.record.isClosed) {
        const opponent = choose();
        if (!opponent) return;
        const [one, two] = inSeatOrder(member, opponent);
        const { rules, turnSeconds } = this.start;
        const names: [string, string] = [one.name, two.name];
        const start = { names, turnSeconds, guest: two.seat, room: this.id };
        const game = await this.#games.create(rules, one.seat, start);
        await this.append({ type: 'pair', game, members: [one.number, two.number] });
        // Another process wrote first, and nobody has heard of this game.
        if (!this.record.games.has(game)) await this.#store.delete('battleship_games', game);
      }
    });
  }

  /** Copies the result of each of these games that is over, so that it outlives the game. */
  settle(ids: Iterable<string>): Promise<void> {
    const { games } = this.record;
    return this.inTurn(async () => {
      for (const game of [...ids]) {
        const members = games.get(game);
        const winner = members && (await this.#winnerOf(game, members));
        while (winner !== undefined && games.has(game))
          await this.append({ type: 'result', game, winner });
      }
    });
  }

  async remove(name: string): Promise<void> {
    const { record } = this;
    await this.catchUp();
    const member = record.memberNamed(name);
    // A request that is sent again finds its member gone.
    if (!member && !record.joined.some((removed) => removed.name === name))
      throw new Refused(404, { code: 'no-such-member' });
    await this.decide(() =>
      member && !member.isRemoved ? { type: 'remove', member: member.number } : undefined,
    );
    await this.settle(record.games.keys());
  }

  close(): Promise<void> {
    return this.decide(() => (this.record.isClosed ? undefined : { type: 'close' }));
  }

  protected apply(entry: RoomEntry): void {
    this.record.apply(entry);
  }

  /** Null for a game that expired unfinished, and nothing for one that goes on. */
  async #winnerOf(id: string, members: readonly Member[]): Promise<Player | null | undefined> {
    const game = await this.#games.find(id);
    if (!game) return null;
    const removed = members.findIndex(({ isRemoved }) => isRemoved);
    if (removed >= 0) await game.forfeit(removed === 0 ? 1 : 2);
    return winnerOf(game.record.game) ?? (this.#games.isExpired(game) ? null : undefined);
  }
}
