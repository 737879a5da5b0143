import { LEVELS } from '@battleship/engine';
import type { VNode } from 'preact';
import { ReviewProgress } from '../coach/review-progress.tsx';
import { useReview } from '../coach/use-review.ts';
import type { StoredGame } from '../storage/games.ts';
import { Plot } from '../ui/plot.tsx';
import { words } from '../words.ts';

/** The trend shows this many of the latest games. */
const TREND_LENGTH = 30;

interface StandingProps {
  /** The games that count, latest first. */
  games: readonly StoredGame[];
}

export function Wins({ games }: StandingProps): VNode {
  const { logbook, game } = words();
  return (
    <section class="card" aria-labelledby="wins">
      <h2 id="wins">{logbook.wins}</h2>
      <ul class="wins">
        {LEVELS.map((level) => {
          const played = games.filter((stored) => stored.level === level);
          const won = played.filter(({ winner }) => winner === 1).length;
          return (
            <li key={level} style={{ '--share': won / (played.length || 1) }}>
              <b>{game.levels[level]}</b> <span>{logbook.wonOf(won, played.length)}</span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** Accuracy game by game. Games that nobody has reviewed are reviewed here, one after another. */
export function Trend({ games }: StandingProps): VNode {
  const { logbook, percent } = words();
  const latest = games.slice(0, TREND_LENGTH);
  const waiting = latest.filter(({ accuracy }) => accuracy === undefined);
  const reviewing = useReview(waiting[0]?.id, waiting[0] && String(waiting[0].content));
  const values = latest.flatMap(({ accuracy }) => accuracy ?? []).reverse();
  const floor = Math.floor(Math.min(...values, 0.5) * 10) / 10;
  return (
    <section class="card trend" aria-labelledby="trend">
      <h2 id="trend">{logbook.trend}</h2>
      <Plot
        label={`${logbook.trendHelp} ${values.map(percent).join(', ')}`}
        lines={values.length > 0 ? [{ values, look: 'first', dots: [...values.keys()] }] : []}
        range={[floor, 1]}
        labelOf={percent}
      />
      {waiting.length > 0 ? (
        <ReviewProgress label={logbook.reviewing(waiting.length)} of={reviewing} />
      ) : (
        <p class="tip">{logbook.trendHelp}</p>
      )}
    </section>
  );
}
