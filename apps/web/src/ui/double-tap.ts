/** A press that follows another within this time may be the second half of a double tap. */
const DOUBLE_TAP_MS = 500;
/** Less than from the middle of one cell to the next. */
const DOUBLE_TAP_PX = 20;

export interface Tap {
  readonly time: number;
  readonly x: number;
  readonly y: number;
}

/** The latest click, tap, Enter or Space. */
let latest: (Partial<Tap> & Pick<Tap, 'time'>) | undefined;
/** What had the focus when the screen changed. */
let guarded: Element | null = null;

/** Lies on the spot that was tapped, and takes a second tap there in place of the new screen. */
const cover = document.createElement('div');
cover.className = 'double-tap-cover';
// Or the focus would move, and a double click would select text.
cover.addEventListener('mousedown', (event) => event.preventDefault());

/**
 * Call it when a screen, a dialog or a row comes or goes, so that the second half of a double tap,
 * a double click or a key pressed twice does nothing. Input anywhere else is not held up.
 */
export function guardAgainstDoubleTap(): void {
  if (timeLeft() <= 0) return;
  if (latest?.x === undefined) {
    guarded = document.activeElement;
    return;
  }
  cover.style.translate = `${latest.x}px ${latest.y}px`;
  // Nothing outside a modal dialog can lie above it.
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(cover);
  uncoverInTime();
}

/** Whether a click or a tap is the second half of a double one that began with `first`. */
export function isSecondTap(first: Tap | undefined, { x, y, time }: Tap): boolean {
  if (!first) return false;
  return time - first.time < DOUBLE_TAP_MS && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PX;
}

function uncoverInTime(): void {
  if (timeLeft() > 0) setTimeout(uncoverInTime, timeLeft());
  else cover.remove();
}

function timeLeft(): number {
  return latest ? latest.time + DOUBLE_TAP_MS - Date.now() : 0;
}

function onClick({ target, detail, clientX, clientY }: MouseEvent): void {
  // A click without a count comes from a key.
  if (target === cover || detail === 0) return;
  latest = { time: Date.now(), x: clientX, y: clientY };
  guarded = null;
  cover.remove();
}

function onKeyDown(event: KeyboardEvent): void {
  const presses = event.key === 'Enter' || event.key === ' ';
  if (presses && event.target === guarded && (event.repeat || timeLeft() > 0)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  latest = presses ? { time: Date.now() } : undefined;
  guarded = null;
}

addEventListener('click', onClick, true);
addEventListener('keydown', onKeyDown, true);
