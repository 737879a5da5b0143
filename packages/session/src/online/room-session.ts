import type { Rules } from '@battleship/engine';
import {
  createRoom,
  type GameAddress,
  makeRoomLink,
  type OnlineRefusal,
  type OnlineResult,
  OnlineRoom,
  type RoomAddress,
} from '@battleship/online';
import { rememberName } from './name.ts';
import { storedRoom, storeRoom } from './rooms.ts';
import { addSeat, type OnlineDevice } from './seats.ts';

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
  readonly address: RoomAddress;
  readonly link: string;
  readonly #device: OnlineDevice;
  readonly #place: RoomAddress & { readonly token: string };

  constructor(device: OnlineDevice, { server, id }: RoomAddress) {
    const token = storedRoom(device, { server, id })?.token ?? device.tokenFor(server);
    super({ server, id, token });
    this.address = { server, id };
    this.link = makeRoomLink({ server, id });
    this.#device = device;
    this.#place = { server, id, token };
    void this.until(({ room }) => room?.you || room?.isHost).then(({ room }) => {
      if (room?.you || room?.isHost) this.#store(true);
    });
    this.subscribe(({ room, refusal }) => {
      if (room?.game) addSeat(device.seats, this.addressOf(room.game), token);
      if (refusal?.code === 'no-such-room' && storedRoom(device, this.#place)) this.#store(false);
    });
  }

  /** Of one of the room's games, to watch or to play. */
  addressOf(gameId: string): GameAddress {
    return { server: this.#place.server, id: gameId };
  }

  /** The device remembers the name, once the room has taken it. */
  override async join(name: string): Promise<OnlineRefusal | undefined> {
    // Stored first, since a place whose token is lost can never be used.
    if (!storedRoom(this.#device, this.#place)) this.#store(false);
    const refusal = await super.join(name);
    if (!refusal) rememberName(this.#device, name);
    return refusal;
  }

  /** Waits for an opponent, and gives the game. Gives nothing after `stopSeeking` or `close`. */
  async play(): Promise<OnlineResult<GameAddress | undefined>> {
    const sought = await this.seek();
    if (!sought.ok) return sought;
    const game = sought.value === undefined ? undefined : this.addressOf(sought.value);
    if (game) addSeat(this.#device.seats, game, this.#place.token);
    return { ok: true, value: game };
  }

  #store(isListed: boolean): void {
    storeRoom(this.#device, { ...this.#place, title: this.state.room?.title, isListed });
  }
}
