import { type PresetName, parseRules, type Rules, unwrap } from '@battleship/engine';
import { Connection } from './connection.ts';
import { type ConnectionState, Follower, type FollowerOptions } from './follower.ts';
import type { RoomAddress } from './link.ts';
import type { Source } from './poller.ts';
import { movedSchema, WAIT_SECONDS } from './protocol.ts';
import type { OnlineRefusal, OnlineResult } from './refusal.ts';
import { roomSchema, type SentRoom, soughtSchema } from './room-protocol.ts';
import { create } from './server.ts';

/** A full room changes several times a second, and every member would ask after each change. */
const REST_MS = { least: 1000, perMember: 40, playing: 10_000 };

/** A room, as one person sees it. */
export interface Room {
  readonly title?: string;
  readonly rules: Rules;
  readonly turnSeconds?: number;
  readonly isClosed: boolean;
  /** Best first. */
  readonly members: readonly { name: string; wins: number; losses: number }[];
  /** Those under way. */
  readonly games: readonly { id: string; names: readonly [string, string] }[];
  readonly isHost: boolean;
  /** One's own name, for a member. */
  readonly you?: string;
  /** The ID of one's own unfinished game. */
  readonly game?: string;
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
  #version = -1;
  /** Stands for the seek under way. */
  #seek: object | undefined;

  constructor(options: FollowerOptions) {
    const path = `rooms/${encodeURIComponent(options.id)}`;
    super(options, path, sourceAt(path), { connection: 'connecting', isSeeking: false });
    this.csvUrl = `${options.server}api/${path}/standings.csv`;
  }

  join(name: string): Promise<OnlineRefusal | undefined> {
    return this.#change('join', { name });
  }

  /**
   * Asks until there is a game, and gives its ID: one's unfinished game, or a new one. The same
   * token holds the seat in it. Gives nothing after `stopSeeking` or `close`.
   */
  async seek(): Promise<OnlineResult<string | undefined>> {
    const seek = {};
    this.#seek = seek;
    this.update({ isSeeking: true });
    const isWanted = (): boolean => this.#seek === seek && this.state.connection !== 'closed';
    const request = { path: 'seek', body: {}, answer: soughtSchema, heldMs: WAIT_SECONDS * 1000 };
    for (;;) {
      const sought = await this.post(request, isWanted);
      if (!isWanted()) {
        const { refusal } = this.state;
        return refusal && this.#seek === seek
          ? { ok: false, refusal }
          : { ok: true, value: undefined };
      }
      if (sought.ok && !sought.value.game) continue;
      this.update({ isSeeking: false });
      return sought.ok ? { ok: true, value: sought.value.game ?? undefined } : sought;
    }
  }

  /** A game that was made in the same moment shows as the room's `game`. */
  stopSeeking(): void {
    this.#seek = undefined;
    this.update({ isSeeking: false });
    this.refresh();
  }

  /** For the host. The member resigns any game under way, and cannot join again. */
  remove(name: string): Promise<OnlineRefusal | undefined> {
    return this.#change('remove', { name });
  }

  /** For the host. The games under way still count, and the standings stay. */
  closeRoom(): Promise<OnlineRefusal | undefined> {
    return this.#change('close', {});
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
    };
    this.update({ connection: 'live', refusal: undefined, room });
  }

  async #change(path: string, body: object): Promise<OnlineRefusal | undefined> {
    const changed = await this.post({ path, body, answer: movedSchema });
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
    restMs: ({ game, you, members }) =>
      Math.max(
        game ? REST_MS.playing : REST_MS.least,
        you ? members.length * REST_MS.perMember : 0,
      ),
  };
}
