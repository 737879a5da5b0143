import type { Ending } from '@battleship/engine';
import { batch } from '@preact/signals';
import { type Phrase, tell } from '../notices.ts';
import { isUnwritten, keysUnder, read, readAs, remove, write } from './key-value.ts';
import { type StoredGame, storedGameSchema } from './schemas.ts';

// Each game has a key of its own, so that tabs with different games never write the same one.
const PREFIX = 'game.';

export interface ListedGame extends StoredGame {
  readonly id: string;
}

let hasAskedToPersist = false;

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('');
}

export function storedGameOf(id: string): StoredGame | undefined {
  return readAs(storedGameSchema, PREFIX + id);
}

export function isStored(id: string): boolean {
  return read(PREFIX + id) !== undefined;
}

export function isInMemoryOnly(id: string): boolean {
  return isUnwritten(PREFIX + id);
}

export function store(id: string, stored: StoredGame): void {
  askToPersist();
  write(PREFIX + id, JSON.stringify(stored), () => {
    // Two tabs with one game both play the computer's shot, which is the same in each.
    if (fingerprintOf(storedGameOf(id)) !== fingerprintOf(stored)) store(newId(), stored);
  });
}

export function storedEndingOf({
  resigned,
  timedOut,
  removed,
}: StoredGame): Exclude<Ending, 'withdrawn'> {
  if (removed) return 'removed';
  if (timedOut) return 'timeout';
  return resigned ? 'resigned' : 'sunk';
}

/** Equal for stored games that hold the same play. */
export function fingerprintOf(stored: StoredGame | undefined): string | undefined {
  return stored && JSON.stringify(stored.content);
}

/** Or the browser may clear the site's storage by itself. Firefox asks the player, so not too soon. */
export function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist().catch(() => undefined);
  hasAskedToPersist = true;
}

/** The readable games, latest first, and the ids of the others, which are left as they are. */
export function storedGames(): { games: ListedGame[]; damaged: string[] } {
  const games: ListedGame[] = [];
  const damaged: string[] = [];
  for (const id of keysUnder(PREFIX)) {
    const stored = storedGameOf(id);
    if (stored) games.push({ ...stored, id });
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
