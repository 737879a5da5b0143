import type { Ship } from '@battleship/engine';
import type { Atlas } from '../inference/atlas.ts';
import { balanceBerths } from '../inference/balance.ts';
import { type BerthSet, berthsIn, excludeAll, include } from '../inference/bits.ts';
import { openingOf, type Position } from '../inference/position.ts';
import { add } from '../inference/sums.ts';
import { type Estimate, type Explanation, estimate } from './estimate.ts';
import type { Habit } from './habit.ts';

/** A habit that the enemy may have, and its odds before the first shot. */
export interface Suspicion {
  readonly habit: Habit;
  readonly odds: number;
}

/** What the shooter believes. */
export interface Outlook {
  /** Each berth's chance of holding a ship. */
  readonly chances: Float64Array;
  /** Empty where there are too many to list. */
  readonly explanations: readonly Explanation[];
  /** The habit that is likeliest by now. */
  readonly habit?: Habit;
  /** About how many layouts fit under that habit. */
  readonly layouts?: number;
}

const BALANCING_BUDGET = 4_000_000;

/** Weighs each suspicion by how well it foretold the chart, and mixes their chances. */
export function outlookOf(
  position: Position,
  sunk: readonly Ship[],
  suspicions: readonly Suspicion[],
): Outlook {
  const { atlas } = position;
  const views: (Estimate & Suspicion)[] = [];
  for (const [rank, { habit, odds }] of suspicions.entries()) {
    const profile = profileOf(atlas, habit);
    const wrecks = sunk.reduce((product, ship) => product * habit(atlas.rules, ship), 1);
    const found = wrecks > 0 ? estimateUnder(profile, position) : undefined;
    const evidence = found ? (wrecks * found.layouts) / profile.layouts : 0;
    if (found && evidence > 0) views.push({ ...found, habit, odds: odds * evidence });
    // The first habit allows every layout, so the others alone would rule out too much.
    else if (rank === 0)
      return { chances: balanceBerths(position, BALANCING_BUDGET), explanations: [] };
  }
  return views.length === 1 ? (views[0] as Outlook) : mix(views);
}

function mix(views: readonly (Estimate & Suspicion)[]): Outlook {
  const total = views.reduce((sum, { odds }) => sum + odds, 0);
  const likeliest = views.reduce((best, view) => (view.odds > best.odds ? view : best));
  const chances = new Float64Array(likeliest.chances.length);
  for (const view of views) {
    const share = view.odds / total;
    for (let berth = 0; berth < chances.length; berth++) {
      add(chances, berth, share * (view.chances[berth] as number));
    }
    for (const explanation of view.explanations) explanation.chance *= share;
  }
  return {
    chances,
    explanations: views.flatMap((view) => view.explanations),
    habit: likeliest.habit,
    layouts: likeliest.layouts,
  };
}

/** A habit in an atlas's terms. */
interface Profile {
  readonly weights: Float64Array;
  readonly shunned: BerthSet;
  /** Before the first shot. */
  layouts: number;
}

const profiles = new WeakMap<Atlas, Map<Habit, Profile>>();

function profileOf(atlas: Atlas, habit: Habit): Profile {
  const known = profiles.get(atlas) ?? new Map<Habit, Profile>();
  const profile = known.get(habit) ?? makeProfile(atlas, habit);
  profiles.set(atlas, known.set(habit, profile));
  return profile;
}

function makeProfile(atlas: Atlas, habit: Habit): Profile {
  const weights = new Float64Array(32 * atlas.words);
  const shunned = atlas.emptySet();
  for (const berth of berthsIn(atlas.all)) {
    weights[berth] = habit(atlas.rules, atlas.shipAt(berth));
    if (weights[berth] === 0) include(shunned, berth);
  }
  const profile = { weights, shunned, layouts: 0 };
  profile.layouts = estimateUnder(profile, openingOf(atlas))?.layouts || Number.POSITIVE_INFINITY;
  return profile;
}

function estimateUnder({ weights, shunned }: Profile, position: Position): Estimate | undefined {
  const open = position.open.slice();
  excludeAll(open, shunned);
  return estimate({ ...position, open }, weights);
}
