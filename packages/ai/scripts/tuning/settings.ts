import { PRESETS } from '@battleship/engine';
import type {
  FinishWeights,
  HuntWeights,
  PlanWeights,
  TunedPreset,
  UnannouncedWeights,
  Weights,
} from '../../src/expert/weights.ts';

/** For each number: where tuning starts, and how far a trial perturbs it. */
type Settings<T> = Record<keyof T, [start: number, perturbation: number]>;

const HUNT: Settings<HuntWeights> = {
  foundLast: [5, 2.4],
  small: [0, 2],
  margin: [0, 0.2],
  cleared: [-0.1, 0.3],
  overlap: [-0.5, 0.45],
  crossing: [0, 0.12],
  edge: [0, 0.07],
  twoCellChosen: [0.4, 0.18],
  twoCellNeeded: [0.18, 0.16],
  twoCellLattice: [0.2, 0.13],
  longerChosen: [0.2, 0.16],
  longerNeeded: [0.25, 0.18],
  longerLattice: [0.2, 0.12],
  secondChosen: [0.12, 0.11],
  secondNeeded: [0.15, 0.11],
  secondLattice: [0, 0.06],
};
const PLAN: Settings<PlanWeights> = {
  price: [1.1, 0.25],
  inverseTemperature: [3, 0.7],
  latticeStart: [0.12, 0.12],
  latticeSharpness: [25, 12],
};
const FINISH: Settings<FinishWeights> = {
  discount: [1, 0.25],
  lateDiscount: [0.1, 0.25],
  hitBonus: [0.3, 0.4],
};
const UNANNOUNCED: Settings<UnannouncedWeights> = {
  threshold: [0.45, 0.06],
  giveUp: [0.09, 0.035],
  regret: [0.9, 0.25],
  any: [1.7, 0.4],
  lateBonus: [-0.2, 0.45],
  likely: [0, 1.5],
  small: [0.3, 1],
  large: [0, 0.7],
  information: [1, 1.5],
};

const perturbationsOf = <T>(settings: Settings<T>, scale = 1): Record<keyof T, number> =>
  mapValues(settings, ([, perturbation]) => scale * perturbation);
const startOf = <T>(settings: Settings<T>): Record<keyof T, number> =>
  mapValues(settings, ([start]) => start);

/** Together they cost about a fifth of a shot. Smaller perturbations drown in the noise. */
export function perturbationsFor(preset: TunedPreset): Weights {
  const { announce, contact } = PRESETS[preset];
  // A weight that the preset never uses would only drift, and other rules borrow the set.
  const hunt: Settings<HuntWeights> = contact === 'any' ? { ...HUNT, margin: [0, 0] } : HUNT;
  return {
    early: perturbationsOf(hunt),
    late: perturbationsOf(hunt),
    whileFinishing: perturbationsOf(hunt, 2),
    twoCellPlan: perturbationsOf(PLAN),
    longerPlan: perturbationsOf(PLAN),
    finish: perturbationsOf(FINISH),
    ...(!announce && { unannounced: perturbationsOf(UNANNOUNCED) }),
  };
}

export function startingWeights(preset: TunedPreset): Weights {
  // Single cells are found last whatever is done, so longer ships need less of a plan.
  const scale = preset === 'russian' ? 0.3 : 1;
  const hunt = mapValues(startOf(HUNT), (value) => scale * value);
  const finish = startOf(FINISH);
  finish.discount *= scale;
  return {
    early: hunt,
    late: hunt,
    whileFinishing: { ...hunt, twoCellChosen: 0.1 * scale, twoCellNeeded: 0.5 * scale },
    twoCellPlan: startOf(PLAN),
    longerPlan: startOf(PLAN),
    finish,
    ...(!PRESETS[preset].announce && { unannounced: startOf(UNANNOUNCED) }),
  };
}

export function mapValues<K extends PropertyKey, V, W>(
  table: Record<K, V>,
  change: (value: V, key: K) => W,
): Record<K, W> {
  const entries = Object.entries<V>(table).map(([key, value]) => [key, change(value, key as K)]);
  return Object.fromEntries(entries);
}
