import { signal } from '@preact/signals';
import { type Phrase, tell } from '../notices.ts';

/** Text that the browser would not put on the clipboard, for the player to copy. */
export const uncopied = signal<{ readonly text: string; readonly note?: Phrase }>();

export function download(name: string, text: string, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  // The download reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Safari lets a page copy only during the tap, so text that takes time is passed as a promise. */
export async function copy(text: string | Promise<string>, note?: Phrase): Promise<void> {
  try {
    const blob = Promise.resolve(text).then((ready) => new Blob([ready], { type: 'text/plain' }));
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
  } catch {
    if (!copyByCommand(await text)) {
      uncopied.value = { text: await text, note };
      return;
    }
  }
  tell((words) => `${words.saves.copied} ${note?.(words) ?? ''}`.trim());
}

/** The only way on plain HTTP, as on a home network, where there is no `navigator.clipboard`. */
function copyByCommand(text: string): boolean {
  const focused = document.activeElement;
  const field = document.createElement('textarea');
  Object.assign(field, { value: text, readOnly: true, className: 'unseen' });
  document.body.append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return isCopied;
}
