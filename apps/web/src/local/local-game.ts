import { batch, signal } from '@preact/signals';
import { tell } from '../notices.ts';
import { redirectTo } from '../route.ts';
import { entryFor, type Play } from '../storage/entry.ts';
import { entryOf, fingerprintOf, newId, store } from '../storage/games.ts';
import type { Entry } from '../storage/schemas.ts';

/** A game whose machine runs in this page. */
export interface LocalGame extends Play {
  readonly id: string;
}

/** The game on the screen. Setting it is what draws a move. */
export const currentGame = signal<LocalGame>();

/** The stored content that the current game was read from or last written as. */
let seenFingerprint: string | undefined;

/** Makes a stored game the current one. */
export function makeCurrent(stored: LocalGame, entry: Entry | undefined): void {
  seenFingerprint = fingerprintOf(entry);
  currentGame.value = stored;
}

/** Stores a game and makes it the current one. */
export function storeAsCurrent(next: LocalGame): void {
  batch(() => {
    store(next.id, entryFor(next));
    // Read back, so that it compares equal to every later reading.
    makeCurrent(next, entryOf(next.id));
  });
}

/** Stores and shows a move. Where another tab got there first, this one goes on with a copy. */
export function advance(from: LocalGame, change: Partial<LocalGame>): void {
  if (!isOvertaken(from)) {
    storeAsCurrent({ ...from, ...change });
    return;
  }
  const id = newId();
  batch(() => {
    storeAsCurrent({ ...from, ...change, id });
    redirectTo('game', id);
  });
  tell(({ storage }) => storage.copied);
}

/** Whether another tab has moved in this game since this one read it. */
export function isOvertaken({ id }: LocalGame): boolean {
  const entry = entryOf(id);
  return entry !== undefined && fingerprintOf(entry) !== seenFingerprint;
}
