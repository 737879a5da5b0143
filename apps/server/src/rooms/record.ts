import type { Player } from '@battleship/engine';
import {
  foldName,
  isMember,
  type MemberEvent,
  type MemberStatus,
  type StandingsRow,
  statusAfter,
} from '@battleship/online';
import { LIMITS } from '../limits.ts';
import type { RoomEntry } from './stored.ts';

export interface Member {
  readonly number: number;
  /** How often each other member has been the opponent. */
  readonly met: Map<Member, number>;
  tokenHash: string;
  /** Whether the membership has ever gone to another device. */
  hasMoved?: boolean;
  name: string;
  formerName?: string;
  status: MemberStatus;
  /** Only while the status is `paired` or `playing`. */
  pairing?: Pairing;
  wins: number;
  losses: number;
  /** Games begun as Player One, less those begun as Player Two. */
  firstShots: number;
}

/** One of the room's games, until its result is in. */
export interface Pairing {
  readonly game: string;
  /** In seat order. */
  readonly members: readonly [Member, Member];
  readonly made: number;
  /** Set once the room has decided that the game must end. */
  end?: { readonly player: Player; readonly reason: 'withdrawn' | 'left' | 'removed' };
}

/** A link that moves all that the token `from` has in the room to another device. */
export interface Handover {
  readonly from: string;
  readonly made: number;
  /** The token that has used it. */
  to?: string;
}

/** What a room's log amounts to: its host, its members and their standings, and the games under way. */
export class RoomRecord {
  /** The hash of the host's token. */
  host: string;
  /** By number, with those who have left or were removed. */
  readonly joined: Member[] = [];
  /** By the game's ID. */
  readonly games = new Map<string, Pairing>();
  /** By the hash of their code. Each token has only its latest. */
  readonly handovers = new Map<string, Handover>();
  /** How many of `LIMITS.changesPerPerson` each token has used. */
  readonly changes = new Map<string, number>();
  readonly #byToken = new Map<string, Member>();
  #isClosed = false;
  #gamesBegun = 0;

  constructor(host: string) {
    this.host = host;
  }

  get isClosed(): boolean {
    return this.#isClosed || this.#gamesBegun >= LIMITS.gamesPerRoom;
  }

  /** Best first: by most wins, then by fewest losses. */
  get standings(): StandingsRow[] {
    return this.joined
      .filter(isListed)
      .map(({ name, wins, losses, status }): StandingsRow => {
        const gone = status === 'left' || status === 'removed' ? status : undefined;
        return { name, wins, losses, gone };
      })
      .sort((a, b) => b.wins - a.wins || a.losses - b.losses);
  }

  memberOf(tokenHash: string | undefined): Member | undefined {
    return this.#byToken.get(tokenHash ?? '');
  }

  /** Whoever holds this name, so that nobody else may take it. A removed member's name is free. */
  holderOf(name: string): Member | undefined {
    return this.#named(name).find((member) => isListed(member) && member.status !== 'removed');
  }

  /** Whom the host means by this name: its holder, or else the last to have had it. */
  memberNamed(name: string): Member | undefined {
    const named = this.#named(name);
    return this.holderOf(name) ?? named.findLast(isListed) ?? named.at(-1);
  }

  /** Whether this token's place in the room has gone to another device. */
  hasHandedOver(tokenHash: string | undefined): boolean {
    if (tokenHash === this.host || this.memberOf(tokenHash)) return false;
    return [...this.handovers.values()].some(({ from, to }) => to && from === tokenHash);
  }

  apply(entry: RoomEntry, time: number): void {
    if ('member' in entry) this.#applyTo(this.#numbered(entry.member), entry);
    else if (entry.type === 'join') this.#join(entry.seat, entry.name);
    else if (entry.type === 'handover') this.#offer(entry.from, entry.code, time);
    else if (entry.type === 'takeover') this.#move(entry.from, entry.to);
    else if (entry.type === 'pair') this.#pair(entry.game, entry.members, time);
    else if (entry.type === 'close') this.#isClosed = true;
    else {
      const pairing = this.games.get(entry.game) as Pairing;
      if (entry.type === 'result') this.#score(pairing, entry.winner);
      else withdraw(pairing, 1, entry.type === 'lapse' ? 'lapse' : 'finish');
    }
    if (!this.isClosed) return;
    for (const member of this.joined) if (member.status === 'waiting') advance(member, 'stop');
  }

