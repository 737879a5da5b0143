import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { dismiss, type Notice, post } from '../notices.ts';

// The browser's storage, made safe: what it will not take waits in memory until it will.
// It is localStorage because that writes at once, so a reload can never come between a move and its save.

const PREFIX = 'battleship.';
/** No event says that there is room again. */
const RETRY_MS = 2000;

interface Unwritten {
  readonly text: string;
  /** Rescues the text, should another tab write the key first. */
  readonly onConflict: (() => void) | undefined;
}

const unwritten = new Map<string, Unwritten>();
let warning: Notice | undefined;
let retry: number | undefined;

/** Rises with every change, here or in another tab, so that whatever read the storage is redrawn. */
const revision = signal(0);

addEventListener('storage', ({ key, newValue }) => {
  const name = key?.startsWith(PREFIX) && newValue !== null ? key.slice(PREFIX.length) : '';
  const overtaken = unwritten.get(name);
  unwritten.delete(name);
  overtaken?.onConflict?.();
  changed();
});
addEventListener('pagehide', flush);

export function read(key: string): string | undefined {
  revision.value;
  return unwritten.get(key)?.text ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;
}

/** Nothing where the key is missing, or its text is not of this shape. */
export function readAs<T>(schema: v.GenericSchema<unknown, T>, key: string): T | undefined {
  return parseAs(schema, () => read(key));
}

/** Whether the key's latest text would be lost with the page. */
export function isUnwritten(key: string): boolean {
  revision.value;
  return unwritten.has(key);
}

export function write(key: string, text: string, onConflict?: () => void): void {
  try {
    localStorage.setItem(PREFIX + key, text);
    unwritten.delete(key);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    // Once for each game, not for each move.
    if (!unwritten.has(key)) {
      warning = post({
        kind: 'storage',
        text: ({ storage }) => (isFull ? storage.full : storage.blocked),
      });
    }
    unwritten.set(key, { text, onConflict });
  }
  changed();
}

export function remove(key: string): void {
  unwritten.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
  changed();
}

/** What follows `prefix` in each key that starts with it. */
export function keysUnder(prefix: string): string[] {
  revision.value;
  const written = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...written, ...unwritten.keys()])]
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
}

/** A signal that outlasts a reload, in this tab alone. */
export function tabSignal<T>(key: string, schema: v.GenericSchema<T>): Signal<T | undefined> {
  const kept = signal(parseAs(schema, () => sessionStorage.getItem(PREFIX + key)));
  kept.subscribe((value) => {
    if (value) attempt(() => sessionStorage.setItem(PREFIX + key, JSON.stringify(value)));
  });
  return kept;
}

function changed(): void {
  flush();
  revision.value = revision.peek() + 1;
}

function flush(): void {
  clearTimeout(retry);
  for (const [key, { text }] of unwritten) {
    attempt(() => {
      localStorage.setItem(PREFIX + key, text);
      unwritten.delete(key);
      revision.value = revision.peek() + 1;
    });
  }
  if (unwritten.size > 0) retry = window.setTimeout(flush, RETRY_MS);
  else if (warning) {
    dismiss(warning);
    warning = undefined;
  }
}

function parseAs<T>(
  schema: v.GenericSchema<unknown, T>,
  text: () => string | null | undefined,
): T | undefined {
  return attempt(() => v.parse(schema, JSON.parse(text() ?? '')));
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
