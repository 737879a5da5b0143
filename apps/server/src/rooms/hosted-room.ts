import { type Player, shotsOf } from '@battleship/engine';
import { foldName, isMember, type MemberEvent, statusAfter } from '@battleship/online';
import type { Games } from '../games/games.ts';
import type { HostedGame } from '../games/hosted-game.ts';
import { LIMITS } from '../limits.ts';
import { Log, parseStored } from '../log.ts';
import { Refused } from '../refused.ts';
import { isStoreAway, type Store } from '../store/store.ts';
import type { RoomRow } from '../store/tables.ts';
import type { Uptime } from '../uptime.ts';
import { inSeatOrder } from './pairing.ts';
import { type Handover, type Member, type Pairing, RoomRecord } from './record.ts';
import { type RoomEntry, type RoomStart, roomEntrySchema, roomStartSchema } from './stored.ts';

export interface RoomServices {
  readonly store: Store;
  readonly games: Games;
  readonly uptime: Uptime;
}

/**
 * Decides what a room's host and members ask for. A decision goes into the room's log first, and
 * `settle` then carries it into the games, so one that a crash has cut short is finished later.
 * Every request may be sent again.
 */
export class HostedRoom extends Log<RoomEntry> {
  readonly record: RoomRecord;
  readonly start: RoomStart;
  /** When all its games were last looked at. */
  settled = 0;
  readonly #services: RoomServices;

  constructor(row: RoomRow, services: RoomServices) {
    super(services.store, row, roomEntrySchema);
    this.start = parseStored(roomStartSchema, row.start_json);
    this.record = new RoomRecord(this.start.host);
    this.#services = services;
  }

  /** The games that should have been ended by now. */
  get overdue(): string[] {
    const pairings = [...this.record.games.values()];
    return pairings.filter((each) => each.end || this.#hasLapsed(each)).map(({ game }) => game);
  }

  /** Refuses anyone who is not a member now. */
  requireMember(tokenHash: string | undefined): Member {
    const member = this.record.memberOf(tokenHash);
    if (member && isMember(member.status)) return member;
    throw new Refused(403, {
      code: member?.status === 'removed' ? 'member-removed' : 'not-a-member',
    });
  }

  /** Refuses a link that is unknown, used or too old, or whose maker has nothing left to hand over. */
  requireHandover(code: string): Handover {
    const handover = this.record.handovers.get(code);
    const isFresh = handover && !handover.to && handover.made > Date.now() - LIMITS.handoverMs;
    if (isFresh && this.#mayHandOver(handover.from)) return handover;
    throw new Refused(409, { code: 'no-such-handover' });
  }

  /** Someone who has left comes back with their results. */
  async join(tokenHash: string, name: string): Promise<Member> {
    const { record } = this;
    await this.decide(() => {
      const member = record.memberOf(tokenHash);
      if (!allows(member, 'join')) return undefined;
      if (record.isClosed) throw new Refused(409, { code: 'room-closed' });
      this.#checkName(name, member);
      if (!member && record.joined.length >= LIMITS.membersPerRoom)
        throw new Refused(409, { code: 'room-full', limit: LIMITS.membersPerRoom });
      return { type: 'join', seat: tokenHash, name };
    });
    return this.requireMember(tokenHash);
  }

  wait(tokenHash: string | undefined): Promise<void> {
    return this.decide(() => {
      const member = this.requireMember(tokenHash);
      return this.record.isClosed ? undefined : entryFor(member, 'wait');
    });
  }

  /** Gives a waiting member a game against whoever `choose` names. */
  pair(member: Member, choose: () => Member | undefined): Promise<void> {
    const { games, store } = this.#services;
    return this.inTurn(async () => {
      while (allows(member, 'pair')) {
        const opponent = choose();
        if (!opponent) return;
        const [one, two] = inSeatOrder(member, opponent);
        const { rules, turnSeconds } = this.start;
        const names: [string, string] = [one.name, two.name];
        const start = { names, turnSeconds, guest: two.tokenHash, room: this.id };
        const game = await games.create(rules, one.tokenHash, start);
        await this.append({ type: 'pair', game, members: [one.number, two.number] });
        // Another process wrote first, and nobody has heard of this game.
        if (!this.record.games.has(game)) await store.delete('battleship_games', game);
      }
    });
  }

  /** Notes that a player has opened their game. */
  async open(tokenHash: string | undefined, game: string): Promise<void> {
    const inGame = (): Member | undefined => {
      const member = this.record.memberOf(tokenHash);
      return member?.pairing?.game === game ? member : undefined;
    };
    // Only the first request need go to the store.
    if (inGame()?.status === 'playing') return;
    await this.decide(() => {
      const member = inGame();
      return member && entryFor(member, 'open');
    });
  }

  /** Ends a wait, or the membership. */
  quit(tokenHash: string | undefined, type: 'stop' | 'leave'): Promise<void> {
    return this.#change(() => {
      if (this.record.memberOf(tokenHash)?.status === 'left') return undefined;
      const member = this.requireMember(tokenHash);
      if (allows(member, type)) this.#checkChanges(member.tokenHash);
      return entryFor(member, type);
    });
  }

