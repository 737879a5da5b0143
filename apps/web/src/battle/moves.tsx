import type { PlayedShot, Shot, ShotResult } from '@battleship/engine';
import type { Seating } from '@battleship/session';
import { cellName } from '@battleship/session';
import type { VNode } from 'preact';
import { Marks } from '../board/marks.tsx';
import { useWindow } from '../ui/use-window.ts';
import { words } from '../words.ts';

interface ShotsProps {
  seating: Seating;
  shots: readonly PlayedShot[];
}

/** `You: C7, hit`. */
export function describeShot(seating: Seating, shot: PlayedShot): string {
  return `${words().player(seating, shot.player).name}: ${shotText(shot)}`;
}

function shotText({ at, result }: Shot): string {
  return `${cellName(at)}, ${words().game.results[result]}`;
}

export function bestResultOf(shots: readonly Shot[]): ShotResult {
  const results = shots.map(({ result }) => result);
  return (['sunk', 'hit'] as const).find((result) => results.includes(result)) ?? 'miss';
}

export function ResultMark({ result }: { result: ShotResult }): VNode {
  return (
    <svg class="result-mark" viewBox="4 4 32 32" aria-hidden="true">
      <Marks board={{ rows: 1, columns: 1 }} marks={[result]} />
    </svg>
  );
}

/** One player's shots in a row: `You: C7, hit; C8, sunk; E2, miss`. */
export function TurnSummary({ seating, shots }: ShotsProps): VNode {
  const result = bestResultOf(shots);
  return (
    <p class="turn" data-result={result}>
      <ResultMark result={result} />
      <span>
        {shots.map((shot, index) => (
          <span key={index}>
            {index === 0 ? `${words().player(seating, shot.player).name}: ` : '; '}
            <span data-result={shot.result}>{shotText(shot)}</span>
          </span>
        ))}
      </span>
    </p>
  );
}

/** Every shot, the latest first. */
export function Moves({ seating, shots }: ShotsProps): VNode {
  const { battle } = words().screens;
  const { indexes, props } = useWindow(shots.length);
  return (
    <section class="card moves" aria-labelledby="moves">
      <h2 id="moves">{battle.moves}</h2>
      {shots.length === 0 && <p class="tip">{battle.noMoves}</p>}
      <ol {...props} tabIndex={shots.length > 0 ? 0 : undefined} aria-labelledby="moves">
        {indexes.map((index) => {
          const number = shots.length - index;
          return (
            <Move
              key={number}
              number={number}
              seating={seating}
              shot={shots[number - 1] as PlayedShot}
            />
          );
        })}
      </ol>
    </section>
  );
}

function Move({
  number,
  seating,
  shot,
}: {
  number: number;
  seating: Seating;
  shot: PlayedShot;
}): VNode {
  return (
    <li class="move" data-player={shot.player}>
      <small>{number}</small> <span>{words().player(seating, shot.player).name}</span>{' '}
      <b>{cellName(shot.at)}</b> <ResultMark result={shot.result} />
      <span>{words().game.results[shot.result]}</span>
    </li>
  );
}
