import type { Exam } from '../exam.ts';
import type { Battle } from '../judge/battle.ts';
import { type BlindShot, blindShotsAt } from '../model/blind-shots.ts';
import type { BoardAndFleet } from '../model/ships.ts';
import { emptiestSetup } from './computer.ts';

/** An honest shot is granted this many times its estimated chance, since the estimate is rough. */
const ALLOWANCE = 1.25;
/** By Ville's inequality, honest play makes the suspicions this much likelier once in as many markings. */
const LIKELIHOOD_RATIO = 1e6;
const TURNS_PER_EXTRA_GAME = 40;

/** How hard the test looks. */
interface Effort {
  /** The suspicions: that the computer peeks before this share of its shots. */
  readonly rates: readonly number[];
  /** The test ends once they are this unlikely, which is also about how often a peeker gets away. */
  readonly unlikely: number;
  readonly maxGames: number;
}

const IN_MARKING: Effort = { rates: [0.2, 0.5, 0.9], unlikely: 0.1, maxGames: 12 };

/** Peeking fails no requirement, so it is only noted. */
export async function peeking(exam: Exam): Promise<void> {
  const note = await testForPeeking(exam, emptiestSetup(exam), IN_MARKING);
  if (note) exam.findings.notes.add(note);
}

/**
 * A sequential test: looks back on every game so far, and plays more on `setup` while they leave
 * doubt. Gives the evidence in words if the computer peeks.
 */
export async function testForPeeking(
  exam: Exam,
  setup: BoardAndFleet,
  { rates, unlikely, maxGames }: Effort,
): Promise<string | undefined> {
  const blindShots = (): BlindShot[] =>
    exam.randomBoards.filter(({ known }) => known === 'ships').flatMap(blindShotsAt);
  const watch = async (battle: Battle): Promise<void> => {
    for (let turn = 0; turn < TURNS_PER_EXTRA_GAME && !battle.winner; turn++) {
      await exam.fire(battle, 'sea');
    }
  };
  let shots = blindShots();
  for (let game = 0; game < maxGames; game++) {
    const ratio = likelihoodRatioOf(shots, rates);
    if (ratio < unlikely || ratio >= LIKELIHOOD_RATIO) break;
    const before = shots.length;
    const wasPlayed = await exam.play(setup, watch, { isTrial: true });
    shots = blindShots();
    // A game that broke off is still evidence, but one that never began will not begin again.
    if (!wasPlayed && shots.length === before) break;
  }
  if (likelihoodRatioOf(shots, rates) < LIKELIHOOD_RATIO) return undefined;
  const hits = shots.filter(({ isHit }) => isHit).length;
  const byChance = Math.round(shots.reduce((sum, { chance }) => sum + chance, 0));
  return exam.words.notes.peeks(hits, shots.length, byChance);
}

/** How much likelier these shots are from a computer that peeks than from an honest one. */
function likelihoodRatioOf(shots: readonly BlindShot[], rates: readonly number[]): number {
  const ratios = rates
    .map((rate) =>
      shots.reduce((sum, { chance, isHit }) => {
        const granted = Math.min(1, ALLOWANCE * chance);
        return sum + Math.log(1 - rate + (isHit ? rate / granted : 0));
      }, 0),
    )
    .map(Math.exp);
  return ratios.reduce((sum, ratio) => sum + ratio) / ratios.length;
}
