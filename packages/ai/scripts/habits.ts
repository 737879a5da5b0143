// Measures the expert's habits on `classic` fleets that they were not fitted to, and their cost on
// uniform ones. Usage: pnpm habits [GAMES] [SEED]
import {
  type Coordinate,
  canCoexist,
  cellsOf,
  indexOf,
  PRESETS,
  placementsOf,
  Random,
  type Ship,
} from '@battleship/engine';
import type { Expectation } from '../src/index.ts';
import { expertWith, turnsOfGame, uniformFleet } from '../test/games.ts';
import { summaryOf } from './statistics.ts';
import { playTrial, withoutLuck } from './tuning/trial.ts';

const [games = 500, firstSeed = 1_000_000] = process.argv.slice(2).map(Number);
const seeds = Array.from({ length: games }, (_, game) => firstSeed + game);
const rules = PRESETS.classic;

/** Whether a place suits someone who has laid the `others`. */
type Suits = (ship: Ship, others: readonly Ship[]) => boolean;

const mostlyIn =
  (isInside: (at: Coordinate) => boolean): Suits =>
  (ship) =>
    2 * cellsOf(ship).filter(isInside).length > cellsOf(ship).length;

/** Each is drawn anew for a fleet. */
const HABITS: Record<string, (random: Random) => Suits> = {
  'Most of each ship in a corner triangle of 36 cells': (random) => {
    const [top, left] = [9 * random.below(2), 9 * random.below(2)];
    return mostlyIn(({ row, column }) => Math.abs(row - top) + Math.abs(column - left) < 8);
  },
  'Most of each ship in a random walk over 33 cells': (random) => {
    const visited = new Set<number>();
    const step = (from: number): number => Math.min(9, Math.max(0, from + random.below(3) - 1));
    let at = { row: random.below(10), column: random.below(10) };
    while (visited.add(indexOf(rules, at)).size < 33)
      at = { row: step(at.row), column: step(at.column) };
    return mostlyIn((cell) => visited.has(indexOf(rules, cell)));
  },
  'Four ships in five inside a 5×7 rectangle': (random) => {
    const [top, left] = [random.below(6), random.below(4)];
    return sometimes(
      random,
      ({ row, column, rows, columns }) =>
        row >= top && row + rows <= top + 5 && column >= left && column + columns <= left + 7,
    );
  },
  'Four ships in five on an edge cell': (random) =>
    sometimes(random, (ship) =>
      cellsOf(ship).some(({ row, column }) => row % 9 === 0 || column % 9 === 0),
    ),
  'Four ships in five clear of the others': (random) =>
    sometimes(random, (ship, others) => others.every((other) => canCoexist('none', ship, other))),
};

/** Each ship keeps to the habit with a chance of four in five. */
function sometimes(random: Random, suits: Suits): Suits {
  const isFree = rules.fleet.map(() => random.below(5) === 0);
  return (ship, others) => isFree[others.length] || suits(ship, others);
}

/** Lays the ships one by one, as a person does, and anywhere if no place suits. */
function lay(suits: Suits, random: Random): Ship[] {
  const ships: Ship[] = [];
  for (const size of rules.fleet) {
    const free = placementsOf(rules, size).filter((place) =>
      ships.every((other) => canCoexist(rules.contact, place, other)),
    );
    const suiting = free.filter((place) => suits(place, ships));
    ships.push(random.pick(suiting.length > 0 ? suiting : free));
  }
  return ships;
}

function printRow(name: string, shotsExpecting: (expectation: Expectation) => number[]): void {
  const [without, reading] = [shotsExpecting('uniform'), shotsExpecting('people')];
  const saved = without.map((shots, game) => shots - (reading[game] as number));
  console.log(`| ${name} | ${[reading, saved].map(summaryOf).join(' | ')} |`);
}

console.log('| Fleets | Shots | Saved by reading habits |\n|---|---|---|');
for (const [name, habit] of Object.entries(HABITS)) {
  printRow(name, (expectation) =>
    seeds.map((seed) => {
      const random = new Random(seed, name);
      return turnsOfGame(rules, seed, expertWith(expectation), lay(habit(random), random)).length;
    }),
  );
}
printRow('Uniform, with luck taken out', (expectation) =>
  withoutLuck(
    seeds.map((seed) =>
      playTrial(rules, uniformFleet(rules, seed), seed, (chart) =>
        indexOf(rules, expertWith(expectation)(chart, seed)),
      ),
    ),
  ),
);
