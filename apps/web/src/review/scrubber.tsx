import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../ui/button.tsx';
import { words } from '../words.ts';

interface ScrubberProps {
  /** How many shots have been fired, of `last`. */
  step: number;
  last: number;
  isPlaying: boolean;
  onSeek(step: number): void;
  /** Plays or pauses. */
  onPlay(): void;
}

/** Moves through a game by slider, by button, and by the arrow keys from anywhere on the page. */
export function Scrubber({ step, last, isPlaying, onSeek, onPlay }: ScrubberProps): VNode {
  const { review } = words();
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      const isTaken = event.defaultPrevented || event.altKey || event.metaKey;
      const shift = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!shift || isTaken || target.closest('[type=range], dialog')) return;
      event.preventDefault();
      onSeek(step + shift);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [step, onSeek]);

  const stops = { first: 0, back: step - 1, forward: step + 1, last };
  const buttonFor = (stop: keyof typeof stops): VNode => (
    <Button
      icon={stop}
      label={review.stops[stop]}
      unavailable={stops[stop] === step || stops[stop] < 0 || stops[stop] > last}
      onClick={() => onSeek(stops[stop])}
    />
  );
  const action = isPlaying ? 'pause' : 'play';
  return (
    <div class="scrubber track">
      <div class="stops">
        {buttonFor('first')}
        {buttonFor('back')}
        <Button
          look="primary"
          icon={action}
          label={review[action]}
          unavailable={last === 0}
          onClick={onPlay}
        />
        {buttonFor('forward')}
        {buttonFor('last')}
      </div>
      <input
        type="range"
        min={0}
        max={last}
        value={step}
        aria-label={review.position}
        aria-valuetext={review.fired(step, last)}
        onInput={({ currentTarget }) => onSeek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
