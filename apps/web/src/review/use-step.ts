import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { tabSignal } from '../storage/key-value.ts';

/** Not in the address, which Safari lets a page change only 100 times in 30 s. */
const kept = tabSignal(
  'review',
  v.object({ id: v.string(), step: v.number(), showsChances: v.boolean() }),
);

/** Long enough for a class to see where a shot is aimed, and then what it did. */
const PLAYING_MS = 1000;

interface Stepping {
  /** How many shots have been fired. */
  readonly step: number;
  readonly showsChances: boolean;
  /** Whether it goes on by itself, shot by shot. */
  readonly isPlaying: boolean;
  /** At the end, playing starts again from the first shot. */
  togglePlaying(): void;
  /** Pauses, too. */
  seek(step: number): void;
  /** Also scrolls to the shot, if it is out of view. */
  seekAndShow(step: number): void;
  toggleChances(): void;
}

/** Where the player is in a review of `last` shots. It outlasts a reload. */
export function useStep(id: string, last: number): Stepping {
  const place = kept.value?.id === id ? kept.value : { id, step: 0, showsChances: false };
  const isToBeShown = useRef(false);
  useLayoutEffect(() => {
    if (isToBeShown.current) showShot();
    isToBeShown.current = false;
  });
  const step = Math.min(place.step, last);
  const goTo = (to: number): void => {
    kept.value = { ...place, step: Math.min(Math.max(to, 0), last) };
  };

  const [wantsPlaying, setPlaying] = useState(false);
  const isPlaying = wantsPlaying && step < last;
  useLayoutEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => goTo(step + 1), PLAYING_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, step, place.showsChances]);

  const seek = (to: number): void => {
    setPlaying(false);
    goTo(to);
  };
  return {
    step,
    isPlaying,
    togglePlaying() {
      if (step === last) goTo(0);
      setPlaying(!isPlaying);
    },
    showsChances: place.showsChances,
    seek,
    seekAndShow(to) {
      isToBeShown.current = true;
      seek(to);
    },
    toggleChances() {
      kept.value = { ...place, showsChances: !place.showsChances };
    },
  };
}

function showShot(): void {
  const cell = document.querySelector('.review [data-aim]');
  if (!cell) return;
  // The status and the scrubber stick to the edges, and may lie over the cell.
  const { x, y, width, height } = cell.getBoundingClientRect();
  const isSeen = cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  if (isSeen) return;
  cell.closest('.waters')?.scrollIntoView({ block: 'center' });
  cell.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
