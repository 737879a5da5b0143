import { batch } from '@preact/signals';
import { type Phrase, tell } from '../notices.ts';
import { isUnwritten, keysUnder, read, readAs, remove, write } from './key-value.ts';
import { type Entry, entrySchema } from './schemas.ts';

// Each game has a key of its own, so that tabs with different games never write the same one.
const PREFIX = 'game.';

export interface StoredGame extends Entry {
  readonly id: string;
}

let hasAskedToPersist = false;

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('');
}

export function entryOf(id: string): Entry | undefined {
  return readAs(entrySchema, PREFIX + id);
}

export function isStored(id: string): boolean {
  return read(PREFIX + id) !== undefined;
}

export function isInMemoryOnly(id: string): boolean {
  return isUnwritten(PREFIX + id);
}

export function store(id: string, entry: Entry): void {
  askToPersist();
  write(PREFIX + id, JSON.stringify(entry), () => {
    // Two tabs with one game both play the computer's shot, which is the same in each.
    if (fingerprintOf(entryOf(id)) !== fingerprintOf(entry)) store(newId(), entry);
  });
}

/** Equal for entries that hold the same play. */
export function fingerprintOf(entry: Entry | undefined): string | undefined {
  return entry && JSON.stringify(entry.content);
}

/** Or the browser may clear the site's storage by itself. Firefox asks the player, so not too soon. */
export function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist().catch(() => undefined);
  hasAskedToPersist = true;
}

/** The readable games, latest first, and the ids of the others, which are left as they are. */
export function storedGames(): { games: StoredGame[]; damaged: string[] } {
  const games: StoredGame[] = [];
  const damaged: string[] = [];
  for (const id of keysUnder(PREFIX)) {
    const entry = entryOf(id);
    if (entry) games.push({ ...entry, id });
    else damaged.push(id);
  }
  return { games: games.sort((a, b) => b.updated - a.updated), damaged };
}

export function deleteGames(ids: readonly string[], news: Phrase): void {
  removeWithUndo(
    ids.map((id) => PREFIX + id),
    news,
  );
}

/** Undoing leaves alone a key that has been written since, for that holds newer play. */
export function removeWithUndo(keys: readonly string[], news: Phrase): void {
  const texts = keys.map((key) => [key, read(key) ?? ''] as const);
  batch(() => keys.forEach(remove));
  const run = (): void =>
    batch(() => {
      for (const [key, text] of texts) if (read(key) === undefined) write(key, text);
    });
  tell(news, { label: ({ shell }) => shell.undo, run });
}
