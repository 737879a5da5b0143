import { type PresetName, parseRules, type Rules, unwrap } from '@battleship/engine';
import { Connection } from './connection.ts';
import { type ConnectionState, Follower, type FollowerOptions } from './follower.ts';
import { makeRoomLink, newToken, type RoomAddress } from './link.ts';
import type { MemberStatus } from './member-chart.ts';
import type { Source } from './poller.ts';
import { movedSchema, WAIT_SECONDS } from './protocol.ts';
import type { OnlineRefusal, OnlineResult } from './refusal.ts';
import {
  type HandoverOffer,
  offerSchema,
  roomSchema,
  type SentRoom,
  type StandingsRow,
  soughtSchema,
} from './room-protocol.ts';
import { create } from './server.ts';

/** The pause between two requests. A full room changes many times a second, and all its members ask. */
const REST_MS = { least: 300, perMember: 20 };

/** A room, as one person sees it. */
export interface Room {
  readonly title?: string;
  readonly rules: Rules;
  readonly turnSeconds?: number;
  readonly isClosed: boolean;
  /** Best first, with those who have gone but whose results still count. */
  readonly members: readonly StandingsRow[];
  /** Those under way. */
  readonly games: readonly { id: string; names: readonly [string, string] }[];
  readonly isHost: boolean;
  /** One's own name, for a member. */
  readonly you?: string;
  /** The ID of one's own unfinished game. */
  readonly game?: string;
  /** Where this person is in a member's chart. */
  readonly status: MemberStatus;
  /** Whether this person's place in the room has gone to another device. */
  readonly isHandedOver: boolean;
}

export interface RoomState extends ConnectionState {
  /** Absent until the server has answered once. */
  readonly room?: Room;
  readonly isSeeking: boolean;
}

/** Makes a room whose host is `token`. */
export function createRoom(
  server: string,
  token: string,
  rules: Rules | PresetName,
  options: { readonly title?: string; readonly turnSeconds?: number } = {},
): Promise<OnlineResult<RoomAddress>> {
  return create(new Connection(server, token), 'rooms', rules, options);
}

/** Follows a room until `close`, through any loss of the network or the server. It joins nothing. */
export class OnlineRoom extends Follower<RoomState, SentRoom> {
  /** Where the standings are, as a CSV file. */
  readonly csvUrl: string;
  readonly address: RoomAddress;
  #version = -1;
  /** Stands for the seek under way. */
  #seek: object | undefined;
  /** Changes go one at a time, or one that is sent again could undo a later one. */
  #lastChange: Promise<unknown> = Promise.resolve();
  /** True until the server has taken `stopSeeking`. */
  protected isStopping = false;

  constructor(options: FollowerOptions) {
    const path = `rooms/${encodeURIComponent(options.id)}`;
    super(options, path, sourceAt(path), { connection: 'connecting', isSeeking: false });
    this.address = { server: options.server, id: options.id };
    this.csvUrl = `${options.server}api/${path}/standings.csv`;
  }

  join(name: string): Promise<OnlineRefusal | undefined> {
    return this.#change('join', { name });
  }

  /**
   * Asks until there is a game, and gives its ID: one's unfinished game, or a new one. The same
   * token holds the seat in it. Gives nothing after `stopSeeking` or `close`.
   */
  seek(): Promise<OnlineResult<string | undefined>> {
    return this.keepSeeking({ resume: false });
  }

  /** A game that was made in the same moment is withdrawn. */
  async stopSeeking(): Promise<OnlineRefusal | undefined> {
    this.#seek = undefined;
    this.refresh();
    this.isStopping = true;
    this.update({ isSeeking: false });
    const refusal = await this.#change('stop', {});
    this.isStopping = false;
    return refusal;
  }

  /** A game under way is withdrawn, or resigned after its first shot. One may join again. */
  leave(): Promise<OnlineRefusal | undefined> {
    return this.#change('leave', {});
  }

