// Measures salvo on uniform fleets. Usage: pnpm salvo [GAMES] [SEED]
import {
  type Chart,
  type Coordinate,
  coordinateOf,
  LEVELS,
  PRESETS,
  Target,
} from '@battleship/engine';
import { PRIORS } from '../src/expert/habits.ts';
import { posteriorOf } from '../src/expert/posterior.ts';
import { computerShots } from '../src/index.ts';
import { berthsIn } from '../src/inference/bits.ts';
import { positionOf, sumByCell } from '../src/inference/position.ts';
import { candidateCells, topRated } from '../src/pick.ts';
import { uniformFleet } from '../test/games.ts';
import { meanOf } from './tuning/trial.ts';

type Shooter = (chart: Chart, seed: number, count: number) => Coordinate[];

const [games = 1000, firstSeed = 0] = process.argv.slice(2).map(Number);
const rules = PRESETS.classic;
const seeds = Array.from({ length: games }, (_, game) => firstSeed + game);

/** The baseline: the likeliest cells, with no thought for how they overlap. */
const likeliest: Shooter = (chart, seed, count) => {
  const position = positionOf(chart);
  const { chances } = posteriorOf(chart, position, PRIORS.uniform);
  const byCell = sumByCell(position, berthsIn(position.open), chances);
  return topRated(candidateCells(chart, seed), byCell, count).map((at) => coordinateOf(rules, at));
};

const targetOf = (seed: number): Target =>
  new Target(rules, { ...rules, ships: uniformFleet(rules, seed) });

function fire(shoot: Shooter, target: Target, seed: number, ships: number): void {
  const count = Math.min(ships, target.chart.marks.length - target.chart.shots.length);
  for (const at of shoot(target.chart, seed, count)) if (!target.isDefeated) target.fire(at);
}

function turnsToSink(shoot: Shooter, seed: number): number {
  let turns = 0;
  for (const target = targetOf(seed); !target.isDefeated; turns++) fire(shoot, target, seed, 5);
  return turns;
}

/** A whole game against the baseline, with a shot for each ship afloat. The first turn alternates. */
function wins(shoot: Shooter, seed: number): number {
  const [enemy, own] = [targetOf(2 * seed), targetOf(2 * seed + 1)];
  for (let turn = seed; !enemy.isDefeated && !own.isDefeated; turn++) {
    if (turn % 2 === 0) fire(shoot, enemy, seed, own.chart.afloat.length);
    else fire(likeliest, own, seed + 1, enemy.chart.afloat.length);
  }
  return enemy.isDefeated ? 100 : 0;
}

function summary(values: readonly number[]): string {
  const mean = meanOf(values);
  const error = Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)) / (games - 1));
  return `${mean.toFixed(2)} ± ${error.toFixed(2)}`;
}

const baseline = seeds.map((seed) => turnsToSink(likeliest, seed));
console.log('| Shooter | Turns | Against the baseline | Wins, % |\n|---|---|---|---|');
console.log(`| Baseline | ${summary(baseline)} | | |`);
for (const level of LEVELS) {
  const shoot: Shooter = (chart, seed, count) => computerShots(chart, level, seed, count);
  const turns = seeds.map((seed) => turnsToSink(shoot, seed));
  const margins = turns.map((count, game) => count - (baseline[game] as number));
  const figures = [turns, margins, seeds.map((seed) => wins(shoot, seed))].map(summary);
  console.log(`| \`${level}\` | ${figures.join(' | ')} |`);
}
