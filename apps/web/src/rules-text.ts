import {
  makeFleet,
  PRESET_NAMES,
  PRESETS,
  type PresetName,
  type Rules,
  squadronsOf,
} from '@battleship/engine';
import { sizeName } from './names.ts';
import { words } from './words.ts';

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
