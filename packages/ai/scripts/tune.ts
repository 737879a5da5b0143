// Tunes one preset's style from scratch and writes it into the table.
// Usage: pnpm tune PRESET [ROUNDS] [SEED]. A round is 1,000 games.
import { readFileSync, writeFileSync } from 'node:fs';
import { PRESET_NAMES, PRESETS, Random } from '@battleship/engine';
import { evolve } from './tuning/evolve.ts';
import { startingStyle } from './tuning/settings.ts';

const TABLE = new URL('../src/expert/tuned.json', import.meta.url);

const [name, rounds = 60, seed = 1] = process.argv.slice(2);
const preset = PRESET_NAMES.find((candidate) => candidate === name);
if (!preset) throw new RangeError(`Name a preset: ${PRESET_NAMES.join(', ')}`);

// The arena draws its fleets from streams of another name, so none of its games is tuned on.
const random = new Random(Number(seed), 'tuning');
const style = evolve(
  PRESETS[preset],
  startingStyle(preset),
  Number(rounds),
  random,
  (round, shots) => console.log(`${preset}, round ${round}: ${shots.toFixed(2)} shots`),
);
const styles = { ...JSON.parse(readFileSync(TABLE, 'utf8')), [preset]: style };
writeFileSync(TABLE, `${JSON.stringify(styles, undefined, 2)}\n`);
