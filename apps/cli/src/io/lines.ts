import { TextDecoder } from 'node:util';
import { encodingOf } from '@battleship/engine';

/** Long enough for `salva` and any file name that a system accepts. */
export const MAX_LINE = 5000;

/**
 * The lines of a stream, however it is cut into chunks. A line beyond `MAX_LINE` keeps one
 * character more than that and loses the rest; `readline` would hold all of it in memory.
 */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let line = '';
  let afterReturn = false;
  const append = (text: string): void => {
    line += text.slice(0, MAX_LINE + 1 - line.length);
  };

  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text = decoder.decode(chunk, { stream: true });
    if (text === '') continue;
    const [first = '', ...rest] = (afterReturn ? text.replace(/^\n/, '') : text).split(/\r\n?|\n/);
    afterReturn = text.endsWith('\r');
    append(first);
    for (const piece of rest) {
      yield line;
      line = '';
      append(piece);
    }
  }
  append(decoder?.decode() ?? '');
  if (line !== '') yield line;
}
