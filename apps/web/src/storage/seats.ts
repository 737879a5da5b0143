import { type KnownRoom, knownRooms, type Seat, seatSchema } from '@battleship/session';
import * as v from 'valibot';
import { askToPersist } from './games.ts';
import { keysUnder, read, readAs, remove, write } from './key-value.ts';
import { browserToken } from './token.ts';

const PREFIX = 'online.';
const LOGBOOK_PREFIX = 'online-';

/** The server is wherever the page came from. Another on the same origin shares the storage. */
export const SERVER = new URL('.', location.href).href;

export function seatOf(id: string): Seat | undefined {
  const schema = v.object({
    ...seatSchema.entries,
    version: v.literal(1),
    id: v.optional(v.string(), id),
    token: v.optional(v.string(), browserToken),
  });
  return readAs(schema, PREFIX + id);
}

export function storeSeat(seat: Seat): void {
  askToPersist();
  write(PREFIX + seat.id, JSON.stringify({ version: 1, ...seat }));
}

/** The player's seats on this server, latest first. */
export function storedSeats(): Seat[] {
  return keysUnder(PREFIX)
    .flatMap((id) => seatOf(id) ?? [])
    .filter(({ server }) => server === SERVER)
    .sort((a, b) => b.updated - a.updated);
}

export function storedRooms(): KnownRoom[] {
  return knownRooms({ storage: { read, write, remove } }).filter(({ server }) => server === SERVER);
}

export function removeSeat(id: string): void {
  remove(PREFIX + id);
}

/** The id under which a finished online game is stored. */
export function logbookIdOf(onlineId: string): string {
  return LOGBOOK_PREFIX + onlineId;
}

export function onlineIdOf(id: string): string | undefined {
  return id.startsWith(LOGBOOK_PREFIX) ? id.slice(LOGBOOK_PREFIX.length) : undefined;
}
