import { foldName } from '@battleship/online/limits';
import { LIMITS } from '../limits.ts';
import type { RoomEntry } from './stored.ts';

export interface Member {
  readonly number: number;
  /** The hash of the member's token. */
  readonly seat: string;
  readonly name: string;
  /** How often each other member has been the opponent. */
  readonly met: Map<Member, number>;
  wins: number;
  losses: number;
  /** Games begun as Player One, less those begun as Player Two. */
  firstShots: number;
  /** The ID of the member's unfinished game. */
  game?: string;
  isRemoved: boolean;
}

/** What a room's log amounts to: its members, their standings and the games under way. */
export class RoomRecord {
  /** By number, with those who were removed. */
  readonly joined: Member[] = [];
  /** By ID, in seat order. */
  readonly games = new Map<string, readonly [Member, Member]>();
  readonly #bySeat = new Map<string, Member>();
  readonly #byName = new Map<string, Member>();
  #isClosed = false;
  #gamesBegun = 0;

  get isClosed(): boolean {
    return this.#isClosed || this.#gamesBegun >= LIMITS.gamesPerRoom;
  }

  /** Without those who were removed, in the order of their joins. */
  get members(): Member[] {
    return [...this.#byName.values()];
  }

  /** Best first: by most wins, then by fewest losses. */
  get standings(): { name: string; wins: number; losses: number }[] {
    return this.members
      .map(({ name, wins, losses }) => ({ name, wins, losses }))
      .sort((a, b) => b.wins - a.wins || a.losses - b.losses);
  }

  memberOf(seat: string | undefined): Member | undefined {
    return this.#bySeat.get(seat ?? '');
  }

  memberNamed(name: string): Member | undefined {
    return this.#byName.get(foldName(name));
  }

  apply(entry: RoomEntry): void {
    switch (entry.type) {
      case 'join':
        this.#join(entry.seat, entry.name);
        return;
      case 'remove': {
        const member = this.#numbered(entry.member);
        member.isRemoved = true;
        this.#byName.delete(foldName(member.name));
        return;
      }
      case 'pair':
        this.#pair(entry.game, this.#numbered(entry.members[0]), this.#numbered(entry.members[1]));
        return;
      case 'result':
        for (const [index, member] of this.games.get(entry.game)?.entries() ?? []) {
          member.game = undefined;
          if (entry.winner) member[entry.winner === index + 1 ? 'wins' : 'losses']++;
        }
        this.games.delete(entry.game);
        return;
      case 'close':
        this.#isClosed = true;
    }
  }

  #join(seat: string, name: string): void {
    const score = { met: new Map(), wins: 0, losses: 0, firstShots: 0 };
    const member = { number: this.joined.length, seat, name, ...score, isRemoved: false };
    this.joined.push(member);
    this.#bySeat.set(seat, member);
    this.#byName.set(foldName(name), member);
  }

  #pair(game: string, one: Member, two: Member): void {
    const meetings = (one.met.get(two) ?? 0) + 1;
    one.met.set(two, meetings);
    two.met.set(one, meetings);
    one.firstShots++;
    two.firstShots--;
    one.game = game;
    two.game = game;
    this.games.set(game, [one, two]);
    this.#gamesBegun++;
  }

  #numbered(number: number): Member {
    return this.joined[number] as Member;
  }
}
