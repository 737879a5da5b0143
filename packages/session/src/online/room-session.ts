import type { Rules } from '@battleship/engine';
import {
  createRoom,
  type GameAddress,
  type HandoverOffer,
  type MemberEvent,
  type MemberStatus,
  makeRoomLink,
  type OnlineRefusal,
  type OnlineResult,
  OnlineRoom,
  type Room,
  type RoomAddress,
  type SentRoom,
  type StandingsRow,
  statusAfter,
} from '@battleship/online';
import { rememberName } from './name.ts';
import { type KnownRoom, storedRoom, storeRoom, storeWatched } from './rooms.ts';
import { addSeat, type OnlineDevice } from './seats.ts';

type Answer = Promise<OnlineRefusal | undefined>;

/** What a person may do in a room. Each is there only while it is allowed. */
export interface RoomActions {
  readonly join?: (name: string) => Answer;
  /** Waits for an opponent. The game then appears as the session's `next`. */
  readonly play?: () => Answer;
  readonly stop?: () => Answer;
  readonly leave?: () => Answer;
  readonly handOver?: () => Promise<OnlineResult<string>>;
  /** Takes what the session's `offer` stands for. A game under way then appears as `next`. */
  readonly takeOver?: () => Answer;
  readonly endGame?: (game: string) => Answer;
  readonly close?: () => Answer;
}

/** What a person may do to one row of the standings. */
export interface RowActions {
  readonly rename?: (to: string) => Answer;
  readonly remove?: () => Answer;
}

/** Makes a room that this device hosts. */
export async function openRoom(
  device: OnlineDevice,
  server: string,
  rules: Rules,
  options: { readonly title?: string; readonly turnSeconds?: number } = {},
): Promise<OnlineResult<RoomAddress>> {
  const token = device.tokenFor(server);
  const room = await createRoom(server, token, rules, options);
  if (room.ok) storeRoom(device, { ...room.value, token, title: options.title, isListed: true });
  return room;
}

/** A room as a person visits it. The device keeps their place in it, and their seats in its games. */
export class RoomSession extends OnlineRoom {
  readonly link: string;
  /** From the link that led here, if another device made it. */
  readonly handover: string | undefined;
  /** The person's own game, once the screen should go on to it. */
  next: GameAddress | undefined;
  readonly #device: OnlineDevice;
  readonly #token: string;
  #offer: OnlineResult<HandoverOffer> | undefined;
  #storedAsListed: boolean | undefined;