  /** For the host, or for that member. */
  rename(name: string, to: string): Promise<OnlineRefusal | undefined> {
    return this.#change('rename', { name, to });
  }

  /** A link that moves the membership and any host's rights to another device, once. */
  async handOver(): Promise<OnlineResult<string>> {
    const code = newToken();
    const offered = await this.post({ path: 'handover', body: { code }, answer: movedSchema });
    return offered.ok ? { ok: true, value: makeRoomLink(this.address, code) } : offered;
  }

  /** What a link's `handover` stands for. Asking does not use it up. */
  checkHandover(code: string): Promise<OnlineResult<HandoverOffer>> {
    return this.post({ path: 'handover/check', body: { code }, answer: offerSchema });
  }

  takeOver(code: string): Promise<OnlineRefusal | undefined> {
    return this.#change('takeover', { code });
  }

  /** For the host. The member loses any game under way, and cannot join again. */
  remove(name: string): Promise<OnlineRefusal | undefined> {
    return this.#change('remove', { name });
  }

  /** For the host. The game counts for nobody. */
  endGame(game: string): Promise<OnlineRefusal | undefined> {
    return this.#change('end', { game });
  }

  /** For the host. The games under way still count, and the standings stay. */
  closeRoom(): Promise<OnlineRefusal | undefined> {
    return this.#change('close', {});
  }

  /** With `resume` it only carries on a wait that the server knows of, and never begins one. */
  protected async keepSeeking({
    resume,
  }: {
    resume: boolean;
  }): Promise<OnlineResult<string | undefined>> {
    const seek = {};
    this.#seek = seek;
    this.update({ isSeeking: true });
    await this.#lastChange;
    const isWanted = (): boolean => this.#seek === seek && this.state.connection !== 'closed';
    const request = { path: 'seek', answer: soughtSchema, heldMs: WAIT_SECONDS * 1000 };
    for (let body = { resume }; ; body = { resume: true }) {
      const sought = await this.post({ ...request, body }, isWanted);
      if (!isWanted()) {
        const { refusal } = this.state;
        return refusal && this.#seek === seek
          ? { ok: false, refusal }
          : { ok: true, value: undefined };
      }
      if (sought.ok && sought.value.status === 'waiting') continue;
      this.update({ isSeeking: false });
      this.askAgain();
      return sought.ok ? { ok: true, value: sought.value.game ?? undefined } : sought;
    }
  }

  protected hear({ version, ...sent }: SentRoom): void {
    if (version === this.#version && this.state.connection === 'live') return;
    this.#version = version;
    const room = {
      title: sent.title ?? undefined,
      rules: this.state.room?.rules ?? unwrap(parseRules(sent.rules)),
      turnSeconds: sent.turnSeconds ?? undefined,
      isClosed: sent.closed,
      members: sent.members,
      games: sent.games,
      isHost: sent.host,
      you: sent.you ?? undefined,
      game: sent.game ?? undefined,
      status: sent.status,
      isHandedOver: sent.handedOver,
    };
    this.update({ connection: 'live', refusal: undefined, room });
  }

  async #change(path: string, body: object): Promise<OnlineRefusal | undefined> {
    const posted = this.#lastChange.then(() => this.post({ path, body, answer: movedSchema }));
    this.#lastChange = posted;
    const changed = await posted;
    if (!changed.ok) return changed.refusal;
    // The poll may be resting.
    this.askAgain();
    await this.until(() => this.#version >= changed.value.version);
    return undefined;
  }
}

function sourceAt(path: string): Source<SentRoom> {
  return {
    ask: (connection, before, mayWait) =>
      connection.request({
        path: before && mayWait ? `${path}?after=${before.version}` : path,
        answer: roomSchema,
        heldMs: before && mayWait ? WAIT_SECONDS * 1000 : 0,
      }),
    restMs: ({ host, members }) =>
      Math.max(REST_MS.least, host ? 0 : members.length * REST_MS.perMember),
  };
}
