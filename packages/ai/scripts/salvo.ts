// Measures salvo on uniform fleets. Usage: pnpm salvo [GAMES] [SEED]
import { LEVELS } from '@battleship/engine';
import { beatsBaseline, turnsToSink } from '../test/salvo.ts';
import { summaryOf } from './statistics.ts';

const [games = 1000, firstSeed = 0] = process.argv.slice(2).map(Number);
const seeds = Array.from({ length: games }, (_, game) => firstSeed + game);

const baseline = seeds.map((seed) => turnsToSink('baseline', seed));
console.log('| Shooter | Turns | Against the baseline | Wins, % |\n|---|---|---|---|');
console.log(`| Baseline | ${summaryOf(baseline)} | | |`);
for (const level of LEVELS) {
  const turns = seeds.map((seed) => turnsToSink(level, seed));
  const margins = turns.map((count, game) => count - (baseline[game] as number));
  const wins = seeds.map((seed) => (beatsBaseline(level, seed) ? 100 : 0));
  console.log(`| \`${level}\` | ${[turns, margins, wins].map(summaryOf).join(' | ')} |`);
}
