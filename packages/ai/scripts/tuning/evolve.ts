import { PRESETS, type Random, unwrap } from '@battleship/engine';
import type { TunedPreset, Weights } from '../../src/expert/weights.ts';
import { hideUniformly } from '../../src/hide.ts';
import { meanOf } from '../statistics.ts';
import { mapValues, perturbationsFor, startingWeights } from './settings.ts';
import { aimBy, playTrial, withoutLuck } from './trial.ts';

const PAIRS_PER_ROUND = 500;
/** The learning rate: how far the weights move along a perturbation for each shot that it saves. */
const STEP_SIZE = 4;

/**
 * An evolution strategy: each fleet is played twice, with every weight perturbed at random and the
 * opposite way, and the weights move towards the better. Returns the mean of the later rounds.
 */
export function evolve(preset: TunedPreset, rounds: number, random: Random): Weights {
  const rules = PRESETS[preset];
  const sizes = perturbationsFor(preset);
  const history = [startingWeights(preset)];
  for (let round = 1; round <= rounds; round++) {
    const weights = history.at(-1) as Weights;
    const perturbations: Weights[] = [];
    const trials = Array.from({ length: PAIRS_PER_ROUND }).flatMap(() => {
      const perturbation = combine([sizes], ([size]) => random.pick([-1, 1]) * (size as number));
      const [ships, seed] = [unwrap(hideUniformly(rules, random)), random.word()];
      perturbations.push(perturbation);
      return [1, -1].map((sign) =>
        playTrial(rules, ships, seed, aimBy(mixOf([weights, perturbation], [1, sign]))),
      );
    });
    const shots = withoutLuck(trials);
    const steps = perturbations.map((_, pair) => {
      const saved = ((shots[2 * pair + 1] as number) - (shots[2 * pair] as number)) / 2;
      return (STEP_SIZE * saved) / PAIRS_PER_ROUND;
    });
    history.push(mixOf([weights, ...perturbations], [1, ...steps]));
    console.log(`round ${round}: ${meanOf(shots).toFixed(2)} shots`);
  }
  return combine(history.slice(Math.ceil(rounds / 2)), (values) =>
    Number(meanOf(values).toFixed(3)),
  );
}

function mixOf(sets: readonly Weights[], weights: readonly number[]): Weights {
  return combine(sets, (values) =>
    values.reduce((sum, value, index) => sum + value * (weights[index] as number), 0),
  );
}

/** Makes each number of a set of weights from the same number of several sets. */
function combine(sets: readonly Weights[], merge: (values: number[]) => number): Weights {
  type Tables = Record<string, Record<string, number>>;
  const tables = sets as unknown as Tables[];
  const merged = mapValues(tables[0] as Tables, (table, part) =>
    mapValues(table, (_, name) => merge(tables.map((weights) => weights[part]?.[name] as number))),
  );
  return merged as unknown as Weights;
}
