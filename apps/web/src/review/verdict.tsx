import type { ReviewedShot, Verdict } from '@battleship/coach';
import type { PlayedShot } from '@battleship/engine';
import type { Seating } from '@battleship/session';
import { cellName } from '@battleship/session';
import type { VNode } from 'preact';
import { TurnSummary } from '../battle/moves.tsx';
import { chanceText } from '../coach/words.ts';
import { capitalised, words } from '../words.ts';

/** As chess annotates moves, so that a verdict can be told without its colour. */
const SIGNS: Record<Verdict, string> = {
  best: '!',
  planned: '!',
  good: '✓',
  weak: '?!',
  poor: '?',
  'left-wounded': '?',
  impossible: '??',
};

export function Sign({ verdict }: { verdict: Verdict }): VNode {
  return <span class="sign" data-sign={SIGNS[verdict]} aria-hidden="true" />;
}

interface CommentaryProps {
  seating: Seating;
  /** The shot that is about to be fired, with the coach's word on it once there is one. */
  shot: PlayedShot | ReviewedShot;
}

export function Commentary({ seating, shot }: CommentaryProps): VNode {
  return (
    <>
      <TurnSummary seating={seating} shots={[shot]} />
      {'verdict' in shot && (
        <>
          <p class="judgement">
            <Sign verdict={shot.verdict} />
            {capitalised(words().coach.verdicts[shot.verdict])}
          </p>
          <p class="tip">{chancesOf(shot)}</p>
        </>
      )}
    </>
  );
}

function chancesOf({
  verdict,
  probability,
  par,
  best,
  bestProbability,
  exact,
}: ReviewedShot): string {
  const { review } = words();
  const text = (chance: number): string => chanceText(chance, exact);
  return verdict === 'best'
    ? review.chance(text(probability), text(par))
    : review.chances(text(probability), text(par), text(bestProbability), cellName(best));
}
