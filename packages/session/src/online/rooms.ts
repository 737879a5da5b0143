import type { RoomAddress } from '@battleship/online';
import * as v from 'valibot';
import type { Device } from '../device.ts';

const ROOMS = 'rooms';

const roomSchema = v.object({
  server: v.string(),
  id: v.string(),
  token: v.string(),
  title: v.optional(v.string()),
  isListed: v.boolean(),
});
const roomsSchema = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(roomSchema)), []);

/** A room that this device hosts or has joined. */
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
  device.storage.write(ROOMS, JSON.stringify([room, ...others]));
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
