import type { LiveGame } from './games/live-game.ts';
import type { Wording } from './wording.ts';

/** A line below the prompt. */
export interface Notice {
  readonly text: string;
  readonly isWarning: boolean;
}

/** Makes a sentence of a cause. */
export function warning(cause: string): Notice {
  return { text: `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`, isWarning: true };
}

/** What is shown for as long as it is true. */
export function standingNotice(
  { outage, slot, seating }: LiveGame,
  wording: Wording,
): Notice | undefined {
  const { reconnecting, notKept, rematchOffered } = wording.play;
  if (outage) {
    const cause = wording.refusal(outage.refusal);
    return warning(outage.isFinal ? cause : reconnecting(cause));
  }
  if (slot.fault) return warning(notKept(wording.terminal.fileFaults[slot.fault]));
  const isOffered = seating.type === 'online' && seating.isRematchOffered;
  return isOffered ? { text: rematchOffered, isWarning: false } : undefined;
}
