import {
  type Fleet,
  isSameSize,
  type Level,
  makeFleet,
  PRESETS,
  type ShipSize,
  SLAGSKIP_SHIPS,
} from '@battleship/engine';
import { sizeName } from '@battleship/messages';
import type { Origin } from './storage/schemas.ts';
import { words } from './words.ts';

/** Slagskip's ships have names. Others go by their size. */
export function shipName(fleet: Fleet, size: ShipSize): string {
  if (makeFleet(fleet) !== makeFleet(PRESETS.slagskip.fleet)) {
    return words().screens.board.shipOf(sizeName(size));
  }
  const namesakes = SLAGSKIP_SHIPS.filter((ship) => isSameSize(ship.size, size));
  return `${namesakes.map(({ name }) => words().game.ships[name]).join(' / ')} (${sizeName(size)})`;
}

export function opponentName(level: Level | null, { seat, opponent, names }: Origin): string {
  const { game, home, friends } = words();
  if (names) return `${names[1]} – ${names[2]}`;
  if (seat) return opponent ? `${friends.opponent} · ${opponent}` : friends.opponent;
  return level ? `${game.computer} · ${game.levels[level]}` : home.twoPeople;
}

/** Why a game is not among the player's own results, if it is not. */
export function originText({ practice, opened }: Origin): string | undefined {
  const { logbook } = words();
  if (practice) return logbook.practice;
  return opened ? logbook.opened : undefined;
}
