import type { PresetName } from '@battleship/engine';
import type { Finishing, Lures, Planning, Style, Taste } from '../../src/expert/style.ts';

/** For each number: where tuning starts, and how far a trial nudges it. */
type Settings<T> = Record<keyof T, [start: number, nudge: number]>;

const TASTE: Settings<Taste> = {
  elusive: [5, 2.4],
  small: [0, 2],
  margin: [0, 0.2],
  room: [-0.1, 0.3],
  company: [-0.5, 0.45],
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
const PLANNING: Settings<Planning> = {
  price: [1.1, 0.25],
  firmness: [3, 0.7],
  headStart: [0.12, 0.12],
  choosiness: [25, 12],
};
const FINISHING: Settings<Finishing> = {
  threshold: [0.12, 0.06],
  rebate: [1, 0.25],
  lateRebate: [0.1, 0.25],
  greed: [0.3, 0.4],
  giveUp: [0.09, 0.035],
  regret: [0.9, 0.25],
};
const LURES: Settings<Lures> = {
  any: [1.7, 0.4],
  late: [-0.2, 0.45],
  likely: [0, 1.5],
  small: [0.3, 1],
  large: [0, 0.7],
  telling: [1, 1.5],
};

const nudgesOf = <T>(settings: Settings<T>, scale = 1): Record<keyof T, number> =>
  mapValues(settings, ([, nudge]) => scale * nudge);
const startOf = <T>(settings: Settings<T>): Record<keyof T, number> =>
  mapValues(settings, ([start]) => start);

/** Together they cost about a fifth of a shot. Smaller nudges drown in the noise. */
export const NUDGES: Style = {
  early: nudgesOf(TASTE),
  late: nudgesOf(TASTE),
  aside: nudgesOf(TASTE, 2),
  pairPlan: nudgesOf(PLANNING),
  longPlan: nudgesOf(PLANNING),
  finishing: nudgesOf(FINISHING),
  lures: nudgesOf(LURES),
};

export function startingStyle(preset: PresetName): Style {
  // Single cells are found last whatever is done, so longer ships need less of a plan.
  const scale = preset === 'russian' ? 0.3 : 1;
  const taste = mapValues(startOf(TASTE), (value) => scale * value);
  const finishing = startOf(FINISHING);
  if (preset === 'slagskip') finishing.threshold = 0.45;
  finishing.rebate *= scale;
  return {
    early: taste,
    late: taste,
    aside: { ...taste, pairChosen: 0.1 * scale, pairNeeded: 0.5 * scale },
    pairPlan: startOf(PLANNING),
    longPlan: startOf(PLANNING),
    finishing,
    lures: startOf(LURES),
  };
}

export function mapValues<K extends PropertyKey, V, W>(
  table: Record<K, V>,
  change: (value: V, key: K) => W,
): Record<K, W> {
  const entries = Object.entries<V>(table).map(([key, value]) => [key, change(value, key as K)]);
  return Object.fromEntries(entries);
}
