// biome-ignore-all lint/a11y: the list takes the focus and the keys, and names its current option
import type { ReviewedShot } from '@battleship/coach';
import type { PlayedShot } from '@battleship/engine';
import type { Seating } from '@battleship/session';
import { cellName } from '@battleship/session';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { describeShot, ResultMark } from '../battle/moves.tsx';
import { chanceText } from '../coach/words.ts';
import { scrollToRow, useWindow } from '../ui/use-window.ts';
import { words } from '../words.ts';
import { Sign } from './verdict.tsx';

interface ScoreSheetProps {
  seating: Seating;
  shots: readonly (PlayedShot | ReviewedShot)[];
  step: number;
  /** By key, which must leave the list in view. */
  onSeek(step: number): void;
  onChoose(step: number): void;
}

/** Every shot with its verdict. Choosing one goes to the moment before it. */
export function ScoreSheet({ seating, shots, step, onSeek, onChoose }: ScoreSheetProps): VNode {
  const { columns } = words().coach;
  const list = useRef<HTMLDivElement>(null);
  const { indexes, props } = useWindow(shots.length);
  useEffect(() => {
    if (list.current) scrollToRow(list.current, step);
  }, [step]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const last = shots.length - 1;
    const next = { ArrowUp: step - 1, ArrowDown: step + 1, Home: 0, End: last }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    onSeek(Math.min(next, last));
  };
  return (
    <section class="card moves" aria-labelledby="moves">
      <div class="spread">
        <h2 id="moves">{words().screens.battle.moves}</h2>
        {shots.some((shot) => 'verdict' in shot) && (
          <small>
            {columns.chance} / {columns.par}
          </small>
        )}
      </div>
      <div
        {...props}
        ref={list}
        role="listbox"
        tabIndex={0}
        aria-labelledby="moves"
        aria-activedescendant={indexes.includes(step) ? `shot-${step}` : undefined}
        onKeyDown={onKeyDown}
      >
        {indexes.map((index) => (
          <Row key={index} {...{ seating, shots, index, onChoose }} isNext={index === step} />
        ))}
      </div>
    </section>
  );
}

interface RowProps extends Omit<ScoreSheetProps, 'step' | 'onSeek'> {
  index: number;
  isNext: boolean;
}

function Row({ seating, shots, index, isNext, onChoose }: RowProps): VNode {
  const shot = shots[index] as PlayedShot | ReviewedShot;
  const judged = 'verdict' in shot ? shot : undefined;
  const verdict = judged && words().coach.verdicts[judged.verdict];
  const chance = judged && chanceText(judged.probability, judged.exact);
  const par = judged && chanceText(judged.par, true);
  return (
    <div
      id={`shot-${index}`}
      role="option"
      class="move"
      title={verdict}
      aria-label={[
        index + 1,
        describeShot(seating, shot),
        chance,
        par && `${words().coach.columns.par} ${par}`,
        verdict,
      ]
        .filter(Boolean)
        .join(', ')}
      aria-selected={isNext}
      aria-posinset={index + 1}
      aria-setsize={shots.length}
      data-player={shot.player}
      onClick={() => onChoose(index)}
    >
      <small>{index + 1}</small>
      <span>{words().player(seating, shot.player).name}</span>
      <b>{cellName(shot.at)}</b>
      <ResultMark result={shot.result} />
      <span class="chance">
        {chance}
        {par && <small>/ {par}</small>}
        {judged && <Sign verdict={judged.verdict} />}
      </span>
    </div>
  );
}
