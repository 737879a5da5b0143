// Tunes one preset's style from scratch and writes it into the table.
// Usage: pnpm tune PRESET [ROUNDS] [SEED]. A round is 1,000 games.
import { PRESETS, Random } from '@battleship/engine';
import { presetNamed, writeEntry } from './table.ts';
import { evolve } from './tuning/evolve.ts';
import { startingStyle } from './tuning/settings.ts';

const [name, rounds = 60, seed = 1] = process.argv.slice(2);
const preset = presetNamed(name);

// The arena draws its fleets from streams of another name, so none of its games is tuned on.
const random = new Random(Number(seed), 'tuning');
const style = evolve(
  PRESETS[preset],
  startingStyle(preset),
  Number(rounds),
  random,
  (round, shots) => console.log(`${preset}, round ${round}: ${shots.toFixed(2)} shots`),
);
writeEntry('tuned.json', preset, style);
