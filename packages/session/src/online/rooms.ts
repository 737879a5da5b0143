import type { GameAddress, RoomAddress } from '@battleship/online';
import * as v from 'valibot';
import type { Device } from '../device.ts';

const ROOMS = 'rooms';
/** Enough for a host who watches a class's games in as many tabs. */
const MOST_WATCHED = 30;

const roomSchema = v.object({
  server: v.string(),
  id: v.string(),
  token: v.string(),
  title: v.optional(v.string()),
  isListed: v.boolean(),
  /** The IDs of the last games that were watched from it. */
  watched: v.optional(v.array(v.string())),
});
const roomsSchema = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(roomSchema)), []);

/** A room that this device hosts, has joined or has watched. */
export type KnownRoom = Readonly<v.InferOutput<typeof roomSchema>>;
type Storing = Pick<Device, 'storage'>;

/** The rooms to offer a way back to, the one visited last first. */
export function knownRooms(device: Storing): KnownRoom[] {
  return storedRooms(device).filter(({ isListed }) => isListed);
}

export function storedRoom(device: Storing, address: RoomAddress): KnownRoom | undefined {
  return storedRooms(device).find((room) => isSameRoom(room, address));
}

export function storeRoom(device: Storing, room: KnownRoom): void {
  const others = storedRooms(device).filter((other) => !isSameRoom(room, other));
  device.storage.write(
    ROOMS,
    JSON.stringify([{ ...storedRoom(device, room), ...room }, ...others]),
  );
}

/** The server tells a game's room only to its players, so a watcher's device keeps the way back. */
export function storeWatched(device: Storing, room: KnownRoom, game: string): void {
  const others = (room.watched ?? []).filter((other) => other !== game);
  storeRoom(device, { ...room, watched: [game, ...others].slice(0, MOST_WATCHED) });
}

export function roomWatchedFrom(device: Storing, game: GameAddress): RoomAddress | undefined {
  return storedRooms(device).find(
    ({ server, watched }) => server === game.server && watched?.includes(game.id),
  );
}

/** The token is kept, so the room's link still leads back to one's place in it. */
export function unlistRoom(device: Storing, room: KnownRoom): void {
  storeRoom(device, { ...room, isListed: false });
}

/** Undoes `unlistRoom`. */
export function relistRoom(device: Storing, room: KnownRoom): void {
  storeRoom(device, { ...room, isListed: true });
}

function storedRooms({ storage }: Storing): KnownRoom[] {
  return v.parse(roomsSchema, storage.read(ROOMS));
}

function isSameRoom(a: RoomAddress, b: RoomAddress): boolean {
  return a.server === b.server && a.id === b.id;
}
