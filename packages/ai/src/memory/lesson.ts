// What past games tell of how the enemy hides.
import type { Rules } from '@battleship/engine';
import { PRIORS } from '../expert/habits.ts';
import { componentOf, type Mixture, mixtureOf } from '../expert/mixture.ts';
import { posteriorOf } from '../expert/posterior.ts';
import { type BerthIndex, berthIndexOf } from '../inference/berth-index.ts';
import { positionOf } from '../inference/position.ts';
import { add } from '../inference/vectors.ts';
import { type Evidence, LEARNT_HABITS, noEvidence, withFleet } from './learnt-habits.ts';
import { type Memory, type Past, pastOf } from './memory.ts';

export interface Lesson {
  readonly evidence: Evidence;
  /** What to expect of the next fleet. */
  readonly mixture: Mixture;
}

/** Of a learnt habit's share, the part that also expects ships not to touch. */
const APART = 0.25;

/** How far each game pulls the shares back to where they began. It bounds what a bluff can cost. */
const FORGETTING = 0.1;

/** Learning takes many times as long as a shot, so it is cached for both sides of a game. */
const LESSONS_KEPT = 2;
let recent: { readonly index: BerthIndex; readonly text: string; readonly lesson: Lesson }[] = [];

export function lessonOf(memory: Memory | undefined, rules: Rules): Lesson {
  const [index, text] = [berthIndexOf(rules), JSON.stringify(memory)];
  const known = recent.find((kept) => kept.index === index && kept.text === text);
  if (known) return known.lesson;
  const lesson = learn(index, pastOf(memory, rules));
  recent = [{ index, text, lesson }, ...recent].slice(0, LESSONS_KEPT);
  return lesson;
}

/**
 * Herbster and Warmuth's fixed share. The games are gone through in order, and each habit is
 * trusted by how well it foresaw them from the games before. A ship that was never seen counts
 * wherever it may have been, by its chance.
 */
function learn(index: BerthIndex, { games, older }: Past): Lesson {
  let evidence = noEvidence(index, older);
  let mixture = untrustedMixture(index, evidence);
  for (const game of games) {
    const chart = game.enemy;
    const { chances, shares } = posteriorOf(chart, positionOf(chart), mixture);
    for (const ship of chart.sunk) add(chances, index.berthOf(ship), 1);
    evidence = withFleet(index, evidence, game, chances);
    mixture = untrustedMixture(index, evidence).map((component, rank) => {
      const trusted = shares?.[rank] ?? component.share;
      return { ...component, share: FORGETTING * component.share + (1 - FORGETTING) * trusted };
    });
  }
  return { evidence, mixture };
}

/** People's habits and then the learnt ones, with the shares that they begin with. */
function untrustedMixture(index: BerthIndex, evidence: Evidence): Mixture {
  const people = mixtureOf(index, PRIORS.people);
  if (evidence.totals.games === 0) return people;
  const learnt = LEARNT_HABITS.flatMap(({ share, weigh }) => {
    const weights = weigh(index, evidence);
    return [
      componentOf(index, share * (1 - APART), 0, weights),
      componentOf(index, share * APART, 1, weights),
    ];
  });
  return [...people, ...learnt];
}
