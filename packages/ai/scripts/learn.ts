// Learns one preset's lesson from scratch and writes it into the table.
// Usage: pnpm learn PRESET [ROUNDS] [SEED]. A round is 2,000 games.
import { PRESETS, Random } from '@battleship/engine';
import { study } from './learning/study.ts';
import { presetNamed, writeEntry } from './table.ts';

const [name, rounds = 60, seed = 1] = process.argv.slice(2);
const preset = presetNamed(name);

// The arena draws its fleets from streams of another name, so none of its games is learnt from.
const random = new Random(Number(seed), 'learning');
const { hunt, finish } = study(PRESETS[preset], Number(rounds), random, (round, misses) =>
  console.log(`${preset}, round ${round}: ${misses.toFixed(2)} misses`),
);
const rounded = (row: Float64Array): number[] =>
  [...row].map((weight) => Number(weight.toFixed(4)));
writeEntry('lesson/lessons.json', preset, { hunt: hunt.map(rounded), finish: finish.map(rounded) });
