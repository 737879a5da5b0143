import { MAX_SAVE_BYTES } from '@battleship/engine';
import { dismiss, type Notice, type Phrase, warn } from '../notices.ts';
import { goTo, redirectTo } from '../route.ts';
import { unpackSave } from './link.ts';

type Navigate = typeof goTo;

let complaint: Notice | undefined;

/** Opens a save as a game of its own, so that no game under way is touched. Says whether it did. */
export async function openSave(file: Blob, navigate: Navigate = goTo): Promise<boolean> {
  // One byte past the limit is enough for the engine to refuse a file of any size.
  const bytes = await file
    .slice(0, MAX_SAVE_BYTES + 1)
    .arrayBuffer()
    .catch(() => undefined);
  if (!bytes) return complain(({ saves }) => saves.unreadable);
  const id = await (await import('../local/resume.ts')).adopt(new Uint8Array(bytes));
  if (!id.ok) return complain(({ reason }) => reason(id.refusal));
  dismiss(complaint);
  navigate('game', id.value);
  return true;
}

export async function openLink(packed: string, navigate: Navigate = goTo): Promise<boolean> {
  const save = await unpackSave(packed);
  if (save instanceof Blob) return openSave(save, navigate);
  return complain(({ saves }) => (save === 'later' ? saves.laterLink : saves.damagedLink));
}

/** The save that `battleship web SAVE` serves. */
export async function openServed(): Promise<boolean> {
  const response = await fetch('served-save').catch(() => undefined);
  if (!response?.ok) return complain(({ saves }) => saves.notServed);
  return openSave(await response.blob(), redirectTo);
}

/** A pasted save, or a pasted link to one. */
export function openText(text: string): Promise<boolean> {
  const packed = /^\s*<?https?:\S*#save=(.*)/s.exec(text)?.[1];
  return packed === undefined ? openSave(new Blob([text])) : openLink(packed);
}

function complain(cause: Phrase): false {
  complaint = warn((words) => words.saves.cannotOpen(cause(words)));
  return false;
}
