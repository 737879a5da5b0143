import { add } from '../inference/sums.ts';
import { latticeOf } from './lattice.ts';
import { Plan } from './plan.ts';
import type { Role, Style, Taste } from './style.ts';
import type { Quarry, Survey } from './survey.ts';

/** How one kind of ship is to be hunted: each cell's part in its plan and in its lattice. */
export interface Course {
  readonly role: Role;
  readonly quarry: Quarry;
  readonly chosen: Float64Array;
  readonly needed: Float64Array;
  readonly lattice: Float64Array;
}

/** A ship that is less likely than this to be untouched gets no plan. */
const WORTH_A_PLAN = 0.3;

/** More sweeps make a better plan, but ever less so. */
const SWEEPS: Record<Role, number> = { pair: 14, long: 10, next: 3 };

/** The courses for the two smallest ships that are yet to be found. */
export function coursesOf(survey: Survey, style: Style): Course[] {
  const planned = survey.quarries.filter(({ area, ships }) => area > 1 && ships > WORTH_A_PLAN);
  return planned.slice(0, 2).map((quarry, rank) => {
    const isPair = quarry.area === 2;
    const planning = isPair ? style.pairPlan : style.longPlan;
    const lattice = latticeOf(survey, quarry, planning.choosiness);
    const role = rank > 0 ? 'next' : isPair ? 'pair' : 'long';
    const { chosen, needed } = new Plan(survey, quarry, lattice, planning).refine(SWEEPS[role]);
    return { role, quarry, chosen, needed, lattice };
  });
}

/** How much each cell gains by its part in the courses. */
export function planBonusOf(
  survey: Survey,
  courses: readonly Course[],
  taste: Taste,
): Float64Array {
  const bonus = new Float64Array(survey.position.marks.length);
  for (const { role, quarry, chosen, needed, lattice } of courses) {
    const addFeature = (feature: Float64Array, weight: number): void => {
      const scale = weight * Math.min(1, quarry.ships);
      for (const cell of survey.cells) add(bonus, cell, scale * (feature[cell] as number));
    };
    addFeature(chosen, taste[`${role}Chosen`]);
    addFeature(needed, taste[`${role}Needed`]);
    addFeature(lattice, taste[`${role}Lattice`]);
  }
  return bonus;
}
