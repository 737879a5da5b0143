import {
  type Chart,
  type Coordinate,
  coordinateOf,
  type Level,
  PRESETS,
  Target,
} from '@battleship/engine';
import { PRIORS } from '../src/expert/habits.ts';
import { mixtureOf } from '../src/expert/mixture.ts';
import { posteriorOf } from '../src/expert/posterior.ts';
import { computerShots } from '../src/index.ts';
import { berthsIn } from '../src/inference/bits.ts';
import { positionOf, sumByCell } from '../src/inference/position.ts';
import { candidateCells } from '../src/pick.ts';
import { uniformFleet } from './games.ts';

/** The baseline takes the likeliest cells, with no thought for how they overlap. */
export type SalvoShooter = Level | 'baseline';

const rules = PRESETS.classic;

/** With five shots a turn, against the seed's uniform fleet. */
export function turnsToSink(shooter: SalvoShooter, seed: number): number {
  let turns = 0;
  for (const target = targetOf(seed); !target.isDefeated; turns++) fire(shooter, target, seed, 5);
  return turns;
}

/** A whole game, with a shot for each ship afloat. The first turn alternates with the seed. */
export function beatsBaseline(shooter: SalvoShooter, seed: number): boolean {
  const [enemy, own] = [targetOf(2 * seed), targetOf(2 * seed + 1)];
  for (let turn = seed; !enemy.isDefeated && !own.isDefeated; turn++) {
    if (turn % 2 === 0) fire(shooter, enemy, seed, own.chart.afloat.length);
    else fire('baseline', own, seed + 1, enemy.chart.afloat.length);
  }
  return enemy.isDefeated;
}

function targetOf(seed: number): Target {
  return new Target(rules, { ...rules, ships: uniformFleet(rules, seed) });
}

function fire(shooter: SalvoShooter, target: Target, seed: number, ships: number): void {
  const { chart } = target;
  const count = Math.min(ships, chart.marks.length - chart.shots.length);
  const salvo =
    shooter === 'baseline'
      ? likeliestCells(chart, seed, count)
      : computerShots(chart, shooter, seed, count);
  for (const at of salvo) if (!target.isDefeated) target.fire(at);
}

function likeliestCells(chart: Chart, seed: number, count: number): Coordinate[] {
  const position = positionOf(chart);
  const { chances } = posteriorOf(chart, position, mixtureOf(position.index, PRIORS.uniform));
  const byCell = sumByCell(position, berthsIn(position.open), chances);
  return candidateCells(chart, seed)
    .sort((a, b) => (byCell[b] as number) - (byCell[a] as number))
    .slice(0, count)
    .map((at) => coordinateOf(rules, at));
}
