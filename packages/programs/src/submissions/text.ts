import { isAscii } from 'node:buffer';
// Node 20's own decoder reads Windows-1252 as Latin-1, and so loses the ’ of D’Amico.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

const ENCODINGS = { includeEncodings: ['utf-8', 'cp1252'], maxBytes: Number.MAX_SAFE_INTEGER };

/** `utf-8` or `Windows-1252`. There is none for UTF-16, whose byte-order mark speaks for itself. */
export function encodingOf(bytes: Uint8Array): string | undefined {
  // Only for speed: a class's zip may hold 100,000 names.
  if (isAscii(bytes)) return 'utf-8';
  return chardet.detect(bytes, ENCODINGS).encoding ?? undefined;
}

/** The text of a file that was saved as UTF-8, UTF-16 or Windows-1252. */
export function textOf(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, encodingOf(bytes));
}
