import { batch } from '@preact/signals';
import { type Phrase, tell } from '../notices.ts';
import { keys, read, readAs, remove, write } from './key-value.ts';
import { type Entry, entrySchema } from './schemas.ts';

// Each game has a key of its own, so that tabs with different games never write the same one.
const PREFIX = 'game.';

export interface StoredGame extends Entry {
  readonly id: string;
}

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('');
}

export function entryOf(id: string): Entry | undefined {
  return readAs(entrySchema, PREFIX + id);
}

export function isStored(id: string): boolean {
  return read(PREFIX + id) !== undefined;
}

export function store(id: string, entry: Entry): void {
  write(PREFIX + id, JSON.stringify(entry));
}

/** The readable games, latest first, and the ids of the others, which are left as they are. */
export function storedGames(): { games: StoredGame[]; damaged: string[] } {
  const games: StoredGame[] = [];
  const damaged: string[] = [];
  for (const key of keys().filter((name) => name.startsWith(PREFIX))) {
    const id = key.slice(PREFIX.length);
    const entry = entryOf(id);
    if (entry) games.push({ ...entry, id });
    else damaged.push(id);
  }
  return { games: games.sort((a, b) => b.updated - a.updated), damaged };
}

/** Deletes games, and offers to put them back. */
export function discard(ids: readonly string[], news: Phrase): void {
  const texts = ids.map((id) => [PREFIX + id, read(PREFIX + id) ?? ''] as const);
  batch(() => {
    for (const [key] of texts) remove(key);
  });
  const run = (): void =>
    batch(() => {
      for (const [key, text] of texts) write(key, text);
    });
  tell(news, { label: ({ shell }) => shell.undo, run });
}
