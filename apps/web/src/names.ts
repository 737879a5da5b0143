import { type Level, makeSize, type ShipSize } from '@battleship/engine';
import type { Origin } from './storage/schemas.ts';
import { words } from './words.ts';

export function sizeName(size: ShipSize): string {
  return makeSize(size).replace('x', '×');
}

export function opponentName(level: Level | null, { seat, opponent }: Origin): string {
  const { game, home, online } = words();
  if (seat) return opponent ? `${online.opponent} · ${opponent}` : online.opponent;
  return level ? `${game.computer} · ${game.levels[level]}` : home.twoPeople;
}

/** Why a game is not among the player's own results, if it is not. */
export function originText({ practice, opened }: Origin): string | undefined {
  const { logbook } = words();
  if (practice) return logbook.practice;
  return opened ? logbook.opened : undefined;
}
