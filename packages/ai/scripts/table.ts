import { readFileSync, writeFileSync } from 'node:fs';
import { PRESET_NAMES, type PresetName } from '@battleship/engine';

export function presetNamed(name: string | undefined): PresetName {
  const preset = PRESET_NAMES.find((candidate) => candidate === name);
  if (!preset) throw new RangeError(`Name a preset: ${PRESET_NAMES.join(', ')}`);
  return preset;
}

/** Replaces one preset's entry in a table of the expert's, and keeps the others. */
export function writeEntry(file: string, preset: PresetName, entry: object): void {
  const url = new URL(`../src/expert/${file}`, import.meta.url);
  const table = { ...JSON.parse(readFileSync(url, 'utf8')), [preset]: entry };
  writeFileSync(url, `${JSON.stringify(table, undefined, 2)}\n`);
}
