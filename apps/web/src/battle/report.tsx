import { PLAYERS, type PlayedShot } from '@battleship/engine';
import type { Seating } from '@battleship/session';
import type { VNode } from 'preact';
import { Figures } from '../ui/figures.tsx';
import { words } from '../words.ts';

/** The figures of a finished game. */
export function Report({
  seating,
  shots: all,
}: {
  seating: Seating;
  shots: readonly PlayedShot[];
}): VNode {
  const { battle } = words().screens;
  const { percent } = words();
  const sides = PLAYERS.map((player) => all.filter((shot) => shot.player === player));
  return (
    <section class="card report" aria-labelledby="report">
      <h2 id="report">{battle.report}</h2>
      <Figures
        columns={PLAYERS.map((player) => words().player(seating, player).name)}
        rows={[
          [battle.shots, ...sides.map((shots) => shots.length)],
          [battle.hits, ...sides.map(hitsOf)],
          [battle.hitRate, ...sides.map((shots) => percent(hitsOf(shots) / (shots.length || 1)))],
          [battle.bestRun, ...sides.map(longestRun)],
        ]}
      />
    </section>
  );
}

function hitsOf(shots: readonly PlayedShot[]): number {
  return shots.filter(({ result }) => result !== 'miss').length;
}

function longestRun(shots: readonly PlayedShot[]): number {
  let [run, longest] = [0, 0];
  for (const { result } of shots) {
    run = result === 'miss' ? 0 : run + 1;
    longest = Math.max(longest, run);
  }
  return longest;
}
