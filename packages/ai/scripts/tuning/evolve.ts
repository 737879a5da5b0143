import { type Random, type Rules, unwrap } from '@battleship/engine';
import type { Style } from '../../src/expert/style.ts';
import { hideUniformly } from '../../src/hide.ts';
import { mapValues, NUDGES } from './settings.ts';
import { meanOf, playTrial, withoutLuck } from './trial.ts';

const PAIRS_PER_ROUND = 500;
/** Nudges moved for each shot that a nudge saves. */
const PACE = 4;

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
