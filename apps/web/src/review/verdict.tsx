import type { ReviewedShot, Verdict } from '@battleship/coach';
import type { PlayedShot } from '@battleship/engine';
import type { VNode } from 'preact';
import { Turn } from '../battle/moves.tsx';
import type { Roles } from '../board/roles.ts';
import { chanceText, coachWords } from '../coach/words.ts';
import { cellName } from '../names.ts';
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
  roles: Roles;
  /** The shot that is about to be fired, with the coach's word on it once there is one. */
  shot: PlayedShot | ReviewedShot;
}

export function Commentary({ roles, shot }: CommentaryProps): VNode {
  const { review } = words();
  return (
    <>
      <Turn roles={roles} shots={[shot]} />
      {'verdict' in shot && (
        <>
          <p class="judgement">
            <Sign verdict={shot.verdict} />
            {capitalised(coachWords().verdicts[shot.verdict])}
          </p>
          <p class="tip">
            {shot.verdict === 'best'
              ? review.chance(chanceText(shot.probability, shot.exact))
              : review.chances(
                  chanceText(shot.probability, shot.exact),
                  chanceText(shot.bestProbability, shot.exact),
                  cellName(shot.best),
                )}
          </p>
        </>
      )}
    </>
  );
}
