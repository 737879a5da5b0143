import { parseName } from '@battleship/online/limits';
import type { Device } from '../device.ts';

const NAME = 'name';

/** The name that the person at this device gave last. */
export function nameOn({ storage }: Pick<Device, 'storage'>): string | undefined {
  return parseName(storage.read(NAME) ?? '');
}

/** Gives whether a server would take it. A blank one is taken, and means no name. */
export function rememberName({ storage }: Pick<Device, 'storage'>, typed: string): boolean {
  const name = parseName(typed);
  if (name) storage.write(NAME, name);
  else if (typed.trim() === '') storage.remove(NAME);
  else return false;
  return true;
}
