import type { Dimensions } from '@battleship/engine';
import { add, addToEach, maxOf, sumOf } from '../inference/sums.ts';
import { latticeOf } from './lattice.ts';
import { Plan } from './plan.ts';
import type { Role, Style, Taste } from './style.ts';
import type { Quarry, Survey } from './survey.ts';

/** A ship that is less likely than this to be untouched gets no plan. */
const WORTH_A_PLAN = 0.3;

/** More sweeps make a better plan, but ever less so. */
const SWEEPS: Record<Role, number> = { pair: 14, long: 10, next: 3 };

/** About the mean of `room`, `company` and `crossing`, so that their weights leave the others' scale alone. */
const USUAL = 0.7;

/** What a shot at each cell is worth in the search for untouched ships. About 1 at best. */
export function rateHunt(survey: Survey, style: Style, taste: Taste): Float64Array {
  const { cells, position } = survey;
  const importance = importanceOf(survey, taste);
  const density = new Float64Array(position.marks.length);
  for (const quarry of survey.quarries) {
    const weight = importance(quarry);
    for (const cell of cells) add(density, cell, weight * (quarry.density[cell] as number));
  }
  const peak = maxOf(density, cells);
  if (peak === 0) return density;

  const { bonus, margin, across } = surroundingsOf(survey, taste, importance, density, peak);
  const planned = planBonusOf(survey, style, taste);
  for (const cell of cells) {
    const worth = density[cell] as number;
    // Where berths cross, a hit leaves the ship's heading to be guessed.
    const crossing = 2 * Math.min(across[cell] as number, worth - (across[cell] as number));
    const factor =
      1 +
      (planned[cell] as number) +
      (taste.margin * (margin[cell] as number)) / peak +
      (isOnEdge(position.atlas.rules, cell) ? taste.edge : 0);
    density[cell] =
      (worth * factor + (bonus[cell] as number) + taste.crossing * (crossing - USUAL * worth)) /
      peak;
  }
  return density;
}

function isOnEdge({ rows, columns }: Dimensions, cell: number): boolean {
  const column = cell % columns;
  return cell < columns || cell >= (rows - 1) * columns || column === 0 || column === columns - 1;
}

/** The hunt lasts until the last ship is found, and that is mostly the smallest. */
function importanceOf({ quarries }: Survey, taste: Taste): (quarry: Quarry) => number {
  const elusiveness = ({ area }: Quarry): number => 1 / (area * area * area);
  const total = quarries.reduce((sum, quarry) => sum + quarry.ships * elusiveness(quarry), 0);
  return (quarry) =>
    Math.max(
      0.1,
      1 + taste.elusive * Math.min(1, elusiveness(quarry) / total) + taste.small / quarry.area,
    );
}

/**
 * `bonus` rates a cell's berths by their `company`, the other good shots that would meet them, and
 * by the `room` that a find there would clear. `margin` is the chance that a find clears the cell,
 * and `across` that of a ship on it that lies along its row.
 */
function surroundingsOf(
  { position: { atlas }, quarries, chances }: Survey,
  taste: Taste,
  importance: (quarry: Quarry) => number,
  density: Float64Array,
  peak: number,
): Record<'bonus' | 'margin' | 'across', Float64Array> {
  const bonus = new Float64Array(density.length);
  const margin = new Float64Array(density.length);
  const across = new Float64Array(density.length);
  for (const quarry of quarries) {
    const weight = importance(quarry);
    for (const berth of quarry.berths) {
      const chance = chances[berth] as number;
      const hull = sumOf(density, atlas.cellsAt(berth)) / peak;
      const cleared = hull + sumOf(density, atlas.marginAt(berth)) / peak;
      const merit =
        taste.company * (hull / quarry.area - USUAL) + taste.room * (cleared / 7 - USUAL);
      addToEach(bonus, atlas.cellsAt(berth), weight * chance * merit);
      addToEach(margin, atlas.marginAt(berth), weight * chance);
      if (atlas.shipAt(berth).rows === 1) addToEach(across, atlas.cellsAt(berth), weight * chance);
    }
  }
  return { bonus, margin, across };
}

/** How much each cell gains by its part in the plans for the two smallest ships. */
export function planBonusOf(survey: Survey, style: Style, taste: Taste): Float64Array {
  const bonus = new Float64Array(survey.position.marks.length);
  const planned = survey.quarries.filter(({ area, ships }) => area > 1 && ships > WORTH_A_PLAN);
  for (const [rank, quarry] of planned.slice(0, 2).entries()) {
    const isPair = quarry.area === 2;
    const planning = isPair ? style.pairPlan : style.longPlan;
    const lattice = latticeOf(survey, quarry, planning.choosiness);
    const role = rank > 0 ? 'next' : isPair ? 'pair' : 'long';
    const { chosen, needed } = new Plan(survey, quarry, lattice, planning).refine(SWEEPS[role]);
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
