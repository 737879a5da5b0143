import type { PlayedShot, Setup, ShotResult } from '@battleship/engine';
import type { VNode } from 'preact';
import { Marks } from '../board/marks.tsx';
import { cellName, playerName } from '../names.ts';
import { useWindow } from '../ui/use-window.ts';
import { words } from '../words.ts';

/** `You: C7, hit`. */
export function describeShot(setup: Setup, { player, at, result }: PlayedShot): string {
  return `${playerName(setup, player)}: ${cellName(at)}, ${words().game.results[result]}`;
}

export function ResultMark({ result }: { result: ShotResult }): VNode {
  return (
    <svg class="result-mark" viewBox="4 4 32 32" aria-hidden="true">
      <Marks board={{ rows: 1, columns: 1 }} marks={[result]} />
    </svg>
  );
}

/** One shot, on its own. */
export function Signal({ setup, shot }: { setup: Setup; shot: PlayedShot }): VNode {
  return (
    <p class="signal" data-result={shot.result}>
      <ResultMark result={shot.result} />
      {describeShot(setup, shot)}
    </p>
  );
}

/** Every shot, the latest first. */
export function Moves({ setup, shots }: { setup: Setup; shots: readonly PlayedShot[] }): VNode {
  const { battle } = words();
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
              setup={setup}
              shot={shots[number - 1] as PlayedShot}
            />
          );
        })}
      </ol>
    </section>
  );
}

function Move({ number, setup, shot }: { number: number; setup: Setup; shot: PlayedShot }): VNode {
  return (
    <li class="move" data-player={shot.player}>
      <small>{number}</small> <span>{playerName(setup, shot.player)}</span>{' '}
      <b>{cellName(shot.at)}</b> <ResultMark result={shot.result} />
      <span>{words().game.results[shot.result]}</span>
    </li>
  );
}
