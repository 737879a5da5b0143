import type {
  FinishWeights,
  HuntWeights,
  PlanWeights,
  RevisitWeights,
  TunedPreset,
  Weights,
} from '../../src/expert/weights.ts';

/** For each number: where tuning starts, and how far a trial perturbs it. */
type Settings<T> = Record<keyof T, [start: number, perturbation: number]>;

const HUNT: Settings<HuntWeights> = {
  foundLast: [5, 2.4],
  small: [0, 2],
  margin: [0, 0.2],
  room: [-0.1, 0.3],
  overlap: [-0.5, 0.45],
  crossing: [0, 0.12],
  edge: [0, 0.07],
  pairChosen: [0.4, 0.18],
  pairNeeded: [0.18, 0.16],
  pairLattice: [0.2, 0.13],
  longChosen: [0.2, 0.16],
  longNeeded: [0.25, 0.18],
  longLattice: [0.2, 0.12],
  nextChosen: [0.12, 0.11],
  nextNeeded: [0.15, 0.11],
  nextLattice: [0, 0.06],
};
const PLAN: Settings<PlanWeights> = {
  price: [1.1, 0.25],
  inverseTemperature: [3, 0.7],
  latticeStart: [0.12, 0.12],
  latticeSharpness: [25, 12],
};
const FINISH: Settings<FinishWeights> = {
  threshold: [0.12, 0.06],
  discount: [1, 0.25],
  lateDiscount: [0.1, 0.25],
  hitBonus: [0.3, 0.4],
  giveUp: [0.09, 0.035],
  regret: [0.9, 0.25],
};
const REVISIT: Settings<RevisitWeights> = {
  any: [1.7, 0.4],
  late: [-0.2, 0.45],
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
export const PERTURBATIONS: Weights = {
  early: perturbationsOf(HUNT),
  late: perturbationsOf(HUNT),
  whileFinishing: perturbationsOf(HUNT, 2),
  pairPlan: perturbationsOf(PLAN),
  longPlan: perturbationsOf(PLAN),
  finish: perturbationsOf(FINISH),
  revisit: perturbationsOf(REVISIT),
};

export function startingWeights(preset: TunedPreset): Weights {
  // Single cells are found last whatever is done, so longer ships need less of a plan.
  const scale = preset === 'russian' ? 0.3 : 1;
  const hunt = mapValues(startOf(HUNT), (value) => scale * value);
  const finish = startOf(FINISH);
  if (preset === 'slagskip') finish.threshold = 0.45;
  finish.discount *= scale;
  return {
    early: hunt,
    late: hunt,
    whileFinishing: { ...hunt, pairChosen: 0.1 * scale, pairNeeded: 0.5 * scale },
    pairPlan: startOf(PLAN),
    longPlan: startOf(PLAN),
    finish,
    revisit: startOf(REVISIT),
  };
}

export function mapValues<K extends PropertyKey, V, W>(
  table: Record<K, V>,
  change: (value: V, key: K) => W,
): Record<K, W> {
  const entries = Object.entries<V>(table).map(([key, value]) => [key, change(value, key as K)]);
  return Object.fromEntries(entries);
}
