// Tunes one preset's weights from scratch and writes them into the table.
// Usage: pnpm tune PRESET [ROUNDS] [SEED]. A round is 1,000 games.
import { writeFileSync } from 'node:fs';
import { Random } from '@battleship/engine';
import WEIGHTS from '../src/expert/weights.json' with { type: 'json' };
import { TUNED_PRESETS } from '../src/expert/weights.ts';
import { evolve } from './tuning/evolve.ts';

const [name, rounds = 60, seed = 1] = process.argv.slice(2);
const preset = TUNED_PRESETS.find((candidate) => candidate === name);
if (!preset) throw new RangeError(`Name a preset: ${TUNED_PRESETS.join(', ')}`);

// The arena draws its fleets from streams of another name, so none of its games is tuned on.
const random = new Random(Number(seed), 'tuning');
const weights = evolve(preset, Number(rounds), random);
writeFileSync(
  new URL('../src/expert/weights.json', import.meta.url),
  `${JSON.stringify({ ...WEIGHTS, [preset]: weights }, undefined, 2)}\n`,
);
