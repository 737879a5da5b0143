import type { Origin } from '../storage/schemas.ts';
import { words } from '../words.ts';

/** Why a game is not among the player's own results, if it is not. */
export function originText({ practice, opened }: Origin): string | undefined {
  const { logbook } = words();
  if (practice) return logbook.practice;
  return opened ? logbook.opened : undefined;
}
