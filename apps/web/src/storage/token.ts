import { newToken } from '@battleship/online';
import * as v from 'valibot';
import { isUnwritten, readAs, tabSignal, write } from './key-value.ts';
import { tokenSchema } from './schemas.ts';

const KEY = 'token';

/** Where the storage is full, the tab's own copy carries the seats over a reload. */
const copy = tabSignal(KEY, tokenSchema);

/** The secret that holds all of this browser's seats, so that a link always leads back to one. */
export function browserToken(): string {
  const stored = readAs(tokenSchema, KEY);
  const inHistory = v.is(tokenSchema, history.state) ? history.state : undefined;
  const kept = stored ?? copy.peek() ?? inHistory ?? { version: 1, token: newToken() };
  copy.value = kept;
  if (!stored) write(KEY, JSON.stringify(kept));
  // Where all storage is blocked, only the page's entry in the tab's history outlasts a reload.
  if (isUnwritten(KEY) && !inHistory) history.replaceState(kept, '');
  return kept.token;
}
