import { encodingOf } from '@battleship/engine';

/** Long enough for `salva` and any file name that a system accepts. */
export const MAX_LINE = 5000;

/**
 * The lines of a stream, however it is cut into chunks. A line beyond `MAX_LINE` keeps one
 * character more than that and loses the rest; `readline` would hold all of it in memory.
 */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let line = '';
  let afterReturn = false;
  const append = (text: string): void => {
    line += text.slice(0, MAX_LINE + 1 - line.length);
  };

  for await (const text of textOf(chunks)) {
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
  if (line !== '') yield line;
}

async function* textOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let pending = Buffer.alloc(0);
  for await (const chunk of chunks) {
    pending = Buffer.concat([pending, chunk]);
    // One byte may be half a byte-order mark. It can wait for the next, unless it ends a line.
    if (!decoder && pending.length < 2 && !/[\r\n]/.test(`${pending}`)) continue;
    decoder ??= new TextDecoder(encodingOf(pending));
    yield decoder.decode(pending, { stream: true });
    pending = Buffer.alloc(0);
  }
  yield (decoder ?? new TextDecoder()).decode(pending);
}
