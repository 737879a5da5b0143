import { listLayouts } from '../inference/list.ts';
import { coursesOf, planBonusOf } from './course.ts';
import { ENDGAME_LAYOUTS, Endgame } from './endgame.ts';
import { Lookahead } from './lookahead.ts';
import { CERTAIN, topRated } from './rate.ts';
import type { Style } from './style.ts';
import { type Survey, withQuarries } from './survey.ts';

/** Only where sinkings are announced: without that, looking ahead gains nothing. */
const LOOKAHEAD_LAYOUTS = 10_000;

/** The estimate that decides whether to search may be this many times too low. */
const LEEWAY = 1.5;

const BUDGETS = { listing: 1_000_000, endgame: 30_000, lookahead: 8_000_000 };

/** How many of the best-rated cells, and of the likeliest, are played out. */
const RIVALS = { rated: 4, likeliest: 2 };

/** The misses that a rival must save, since the ratings know of things that a playout does not. */
const LOYALTY = 0.02;

/** How far a playout's shots lean towards the hunt's plan. */
const PLAN_WEIGHT = 0.5;

export interface Choice {
  readonly survey: Survey;
  readonly style: Style;
  readonly ratings: Float64Array;
  readonly favourite: number;
}

/** Where `about` so many layouts are few enough to list, tries to improve on the favourite. */
export function search(choice: Choice, about: number): number {
  const { survey, favourite } = choice;
  const { position, cells, wounded } = survey;
  const { announce } = position.atlas.rules;
  const most = announce ? LOOKAHEAD_LAYOUTS : LEEWAY * ENDGAME_LAYOUTS;
  if (about > most || (wounded[favourite] as number) > CERTAIN) return favourite;

  const layouts = listLayouts(position, LEEWAY * most, BUDGETS.listing);
  if (!layouts || layouts.length >= LEEWAY * most) return favourite;
  const solved =
    layouts.length <= ENDGAME_LAYOUTS
      ? new Endgame(position, layouts, BUDGETS.endgame).bestOf([favourite, ...cells])
      : undefined;
  return solved ?? (announce ? lookAhead(choice, layouts) : favourite);
}

function lookAhead({ survey, style, ratings, favourite }: Choice, layouts: number[][]): number {
  const { position, cells, wounded } = survey;
  const chances = withQuarries(survey, wounded);
  const rivals = new Set([
    ...topRated(cells, ratings, RIVALS.rated),
    ...topRated(cells, chances, RIVALS.likeliest),
  ]);
  rivals.delete(favourite);

  const appeal = planBonusOf(survey, coursesOf(survey, style), style.late).map((bonus) =>
    Math.max(0.1, 1 + PLAN_WEIGHT * bonus),
  );
  const lookahead = new Lookahead(position, layouts, appeal, BUDGETS.lookahead);
  let best = favourite;
  let fewest = lookahead.missesFrom(favourite) - LOYALTY;
  for (const cell of rivals) {
    const misses = lookahead.missesFrom(cell);
    if (misses < fewest) [best, fewest] = [cell, misses];
  }
  return best;
}
