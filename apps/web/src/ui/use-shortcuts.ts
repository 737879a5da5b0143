import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** Single keys that work while the focus or the pointer is within `area`, and not otherwise. */
export function useShortcuts(
  area: RefObject<HTMLElement | null>,
  shortcuts: Readonly<Record<string, () => void>>,
): void {
  useLayoutEffect(() => {
    const onKey = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      if (ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return;
      if (area.current?.matches(':focus-within, :hover')) shortcuts[key.toLowerCase()]?.();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}
