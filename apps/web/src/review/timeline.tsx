import type { ReviewedShot } from '@battleship/coach';
import { PLAYERS, type PlayedShot, type Player } from '@battleship/engine';
import type { Seating } from '@battleship/session';
import type { VNode } from 'preact';
import { luckText } from '../coach/words.ts';
import { type Line, Plot } from '../ui/plot.tsx';
import { words } from '../words.ts';

interface TimelineProps {
  seating: Seating;
  shots: readonly PlayedShot[];
  /** Luck is known only once these are. */
  reviewed: readonly ReviewedShot[] | undefined;
  step: number;
  onSeek(step: number): void;
}

/** Both sides' hits and luck, shot by shot. */
export function Timeline({ seating, shots, reviewed, step, onSeek }: TimelineProps): VNode {
  const track = (name: string, lines: Line[], labelOf: (value: number) => string): VNode => {
    const values = lines.flatMap((line) => line.values);
    const reach = Math.ceil(Math.max(1, ...values.map(Math.abs)));
    const standing = PLAYERS.map((player) => {
      const value = lines[player - 1]?.values[step];
      return `${words().player(seating, player).name} ${value === undefined ? '–' : labelOf(value)}`;
    });
    return (
      <div class="track">
        <div>
          <h2>{name}</h2>
          <p class="key first">{standing[0]}</p>
          <p class="key second">{standing[1]}</p>
        </div>
        <Plot
          label={`${name}: ${standing.join(', ')}`}
          lines={lines}
          range={[values.some((value) => value < 0) ? -reach : 0, reach]}
          labelOf={labelOf}
          cursor={lines.length > 0 ? step : undefined}
          onSeek={lines.length > 0 ? onSeek : undefined}
        />
      </div>
    );
  };
  const luckOf = (shot: ReviewedShot): number => hitsOf(shot) - shot.probability;
  return (
    <div class="timeline">
      {track(words().screens.battle.hits, runningTotals(shots, hitsOf), String)}
      {track(words().coach.luck, reviewed ? runningTotals(reviewed, luckOf) : [], luckText)}
    </div>
  );
}

function hitsOf({ result }: PlayedShot): number {
  return result === 'miss' ? 0 : 1;
}

/** For each player, the sum so far before every shot of the game and after the last. */
function runningTotals<Shot extends { player: Player }>(
  shots: readonly Shot[],
  gainOf: (shot: Shot) => number,
): Line[] {
  return PLAYERS.map((player) => {
    let total = 0;
    const totals = shots.map((shot) => {
      if (shot.player === player) total += gainOf(shot);
      return total;
    });
    return { values: [0, ...totals], look: player === 1 ? 'first' : 'second' };
  });
}
