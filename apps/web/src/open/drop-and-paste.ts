import { signal } from '@preact/signals';
import { openFile, openText } from './open.ts';

/** Whether a file is being dragged over the page. */
export const isFileOverPage = signal(false);

/** Opens whatever is dropped or pasted anywhere on the page, outside a text field. */
export function acceptDropsAndPastes(): void {
  addEventListener('dragover', (event) => {
    const hasFiles = event.dataTransfer?.types.includes('Files') ?? false;
    if (hasFiles || !isTextField(event.target)) event.preventDefault();
    isFileOverPage.value = hasFiles;
  });
  addEventListener('dragleave', ({ relatedTarget }) => {
    if (!relatedTarget) isFileOverPage.value = false;
  });
  addEventListener('drop', (event) => {
    isFileOverPage.value = false;
    // One of the app's own links, let go by accident, is no attempt to open anything.
    const text = event.dataTransfer?.getData('text/plain') ?? '';
    if (text.startsWith(location.origin) && !text.includes('#save=')) event.preventDefault();
    take(event, event.dataTransfer);
  });
  addEventListener('paste', (event) => take(event, event.clipboardData));
}

function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('textarea, [type=text], [type=number]');
}

function take(event: Event, data: DataTransfer | null): void {
  const file = data?.files[0];
  const text = data?.getData('text/plain');
  if (event.defaultPrevented || (!file && (!text || isTextField(event.target)))) return;
  event.preventDefault();
  void (file ? openFile(file) : openText(text ?? ''));
}