  /** The host may rename anyone in the standings, even someone who has gone. */
  rename(tokenHash: string, name: string, to: string): Promise<void> {
    const { record } = this;
    return this.#change(() => {
      const own = tokenHash === record.host ? undefined : this.requireMember(tokenHash);
      const renamed = record.joined.find(
        (each) => each.name === to && foldName(each.formerName ?? '') === foldName(name),
      );
      if (renamed && (record.holderOf(name) ?? renamed) === renamed) return undefined;
      const member = this.#requireNamed(name);
      if (own && own !== member) throw new Refused(403, { code: 'not-the-host' });
      if (member.name === to) return undefined;
      this.#checkName(to, member);
      this.#checkChanges(member.tokenHash);
      return { type: 'rename', member: member.number, name: to };
    });
  }

  /** Lets whoever shows `code` take this token's membership, and the host's rights if it has them. */
  handOver(tokenHash: string, code: string): Promise<void> {
    return this.decide(() => {
      if (!this.#mayHandOver(tokenHash)) this.requireMember(tokenHash);
      const earlier = this.record.handovers.get(code);
      if (earlier?.from === tokenHash && !earlier.to) return undefined;
      if (earlier) throw new Refused(409, { code: 'no-such-handover' });
      this.#checkChanges(tokenHash);
      return { type: 'handover', from: tokenHash, code };
    });
  }

  takeOver(tokenHash: string, code: string): Promise<void> {
    const { record } = this;
    return this.#change(() => {
      if (record.handovers.get(code)?.to === tokenHash) return undefined;
      const { from } = this.requireHandover(code);
      if (from === tokenHash) return undefined;
      // One token holds one membership, and it cannot shed a removal.
      if (record.memberOf(from) && !allows(record.memberOf(tokenHash), 'join')) {
        this.requireMember(tokenHash);
        throw new Refused(409, { code: 'already-a-member' });
      }
      return { type: 'takeover', from, to: tokenHash };
    });
  }

  remove(name: string): Promise<void> {
    return this.#change(() => entryFor(this.#requireNamed(name), 'remove'));
  }

  /** Withdraws a game that is still under way. */
  end(game: string): Promise<void> {
    return this.#change(() => {
      const pairing = this.record.games.get(game);
      return pairing && !pairing.end ? { type: 'end', game } : undefined;
    });
  }

  close(): Promise<void> {
    return this.decide(() => (this.record.isClosed ? undefined : { type: 'close' }));
  }

  /** Brings these games into line with the room, and copies each result, so that it outlives its game. */
  settle(ids: Iterable<string>): Promise<void> {
    const { games } = this.record;
    return this.inTurn(async () => {
      for (const game of [...ids]) {
        const pairing = games.get(game);
        if (!pairing) continue;
        while (this.#hasLapsed(pairing)) await this.append({ type: 'lapse', game });
        const winner = await this.#winnerOf(pairing);
        while (winner !== undefined && games.has(game))
          await this.append({ type: 'result', game, winner });
      }
    });
  }

  protected apply(entry: RoomEntry, time: number): void {
    this.record.apply(entry, time);
  }

  async #change(next: () => RoomEntry | undefined): Promise<void> {
    await this.decide(next);
    await this.settle(this.record.games.keys());
  }

  /** Null for a game that counts for nobody, and nothing for one that goes on. */
  async #winnerOf(pairing: Pairing): Promise<Player | null | undefined> {
    const { games } = this.#services;
    const game = await games.find(pairing.game).catch((error) => {
      if (isStoreAway(error)) throw error;
      return 'unreadable' as const;
    });
    // Such a game must not stop the whole room, and the host can still end it.
    if (game === 'unreadable') return pairing.end && null;
    if (!game) return null;
    await bringIntoLine(game, pairing);
    const { countedWinner } = game.record;
    return countedWinner === undefined && games.isExpired(game) ? null : countedWinner;
  }

  #hasLapsed(pairing: Pairing): boolean {
    const isUnopened = pairing.members.some(
      (each) => each.pairing === pairing && allows(each, 'open'),
    );
    if (pairing.end || !isUnopened) return false;
    return this.#services.uptime.msLeft(pairing.made, LIMITS.openingMs) === 0;
  }

  #mayHandOver(tokenHash: string): boolean {
    return tokenHash === this.record.host || allows(this.record.memberOf(tokenHash), 'handOver');
  }

  #requireNamed(name: string): Member {
    const member = this.record.memberNamed(name);
    if (!member) throw new Refused(404, { code: 'no-such-member' });
    return member;
  }

  #checkName(name: string, taker: Member | undefined): void {
    const holder = this.record.holderOf(name);
    if (holder && holder !== taker) throw new Refused(409, { code: 'name-taken' });
  }

  #checkChanges(tokenHash: string): void {
    const limit = LIMITS.changesPerPerson;
    if ((this.record.changes.get(tokenHash) ?? 0) >= limit)
      throw new Refused(409, { code: 'too-many-changes', limit });
  }
}

function allows(member: Member | undefined, event: MemberEvent): boolean {
  return statusAfter(member?.status ?? 'visitor', event) !== undefined;
}

/** Nothing where the chart does not allow it, as when a request comes a second time. */
function entryFor(
  member: Member,
  type: 'wait' | 'stop' | 'open' | 'leave' | 'remove',
): RoomEntry | undefined {
  return allows(member, type) ? { type, member: member.number } : undefined;
}

/** Gives a game the names and devices that its members have now, and ends it if the room has so decided. */
async function bringIntoLine(game: HostedGame, { members, end }: Pairing): Promise<void> {
  const { record } = game;
  for (const [index, { tokenHash, hasMoved, name }] of members.entries()) {
    // In version 1.2.0 a seat could go to another device without its membership.
    const holder = hasMoved ? tokenHash : (record.tokenHashes[index] ?? tokenHash);
    if (holder !== record.tokenHashes[index] || name !== record.names[index])
      await game.reseat(index === 0 ? 1 : 2, holder, name);
  }
  if (!end) return;
  await game.catchUp();
  const forLeaving = shotsOf(record.game).length > 0 ? undefined : 'withdrawn';
  await game.end(end.player, end.reason === 'left' ? forLeaving : end.reason);
}
