import {
  type Fleet,
  isSameSize,
  makeFleet,
  PRESETS,
  type ShipSize,
  SLAGSKIP_SHIPS,
} from '@battleship/engine';
import { SCREEN_WORDS, type ScreenWords } from '@battleship/messages/screens';
import { sizeName } from '../names.ts';
import { words } from '../words.ts';

/** Apart from `words()`, so that the first screen does not wait for them. */
export function screenWords(): ScreenWords {
  return SCREEN_WORDS[words().language];
}

/** Slagskip's ships have names. Others go by their size. */
export function shipName(fleet: Fleet, size: ShipSize): string {
  if (makeFleet(fleet) !== makeFleet(PRESETS.slagskip.fleet)) {
    return screenWords().board.shipOf(sizeName(size));
  }
  const namesakes = SLAGSKIP_SHIPS.filter((ship) => isSameSize(ship.size, size));
  return `${namesakes.map(({ name }) => words().game.ships[name]).join(' / ')} (${sizeName(size)})`;
}
