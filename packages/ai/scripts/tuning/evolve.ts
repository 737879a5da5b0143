import { type Random, type Rules, unwrap } from '@battleship/engine';
import type { Finishing, Planning, Style, Taste } from '../../src/expert/style.ts';
import { hideUniformly } from '../../src/hide.ts';
import { meanOf, playTrial, withoutLuck } from './trial.ts';

const TASTE: Taste = {
  elusive: 1,
  small: 1.5,
  margin: 0.08,
  room: 0.12,
  company: 0.2,
  pairChosen: 0.07,
  pairNeeded: 0.07,
  pairLattice: 0.05,
  longChosen: 0.07,
  longNeeded: 0.07,
  longLattice: 0.05,
  nextChosen: 0.05,
  nextNeeded: 0.05,
  nextLattice: 0.035,
};
const PLANNING: Planning = { price: 0.2, firmness: 0.5, headStart: 0.12, choosiness: 9 };
const FINISHING: Finishing = {
  threshold: 0.04,
  lure: 0.2,
  lateLure: 0.25,
  smallLure: 0.6,
  rebate: 0.12,
  lateRebate: 0.15,
  greed: 0.15,
  giveUp: 0.04,
};

/** How far each number is nudged in a trial: about what costs a hundredth of a shot. */
const NUDGES: Style = {
  early: TASTE,
  late: mapValues(TASTE, (nudge) => 1.5 * nudge),
  aside: mapValues(TASTE, (nudge) => 2.5 * nudge),
  pairPlan: PLANNING,
  longPlan: PLANNING,
  finishing: FINISHING,
};

const PAIRS_PER_ROUND = 500;
/** Nudges moved for each shot that a nudge saves. */
const PACE = 5;

/**
 * An evolution strategy: each fleet is played twice, with every number nudged at random and with
 * the opposite nudges, and the style moves towards the better. Returns the mean of the later rounds.
 */
export function evolve(
  rules: Rules,
  start: Style,
  rounds: number,
  random: Random,
  report: (round: number, shots: number) => void,
): Style {
  const history = [start];
  for (let round = 1; round <= rounds; round++) {
    const style = history.at(-1) as Style;
    const nudges: Style[] = [];
    const trials = Array.from({ length: PAIRS_PER_ROUND }).flatMap(() => {
      const nudge = combine([NUDGES], ([size]) => random.pick([-1, 1]) * (size as number));
      const [ships, seed] = [unwrap(hideUniformly(rules, random)), random.word()];
      nudges.push(nudge);
      return [1, -1].map((sign) => playTrial(rules, ships, seed, mixOf([style, nudge], [1, sign])));
    });
    const shots = withoutLuck(trials);
    const steps = nudges.map((_, pair) => {
      const saved = ((shots[2 * pair + 1] as number) - (shots[2 * pair] as number)) / 2;
      return (PACE * saved) / PAIRS_PER_ROUND;
    });
    history.push(mixOf([style, ...nudges], [1, ...steps]));
    report(round, meanOf(shots));
  }
  return combine(history.slice(Math.ceil(rounds / 2)), (values) =>
    Number(meanOf(values).toFixed(3)),
  );
}

function mixOf(styles: readonly Style[], weights: readonly number[]): Style {
  return combine(styles, (values) =>
    values.reduce((sum, value, index) => sum + value * (weights[index] as number), 0),
  );
}

/** Makes each number of a style from the same number of several. */
function combine(styles: readonly Style[], merge: (values: number[]) => number): Style {
  type Tables = Record<string, Record<string, number>>;
  const tables = styles as unknown as Tables[];
  const merged = mapValues(tables[0] as Tables, (table, part) =>
    mapValues(table, (_, name) => merge(tables.map((style) => style[part]?.[name] as number))),
  );
  return merged as unknown as Style;
}

function mapValues<K extends string, V>(
  table: Record<K, V>,
  change: (value: V, key: K) => V,
): Record<K, V> {
  const entries = Object.entries<V>(table).map(([key, value]) => [key, change(value, key as K)]);
  return Object.fromEntries(entries);
}
