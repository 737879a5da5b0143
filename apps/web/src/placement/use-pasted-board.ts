import { useLayoutEffect } from 'preact/hooks';

/** Takes a board string that is pasted anywhere on the page, before it can be taken for a save. */
export function usePastedBoard(onPaste: (boardString: string) => void): void {
  useLayoutEffect(() => {
    const take = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData('text/plain') ?? '';
      if (event.clipboardData?.files.length || event.target instanceof HTMLTextAreaElement) return;
      // A save has a brace, and a link to one has a fragment.
      if (text === '' || /[{#]/.test(text)) return;
      event.preventDefault();
      onPaste(text);
    };
    addEventListener('paste', take, true);
    return () => removeEventListener('paste', take, true);
  });
}
