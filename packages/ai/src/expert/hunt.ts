import type { Dimensions } from '@battleship/engine';
import { add, addToEach, maxOf, sumOf } from '../inference/sums.ts';
import { type Course, planBonusOf } from './course.ts';
import type { Taste } from './style.ts';
import type { Quarry, Survey } from './survey.ts';

/** About the mean of `room`, `company` and `crossing`, so that their weights leave the others' scale alone. */
const USUAL = 0.7;

/** What a shot at each cell is worth in the search for untouched ships. About 1 at best. */
export function rateHunt(survey: Survey, courses: readonly Course[], taste: Taste): Float64Array {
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
  const planned = planBonusOf(survey, courses, taste);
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

export function isOnEdge({ rows, columns }: Dimensions, cell: number): boolean {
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
