import { signal } from '@preact/signals';
import * as v from 'valibot';
import { warn } from '../notices.ts';
import { read, readAs, write } from './key-value.ts';
import { type Settings, settingsSchema } from './schemas.ts';

const KEY = 'settings';

export const settings = signal(storedSettings());

addEventListener('storage', ({ key }) => {
  if (key?.endsWith(KEY)) settings.value = storedSettings();
});

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  write(KEY, JSON.stringify(settings.value));
}

function storedSettings(): Settings {
  const stored = readAs(settingsSchema, KEY);
  if (!stored && read(KEY) !== undefined) warn(({ storage }) => storage.damagedSettings);
  return stored ?? v.parse(settingsSchema, { version: 1 });
}
