import { newToken } from '@battleship/online';
import { readAs, tabSignal, write } from '../storage/key-value.ts';
import { tokenSchema } from '../storage/schemas.ts';

const KEY = 'token';

/** Where the storage is full, the tab's own copy carries the seats over a reload. */
const copy = tabSignal(KEY, tokenSchema);

/** The secret that holds all of this browser's seats, so that a link always leads back to one. */
export function browserToken(): string {
  const stored = readAs(tokenSchema, KEY);
  copy.value = stored ?? copy.peek() ?? { version: 1, token: newToken() };
  if (!stored) write(KEY, JSON.stringify(copy.peek()));
  return copy.value.token;
}
