import {
  type Fleet,
  isSameSize,
  makeFleet,
  type Player,
  PRESETS,
  type ShipSize,
  SLAGSKIP_SHIPS,
  type View,
} from '@battleship/engine';
import { SCREEN_WORDS, type ScreenWords } from '@battleship/messages/screens';
import {
  describeEnding,
  type PlayerWords,
  playerWords as playerWordsIn,
  SESSION_WORDS,
  type SessionWords,
} from '@battleship/messages/session';
import type { Seating } from '@battleship/session';
import { sizeName } from '../names.ts';
import { words } from '../words.ts';

/** Apart from `words()`, so that the first screen does not wait for them. */
export function screenWords(): ScreenWords {
  return SCREEN_WORDS[words().language];
}

export function sessionWords(): SessionWords {
  return SESSION_WORDS[words().language];
}

export function playerWords(seating: Seating, player: Player): PlayerWords {
  return playerWordsIn(words().language, seating, player);
}

/** Why a game ended, unless it was by the last ship's sinking. */
export function endingText(seating: Seating, view: View): string | undefined {
  return describeEnding(words().language, seating, view);
}

/** Slagskip's ships have names. Others go by their size. */
export function shipName(fleet: Fleet, size: ShipSize): string {
  if (makeFleet(fleet) !== makeFleet(PRESETS.slagskip.fleet)) {
    return screenWords().board.shipOf(sizeName(size));
  }
  const namesakes = SLAGSKIP_SHIPS.filter((ship) => isSameSize(ship.size, size));
  return `${namesakes.map(({ name }) => words().game.ships[name]).join(' / ')} (${sizeName(size)})`;
}
