import {
  type Coordinate,
  columnLetter,
  makeRules,
  PRESET_NAMES,
  PRESETS,
  type PresetName,
  type Rules,
} from '@battleship/engine';

/** `C7`: the column's letter, then the row from 1. */
export function cellName({ row, column }: Coordinate): string {
  return `${columnLetter(column).toUpperCase()}${row + 1}`;
}

export function presetOf(rules: Rules): PresetName | undefined {
  const text = (some: Rules): string => JSON.stringify(makeRules(some));
  return PRESET_NAMES.find((name) => text(PRESETS[name]) === text(rules));
}
