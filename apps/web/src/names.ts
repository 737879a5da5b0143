import {
  COMPUTER,
  type Coordinate,
  columnLetter,
  type Fleet,
  isSameSize,
  type Level,
  makeFleet,
  makeSize,
  type Player,
  PRESET_NAMES,
  PRESETS,
  type PresetName,
  type Rules,
  type Setup,
  type ShipSize,
  SLAGSKIP_SHIPS,
  squadronsOf,
} from '@battleship/engine';
import { words } from './words.ts';

/** `C7`: the column's letter, then the row from 1. */
export function cellName({ row, column }: Coordinate): string {
  return `${columnLetter(column).toUpperCase()}${row + 1}`;
}

export function sizeName(size: ShipSize): string {
  return makeSize(size).replace('x', '×');
}

/** Slagskip's ships have names. Others go by their size. */
export function shipName(fleet: Fleet, size: ShipSize): string {
  const { game, board } = words();
  if (makeFleet(fleet) !== makeFleet(PRESETS.slagskip.fleet)) return board.shipOf(sizeName(size));
  const namesakes = SLAGSKIP_SHIPS.filter((ship) => isSameSize(ship.size, size));
  return `${namesakes.map(({ name }) => game.ships[name]).join(' / ')} (${sizeName(size)})`;
}

export function playerName({ computer }: Setup, player: Player): string {
  const { game, battle } = words();
  if (!computer) return game.players[player];
  return player === COMPUTER ? game.computer : battle.you;
}

export function watersName({ computer }: Setup, owner: Player): string {
  const { game, battle } = words();
  if (!computer) return battle.watersOf(game.players[owner]);
  return owner === COMPUTER ? battle.enemyWaters : battle.ownWaters;
}

export function opponentName(level: Level | null): string {
  const { game, home } = words();
  return level ? `${game.computer} · ${game.levels[level]}` : home.twoPeople;
}

export function presetOf(rules: Rules): PresetName | undefined {
  return PRESET_NAMES.find((name) => fingerprintOf(PRESETS[name]) === fingerprintOf(rules));
}

export function rulesName(rules: Rules): string {
  const preset = presetOf(rules);
  return preset ? words().game.presets[preset] : `${rules.rows}×${rules.columns}`;
}

/** All five rules in one line. */
export function rulesLine({ rows, columns, fleet, contact, announce, fireAgain }: Rules): string {
  const { rules } = words();
  const ships = squadronsOf(fleet).flatMap(({ size, count }) =>
    count > 4 ? [rules.manyOf(count, sizeName(size))] : new Array(count).fill(sizeName(size)),
  );
  return [
    `${rows}×${columns}`,
    rules.ships(ships.join(', ')),
    rules.contact[contact],
    announce ? rules.announced : rules.unannounced,
    fireAgain ? rules.fireAgain : rules.turnPasses,
  ].join(' · ');
}

function fingerprintOf({ rows, columns, fleet, contact, announce, fireAgain }: Rules): string {
  return [rows, columns, makeFleet(fleet), contact, announce, fireAgain].join();
}
