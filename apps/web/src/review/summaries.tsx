import type { Review, Summary } from '@battleship/coach';
import type { Seating } from '@battleship/session';
import { cellName } from '@battleship/session';
import type { VNode } from 'preact';
import { luckText, tenths } from '../coach/words.ts';
import { Figures } from '../ui/figures.tsx';
import { words } from '../words.ts';

interface SummariesProps {
  seating: Seating;
  review: Review;
  onSeek(step: number): void;
}

/** How well each side fired, and how lucky it was. */
export function Summaries({ seating, review, onSeek }: SummariesProps): VNode {
  const { review: text, percent } = words();
  const coach = words().coach;
  const { players, shots, winner } = review;
  const accuracyOf = ({ accuracy }: Summary): string =>
    accuracy === null ? '–' : percent(accuracy);
  const costliestOf = ({ costliest }: Summary): VNode => (
    <div class="costliest">
      {costliest.length === 0 && coach.noCostlyShots}
      {costliest
        .flatMap((number) => shots[number - 1] ?? [])
        .map(({ number, at }) => (
          <button key={number} type="button" onClick={() => onSeek(number - 1)}>
            <small>{number}</small> {cellName(at)}
          </button>
        ))}
    </div>
  );
  return (
    <>
      <Figures
        columns={players.map(({ player }) => words().player(seating, player).name)}
        rows={[
          [coach.accuracy, ...players.map(accuracyOf)],
          [
            text.expected,
            ...players.map(({ hits, expectedHits }) => `${hits} / ${tenths(expectedHits)}`),
          ],
          [coach.luck, ...players.map(({ luck }) => luckText(luck))],
          [coach.shotsFired, ...players.map((summary) => summary.shots)],
          [coach.expertShots, ...players.map(({ expertShots }) => expertShots ?? '–')],
          [coach.costliest, ...players.map(costliestOf)],
        ]}
      />
      <details class="tip terms">
        <summary>{text.terms}</summary>
        <dl>
          <dt>{coach.columns.par}</dt>
          <dd>{coach.parNote}</dd>
          <dt>{coach.accuracy}</dt>
          <dd>{text.accuracyHelp}</dd>
          <dt>{coach.luck}</dt>
          <dd>{text.luckHelp}</dd>
        </dl>
        {shots.some(({ exact }) => !exact) && <p>{coach.estimateNote}</p>}
      </details>
      {!winner && (
        <p class="tip">
          {coach.expertShots}: {coach.whenGameIsOver}.
        </p>
      )}
    </>
  );
}
