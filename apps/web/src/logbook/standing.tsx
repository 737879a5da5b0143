import { LEVELS } from '@battleship/engine';
import type { VNode } from 'preact';
import type { ListedGame } from '../storage/games.ts';
import { Plot } from '../ui/plot.tsx';
import { words } from '../words.ts';

interface StandingProps {
  /** The games that count, latest first. */
  games: readonly ListedGame[];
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

/** Accuracy game by game. */
export function Trend({ games }: StandingProps): VNode {
  const { logbook, percent } = words();
  const values = games.flatMap(({ accuracy }) => accuracy ?? []).reverse();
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
      <p class="tip">
        {logbook.trendHelp} {words().review.accuracyHelp}
      </p>
    </section>
  );
}
