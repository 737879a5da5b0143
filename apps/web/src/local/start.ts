import type { Game, Level, Rules } from '@battleship/engine';
import { startAtOnce, startPlacing } from '@battleship/session/local';
import { device } from '../device.ts';
import { goTo } from '../route.ts';
import type { Origin } from '../storage/schemas.ts';
import { keepNew } from './kept-games.ts';

let isStarting = false;

export function startNew(
  how: 'atOnce' | 'placing',
  rules: Rules,
  level: Level | null,
): Promise<void> {
  return start(() =>
    (how === 'atOnce' ? startAtOnce : startPlacing)(device, rules, level ?? undefined),
  );
}

/** Stores a new game and goes to it. A second tap while it is being made starts no other. */
export async function start(make: () => Game | Promise<Game>, origin: Origin = {}): Promise<void> {
  if (isStarting) return;
  isStarting = true;
  try {
    goTo('game', keepNew(await make(), origin));
  } finally {
    isStarting = false;
  }
}
