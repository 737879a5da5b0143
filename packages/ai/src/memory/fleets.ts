// What past games tell of how the enemy hides.
import type { Chart, Rules } from '@battleship/engine';
import { PRIORS } from '../expert/habits.ts';
import { componentOf, type Mixture, mixtureOf } from '../expert/mixture.ts';
import { posteriorOf } from '../expert/posterior.ts';
import { type BerthIndex, berthIndexOf } from '../inference/berth-index.ts';
import { positionOf } from '../inference/position.ts';
import { add } from '../inference/vectors.ts';
import { LEARNT_HABITS } from './learnt-habits.ts';
import { type Memory, pastGamesOf } from './memory.ts';

export interface Lesson {
  /** For each past game, oldest first: each berth's chance of having held a ship. */
  readonly fleets: readonly Float64Array[];
  /** What to expect of the next fleet. */
  readonly mixture: Mixture;
}

/** Of a learnt habit's share, the part that also expects ships not to touch. */
const APART = 0.25;

/** How far each game pulls the shares back to where they began. It bounds what a bluff can cost. */
const FORGETTING = 0.1;

/** A game may have two learners in it, and each asks before every shot. */
const LESSONS_KEPT = 2;
let recent: { readonly index: BerthIndex; readonly text: string; readonly lesson: Lesson }[] = [];

export function lessonOf(memory: Memory | undefined, rules: Rules): Lesson {
  const [index, text] = [berthIndexOf(rules), JSON.stringify(memory)];
  const known = recent.find((kept) => kept.index === index && kept.text === text);
  if (known) return known.lesson;
  const charts = pastGamesOf(memory, rules).map(({ enemy }) => enemy);
  const lesson = learn(index, charts);
  recent = [{ index, text, lesson }, ...recent].slice(0, LESSONS_KEPT);
  return lesson;
}

/**
 * Herbster and Warmuth's fixed share. The games are gone through in order, and each habit is
 * trusted by how well it foresaw them from the games before. A ship that was never seen counts
 * wherever it may have been, by its chance.
 */
function learn(index: BerthIndex, charts: readonly Chart[]): Lesson {
  const fleets: Float64Array[] = [];
  let mixture = mixtureOf(index, PRIORS.people);
  for (const chart of charts) {
    const { chances, shares } = posteriorOf(chart, positionOf(chart), mixture);
    for (const ship of chart.sunk) add(chances, index.berthOf(ship), 1);
    fleets.push(chances);
    mixture = untrustedMixture(index, fleets).map((component, rank) => {
      const trusted = shares?.[rank] ?? component.share;
      return { ...component, share: FORGETTING * component.share + (1 - FORGETTING) * trusted };
    });
  }
  return { fleets, mixture };
}

/** People's habits and then those learnt from these fleets, with the shares that they begin with. */
function untrustedMixture(index: BerthIndex, fleets: readonly Float64Array[]): Mixture {
  const learnt = LEARNT_HABITS.flatMap(({ share, weigh }) => {
    const weights = weigh(index, fleets);
    return [
      componentOf(index, share * (1 - APART), 0, weights),
      componentOf(index, share * APART, 1, weights),
    ];
  });
  return [...mixtureOf(index, PRIORS.people), ...learnt];
}
