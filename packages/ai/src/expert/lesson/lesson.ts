import { PRESET_NAMES, PRESETS, type PresetName, type Rules } from '@battleship/engine';
import { isSameHunt } from '../../inference/atlas.ts';
import { addScaled, dot } from '../../inference/sums.ts';
import { type Task, topRated } from '../rate.ts';
import LESSONS from './lessons.json' with { type: 'json' };
import type { Scene } from './scene.ts';
import { traitsOf } from './traits.ts';

/** What play has taught: for each circumstance, the shots that each trait of a cell saves. */
export type Lesson = Readonly<Record<Task, readonly Float64Array[]>>;

/** The shots worth a second look, the best-rated first. */
export interface Shortlist {
  readonly task: Task;
  readonly circumstances: readonly number[];
  readonly cells: readonly number[];
  readonly traits: readonly Float64Array[];
}

/** How many cells are taken for their rating, and for each other merit. */
const PLACES = { rated: { hunt: 7, finish: 4 }, wounded: 3, worth: 2, density: 2 };

/** Ranks the cells that are left off the shortlist below those on it. */
const LEFT_OFF = -1000;

type Table = Partial<Record<PresetName, Record<Task, number[][]>>>;

/** A lesson holds only for the rules that it was learnt under. */
export function lessonFor(rules: Rules): Lesson | undefined {
  const preset = PRESET_NAMES.find((name) => isSameHunt(PRESETS[name], rules));
  const table = preset && (LESSONS as Table)[preset];
  const typed = (rows: number[][]): Float64Array[] => rows.map((row) => new Float64Array(row));
  return table && { hunt: typed(table.hunt), finish: typed(table.finish) };
}

/** Puts the scene's best shots in the order that the lesson has taught. */
export function rateAgain(scene: Scene, lesson: Lesson): Float64Array {
  const shortlist = shortlistOf(scene);
  const ratings = scene.ratings.map((rating) => LEFT_OFF + rating);
  for (const [rank, saving] of savingsOf(shortlist, lesson).entries()) {
    ratings[shortlist.cells[rank] as number] = saving;
  }
  return ratings;
}

export function shortlistOf(scene: Scene): Shortlist {
  const { survey, grounds, ratings, worth, density, squadrons } = scene;
  const { task, lead } = grounds;
  const open = survey.cells.filter(
    (cell) => (density[cell] as number) + (survey.wounded[cell] as number) > 0,
  );
  const best = (scores: Float64Array, places: number): number[] =>
    topRated(open, scores, places).filter((cell) => (scores[cell] as number) > 0);
  const cells = [
    ...new Set([
      ...topRated(open, ratings, PLACES.rated[task]),
      ...best(survey.wounded, PLACES.wounded),
      ...(task === 'hunt' ? [...best(worth, PLACES.worth), ...best(density, PLACES.density)] : []),
    ]),
  ];
  const [smallest, next] = squadrons;
  return {
    task,
    // Each but the first is 0 in the middle of its range.
    circumstances: [
      1,
      2 / Math.max(1, survey.hidden) - 1,
      2 * smallest.ships - 1,
      smallest.ships * (Math.min(1, 10 * smallest.peak) * 2 - 1),
      next.ships - 1,
      task === 'hunt' ? 4 * lead - Math.min(1, survey.position.hits.length) : 4 * lead - 2.6,
    ],
    cells,
    traits: cells.map((cell) => traitsOf(scene, cell, cells[0] as number)),
  };
}

/** The shots that each cell of the shortlist saves, give or take an amount that all share. */
export function savingsOf({ task, circumstances, traits }: Shortlist, lesson: Lesson): number[] {
  const weights = new Float64Array((traits[0] as Float64Array).length);
  for (const [index, row] of lesson[task].entries()) {
    addScaled(weights, row, circumstances[index] as number);
  }
  return traits.map((cell) => dot(cell, weights));
}
