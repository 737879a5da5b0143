import type { PresetName } from '@battleship/engine';
import type { Finishing, Planning, Style, Taste } from '../../src/expert/style.ts';

/** For each number: where tuning starts, and how far a trial nudges it. */
type Settings<T> = Record<keyof T, [start: number, nudge: number]>;

const TASTE: Settings<Taste> = {
  elusive: [2.8, 1.6],
  small: [0.5, 2],
  margin: [0, 0.16],
  room: [0, 0.25],
  company: [-0.1, 0.35],
  crossing: [0, 0.1],
  edge: [0, 0.07],
  pairChosen: [0.26, 0.14],
  pairNeeded: [0.14, 0.14],
  pairLattice: [0.14, 0.1],
  longChosen: [0.18, 0.14],
  longNeeded: [0.13, 0.14],
  longLattice: [0.12, 0.1],
  nextChosen: [0.06, 0.09],
  nextNeeded: [0.06, 0.09],
  nextLattice: [0, 0.06],
};
const PLANNING: Settings<Planning> = {
  price: [0.85, 0.25],
  firmness: [2.8, 0.7],
  headStart: [0.2, 0.15],
  choosiness: [30, 14],
};
const FINISHING: Settings<Finishing> = {
  threshold: [0.12, 0.06],
  lure: [1.3, 0.3],
  lateLure: [0, 0.4],
  smallLure: [0, 1],
  rebate: [0.8, 0.2],
  lateRebate: [0, 0.25],
  greed: [0, 0.3],
  giveUp: [0.12, 0.05],
};

const nudgesOf = <T>(settings: Settings<T>, scale = 1): Record<keyof T, number> =>
  mapValues(settings, ([, nudge]) => scale * nudge);
const startOf = <T>(settings: Settings<T>): Record<keyof T, number> =>
  mapValues(settings, ([start]) => start);

/** Together they cost about a third of a shot. Smaller nudges drown in the noise. */
export const NUDGES: Style = {
  early: nudgesOf(TASTE),
  late: nudgesOf(TASTE),
  aside: nudgesOf(TASTE, 2),
  pairPlan: nudgesOf(PLANNING),
  longPlan: nudgesOf(PLANNING),
  finishing: nudgesOf(FINISHING),
};

export function startingStyle(preset: PresetName): Style {
  // Single cells are found last whatever is done, so longer ships need less of a plan.
  const taste = mapValues(startOf(TASTE), (value) => (preset === 'russian' ? 0.3 : 1) * value);
  return {
    early: taste,
    late: taste,
    aside: { ...taste, pairChosen: 0, pairNeeded: 2 * taste.pairNeeded },
    pairPlan: startOf(PLANNING),
    longPlan: { ...startOf(PLANNING), price: 1.4 },
    finishing: {
      ...startOf(FINISHING),
      ...(preset === 'slagskip' && { threshold: 0.27 }),
      ...(preset === 'russian' && { rebate: 0.3 }),
    },
  };
}

export function mapValues<K extends PropertyKey, V, W>(
  table: Record<K, V>,
  change: (value: V, key: K) => W,
): Record<K, W> {
  const entries = Object.entries<V>(table).map(([key, value]) => [key, change(value, key as K)]);
  return Object.fromEntries(entries);
}
