import type { Phrase } from '../notices.ts';
import { askToPersist, removeWithUndo } from './games.ts';
import { keysUnder, readAs, remove, write } from './key-value.ts';
import { type OnlineEntry, onlineEntrySchema } from './schemas.ts';

const PREFIX = 'online.';
const LOGBOOK_PREFIX = 'online-';

/** The server is wherever the page came from. Another on the same origin shares the storage. */
export const SERVER = new URL('.', location.href).href;

export function onlineEntryOf(id: string): OnlineEntry | undefined {
  return readAs(onlineEntrySchema, PREFIX + id);
}

export function storeOnline(id: string, entry: OnlineEntry): void {
  askToPersist();
  write(PREFIX + id, JSON.stringify(entry));
}

/** This server's games in which the player has a seat, latest first. */
export function onlineGames(): (OnlineEntry & { id: string })[] {
  return keysUnder(PREFIX)
    .flatMap((id) => {
      const entry = onlineEntryOf(id);
      return entry?.server === SERVER ? [{ ...entry, id }] : [];
    })
    .sort((a, b) => b.updated - a.updated);
}

/** Takes a game off the list, with `news` and Undo if the player asked for it. The seat is kept. */
export function unlist(id: string, news?: Phrase): void {
  if (news) removeWithUndo([PREFIX + id], news);
  else remove(PREFIX + id);
}

/** The id under which a finished online game is stored. */
export function logbookIdOf(onlineId: string): string {
  return LOGBOOK_PREFIX + onlineId;
}

export function onlineIdOf(id: string): string | undefined {
  return id.startsWith(LOGBOOK_PREFIX) ? id.slice(LOGBOOK_PREFIX.length) : undefined;
}
