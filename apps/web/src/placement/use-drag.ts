import { useEffect, useRef } from 'preact/hooks';

interface DragHandlers {
  onMove(event: PointerEvent): void;
  /** Without an event, the browser took the pointer away. */
  onDrop(event?: PointerEvent): void;
}

/** How far a press may wander, in pixels, and still be a tap. */
const SLOP = 6;

/** Gives a function that watches a press and calls `onStart` if it becomes a drag. */
export function useDrag(
  handlers: DragHandlers,
): (press: PointerEvent, onStart: () => void) => void {
  const latest = useRef(handlers);
  latest.current = handlers;
  const watching = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => watching.current?.abort(), []);

  return (press, onStart) => {
    if (press.button !== 0 || !press.isPrimary) return;
    watching.current?.abort();
    const watch = new AbortController();
    watching.current = watch;
    let isDragging = false;

    const on = (type: `pointer${'move' | 'up' | 'cancel'}`, handle: DragHandlers['onMove']): void =>
      addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), {
        signal: watch.signal,
      });
    const end = (event?: PointerEvent): void => {
      watch.abort();
      if (!isDragging) return;
      swallowClick();
      latest.current.onDrop(event);
    };
    on('pointermove', (event) => {
      const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
      if (!isDragging && distance < SLOP) return;
      if (!isDragging) onStart();
      isDragging = true;
      latest.current.onMove(event);
    });
    on('pointerup', end);
    on('pointercancel', () => end());
  };
}

/** A drag that ends where it began is followed by a click, which must not count as a tap too. */
function swallowClick(): void {
  const until = new AbortController();
  const options = { capture: true, signal: until.signal };
  addEventListener(
    'click',
    (event) => {
      if (event.detail > 0) event.stopPropagation();
      until.abort();
    },
    options,
  );
  addEventListener('pointerdown', () => until.abort(), options);
}