  #applyTo(member: Member, entry: Extract<RoomEntry, { member: number }>): void {
    const { type } = entry;
    const { pairing, status } = member;
    if (type === 'rename') [member.formerName, member.name] = [member.name, entry.name];
    if (type === 'rename' || type === 'stop' || type === 'leave') this.#count(member.tokenHash);
    advance(member, type);
    if (!pairing || member.pairing) return;

    // The member has dropped out of a game.
    const player = pairing.members[0] === member ? 1 : 2;
    if (type === 'remove') pairing.end ??= { player, reason: 'removed' };
    else if (status === 'playing') pairing.end ??= { player, reason: 'left' };
    else withdraw(pairing, player, 'lapse');
  }

  #join(tokenHash: string, name: string): void {
    const number = this.joined.length;
    const score = { met: new Map(), wins: 0, losses: 0, firstShots: 0 };
    const newcomer: Member = { number, tokenHash, name, status: 'visitor', ...score };
    const member = this.memberOf(tokenHash) ?? newcomer;
    member.name = name;
    advance(member, 'join');
    this.joined[member.number] = member;
    this.#byToken.set(tokenHash, member);
  }

  #offer(from: string, code: string, made: number): void {
    for (const [earlier, handover] of this.handovers)
      if (handover.from === from) this.handovers.delete(earlier);
    this.handovers.set(code, { from, made });
    this.#count(from);
  }

  #move(from: string, to: string): void {
    for (const handover of this.handovers.values()) if (handover.from === from) handover.to = to;
    this.#count(to, this.changes.get(from));
    this.changes.delete(from);
    if (this.host === from) this.host = to;
    const member = this.memberOf(from);
    if (!member) return;
    Object.assign(member, { tokenHash: to, hasMoved: true });
    this.#byToken.delete(from);
    this.#byToken.set(to, member);
  }

  #pair(game: string, numbers: readonly [number, number], made: number): void {
    const [one, two] = [this.#numbered(numbers[0]), this.#numbered(numbers[1])];
    const pairing: Pairing = { game, members: [one, two], made };
    const meetings = (one.met.get(two) ?? 0) + 1;
    one.met.set(two, meetings);
    two.met.set(one, meetings);
    one.firstShots++;
    two.firstShots--;
    for (const member of pairing.members) {
      // Version 1.2.0 stored neither the wait before a pairing nor the opening of its game.
      const events: MemberEvent[] =
        member.status === 'joined' ? ['wait', 'pair', 'open'] : ['pair'];
      for (const event of events) advance(member, event);
      member.pairing = pairing;
    }
    this.games.set(game, pairing);
    this.#gamesBegun++;
  }

  #score(pairing: Pairing, winner: Player | null): void {
    for (const [index, member] of pairing.members.entries())
      if (winner) member[winner === index + 1 ? 'wins' : 'losses']++;
    release(pairing, 'finish');
    this.games.delete(pairing.game);
  }

  #count(tokenHash: string, changes = 1): void {
    this.changes.set(tokenHash, (this.changes.get(tokenHash) ?? 0) + changes);
  }

  #named(name: string): Member[] {
    const folded = foldName(name);
    return this.joined.filter((member) => foldName(member.name) === folded);
  }

  #numbered(number: number): Member {
    return this.joined[number] as Member;
  }
}

/** The only way in which a member's status changes. */
function advance(member: Member, event: MemberEvent): void {
  member.status = statusAfter(member.status, event) ?? member.status;
  if (!statusAfter(member.status, 'finish')) member.pairing = undefined;
}

function withdraw(pairing: Pairing, player: Player, event: 'lapse' | 'finish'): void {
  pairing.end ??= { player, reason: 'withdrawn' };
  release(pairing, event);
}

function release(pairing: Pairing, event: 'lapse' | 'finish'): void {
  for (const member of pairing.members) if (member.pairing === pairing) advance(member, event);
}

/** Someone who has gone stays in the standings if they have results, so that wins and losses add up. */
function isListed({ status, wins, losses }: Member): boolean {
  return isMember(status) || wins + losses > 0;
}
