import { decodeText } from '@battleship/engine';
import { unpackSave } from '@battleship/online/save-link';
import { type Phrase, tell, warn } from '../notices.ts';
import { goTo, redirectTo } from '../route.ts';

type Navigate = typeof goTo;

/** A browser's storage holds about 5 MB, which an exported logbook may treble. */
const MAX_LOGBOOK_MB = 20;

/** Opens a save or an exported logbook. No game under way is touched. Says whether it did. */
export async function openFile(
  file: Blob,
  navigate: Navigate = goTo,
  parameters?: URLSearchParams,
): Promise<boolean> {
  const limit = MAX_LOGBOOK_MB * 1e6;
  const buffer = await file
    .slice(0, limit)
    .arrayBuffer()
    .catch(() => undefined);
  if (!buffer) return complain(({ saves }) => saves.unreadable);
  const bytes = new Uint8Array(buffer);
  const text = decodeText(bytes);
  if (/"format"\s*:\s*"battleship-logbook"/.test(text)) {
    if (file.size <= limit) return openLogbook(text);
    return complain(({ logbook }) => logbook.tooLarge(MAX_LOGBOOK_MB));
  }
  // A spreadsheet may have saved it again, with quotes or another separator.
  if (/^"?finished"?[,;\t]/.test(text)) return complain(({ logbook }) => logbook.refusals.csv);
  const id = await (await import('../local/kept-games.ts')).storeOpened(bytes, parameters);
  if (!id.ok) return complain((words) => words.refusal(id.refusal));
  navigate('game', id.value);
  return true;
}

export async function openLink(packed: string, navigate: Navigate = goTo): Promise<boolean> {
  const save = await unpackSave(packed);
  const parameters = new URLSearchParams(/&\S*/.exec(packed)?.[0]);
  if (save instanceof Blob) return openFile(save, navigate, parameters);
  return complain(({ saves }) => (save === 'later' ? saves.laterLink : saves.damagedLink));
}

/** The save that `battleship web SAVE` serves. */
export async function openServed(): Promise<boolean> {
  const response = await fetch('served-save').catch(() => undefined);
  if (!response?.ok) return complain(({ saves }) => saves.notServed);
  return openFile(await response.blob(), redirectTo);
}

/** A pasted file's text, or a message with a link in it. */
export async function openText(text: string): Promise<boolean> {
  if (/#(online|room)=/.test(text)) {
    const { openInvitation } = await import('../online/games.ts');
    return openInvitation(text) || complain(({ saves }) => saves.damagedLink);
  }
  const packed = /#(?:save|replay)=(.*)/s.exec(text)?.[1];
  return packed === undefined ? openFile(new Blob([text])) : openLink(packed);
}

async function openLogbook(text: string): Promise<boolean> {
  const imported = await (await import('./logbook-file.ts')).importLogbook(text);
  if (typeof imported === 'string') return complain(({ logbook }) => logbook.refusals[imported]);
  const { added, known, damaged } = imported;
  goTo('history');
  tell(({ logbook }) => logbook.imported(added, known));
  const [first] = damaged;
  if (first) warn(({ logbook }) => logbook.leftOut(damaged.length, first));
  return true;
}

function complain(cause: Phrase): false {
  warn((words) => words.saves.cannotOpen(cause(words)));
  return false;
}