  constructor(device: OnlineDevice, { server, id, handover }: RoomAddress & { handover?: string }) {
    const token = storedRoom(device, { server, id })?.token ?? device.tokenFor(server);
    super({ server, id, token });
    this.link = makeRoomLink(this.address);
    this.#device = device;
    this.#token = token;
    this.subscribe(({ room, refusal }) => {
      if (refusal?.code === 'no-such-room') this.#list(false);
      else if (room) this.#record(room);
    });
    this.handover = handover;
    if (handover) void this.checkHandover(handover).then((offer) => this.#showOffer(offer));
  }

  /** What the link that led here would hand over, or why it is no good. Nothing if this device has it. */
  get offer(): OnlineResult<HandoverOffer> | undefined {
    const offer = this.#offer;
    const { you = null, isHost = false } = this.state.room ?? {};
    const isHere = offer?.ok
      ? offer.value.name === you && offer.value.host === isHost
      : you || isHost;
    return isHere ? undefined : offer;
  }

  /** As the server has it, but for a wait that this screen has just begun or stopped. */
  get status(): MemberStatus {
    const { room, isSeeking } = this.state;
    const status = room?.status ?? 'visitor';
    if (isSeeking) return statusAfter(status, 'wait') ?? status;
    return (this.isStopping && statusAfter(status, 'stop')) || status;
  }

  get actions(): RoomActions {
    const { isHost = false, isClosed = true } = this.state.room ?? {};
    const may = (event: MemberEvent): boolean => statusAfter(this.status, event) !== undefined;
    return {
      ...(may('join') && !isClosed && { join: (name) => this.join(name) }),
      ...(may('wait') && !isClosed && { play: () => this.#play({ resume: false }) }),
      ...(may('stop') && { stop: () => this.stopSeeking() }),
      ...(may('leave') && !isClosed && { leave: () => this.leave() }),
      ...((may('handOver') || isHost) && { handOver: () => this.handOver() }),
      ...(this.offer?.ok && { takeOver: () => this.takeOver(this.handover ?? '') }),
      ...(isHost && { endGame: (game) => this.endGame(game) }),
      ...(isHost && !isClosed && { close: () => this.closeRoom() }),
    };
  }

  actionsOn({ name, gone }: StandingsRow): RowActions {
    const { isHost, isClosed, you, members = [] } = this.state.room ?? {};
    // A request goes by name, so it would reach a later member who has taken a removed one's name.
    if (gone === 'removed' && members.some((other) => other.name === name && other.gone !== gone))
      return {};
    const mayRemove = isHost && !isClosed && statusAfter(gone ?? 'joined', 'remove');
    return {
      ...((isHost || name === you) && { rename: (to) => this.rename(name, to) }),
      ...(mayRemove && { remove: () => this.remove(name) }),
    };
  }

  /** Gives the address of one of the room's games, and keeps the way back from it. */
  enter(game: string): GameAddress {
    storeWatched(this.#device, this.#known, game);
    return { server: this.address.server, id: game };
  }

  /** The device remembers the name, once the room has taken it. */
  override async join(name: string): Answer {
    // Stored first, since a place whose token is lost can never be used.
    storeRoom(this.#device, this.#known);
    const refusal = await super.join(name);
    if (!refusal) rememberName(this.#device, name);
    return refusal;
  }

  override async rename(name: string, to: string): Answer {
    const isOwn = name === this.state.room?.you;
    const refusal = await super.rename(name, to);
    if (!refusal && isOwn) rememberName(this.#device, to);
    return refusal;
  }

  override async takeOver(code: string): Answer {
    storeRoom(this.#device, this.#known);
    const refusal = await super.takeOver(code);
    const game = this.state.room?.game;
    if (!refusal && game) this.#goOn(game);
    if (!refusal || refusal.code === 'no-such-handover')
      this.#showOffer(refusal && { ok: false, refusal });
    return refusal;
  }

  protected override hear(sent: SentRoom): void {
    if (sent.status === 'paired' && sent.game && !this.isStopping)
      this.next = this.#seatIn(sent.game);
    super.hear(sent);
    // A wait outlasts a reload, a look at somebody's game and a change of device.
    if (this.status === 'waiting' && !this.state.isSeeking) void this.#play({ resume: true });
  }

  get #known(): KnownRoom {
    const place = { ...this.address, token: this.#token, isListed: false };
    return storedRoom(this.#device, this.address) ?? place;
  }

  async #play(how: { resume: boolean }): Answer {
    const sought = await this.keepSeeking(how);
    if (!sought.ok) return sought.refusal;
    if (sought.value) this.#goOn(sought.value);
    return undefined;
  }

  #showOffer(offer: OnlineResult<HandoverOffer> | undefined): void {
    this.#offer = offer;
    this.update({});
  }

  #goOn(game: string): void {
    this.next = this.#seatIn(game);
    this.update({});
  }

  #seatIn(game: string): GameAddress {
    const address = { server: this.address.server, id: game };
    addSeat(this.#device.seats, address, this.#token);
    return address;
  }

  #record({ game, you, isHost }: Room): void {
    if (game) this.#seatIn(game);
    this.#list(isHost || you !== undefined);
  }

  /** The device's list has a room for as long as the person has a place in it. */
  #list(isListed: boolean): void {
    if (isListed === this.#storedAsListed) return;
    this.#storedAsListed = isListed;
    if (!isListed && !storedRoom(this.#device, this.address)) return;
    const known = this.#known;
    storeRoom(this.#device, { ...known, title: this.state.room?.title ?? known.title, isListed });
  }
}
