import { signal } from '@preact/signals';
import * as v from 'valibot';
import { warn } from '../notices.ts';

// The browser's storage, made safe: what it will not take is kept in memory until the page closes.
// It is localStorage because that writes at once, so a reload can never come between a move and its save.

const PREFIX = 'battleship.';
const unsaved = new Map<string, string>();

/** Rises with every change, here or in another tab, so that whatever read the shelf is redrawn. */
const revision = signal(0);

addEventListener('storage', () => revision.value++);

export function read(key: string): string | undefined {
  revision.value;
  return unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;
}

/** Nothing where the key is missing, or its text is not of this shape. */
export function readAs<T>(schema: v.GenericSchema<unknown, T>, key: string): T | undefined {
  const parsed = v.safeParse(
    schema,
    attempt(() => JSON.parse(read(key) ?? '')),
  );
  return parsed.success ? parsed.output : undefined;
}

export function write(key: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    if (unsaved.size === 0) warn(({ storage }) => (isFull ? storage.full : storage.blocked));
    unsaved.set(key, text);
  }
  revision.value = revision.peek() + 1;
}

export function remove(key: string): void {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
  revision.value = revision.peek() + 1;
}

export function keys(): string[] {
  revision.value;
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])];
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
