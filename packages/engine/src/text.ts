// Node and browsers both have it, but the engine takes neither's type library.
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

/** The encoding that a text's first two bytes show. Notepad and PowerShell may write UTF-16. */
export function encodingOf([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** A file's text, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}
