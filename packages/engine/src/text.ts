import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

const MAX_QUOTE = 60;

/** The encoding that a text's byte-order mark shows. Notepad and PowerShell may write UTF-16. */
export function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  return getBOMEncoding(bytes) ?? 'utf-8';
}

/** A file's text, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** As much of a user's text as an error may quote: part of one line, with no control characters. */
export function excerptOf(text: string): string {
  const start = text.slice(0, MAX_QUOTE).replace(/[\p{Cc}\p{Cs}]/gu, '\ufffd');
  return text.length > MAX_QUOTE ? `${start}…` : start;
}
