import { asText } from './text.ts';

/**
 * Resolves once the text is written, so that a slow reader holds the writer back. If nobody is
 * reading any more, the process ends quietly.
 */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => {
    muted(process.stdout).write(text, (error) => (error ? abandonOutput(error) : resolve()));
  });
}

export function printLines(lines: readonly string[]): Promise<void> {
  return print(lines.map((line) => `${line}\n`).join(''));
}

export function printJson(value: unknown): Promise<void> {
  return printLines([JSON.stringify(value)]);
}

export function printError(line: string): void {
  muted(process.stderr).write(`${asText(line)}\n`);
}

/** Advice for a person. A marker that collects standard error gets none. */
export function printTip(line: string): void {
  if (process.stderr.isTTY) printError(line);
}

function abandonOutput({ code, message }: NodeJS.ErrnoException): never {
  if (code === 'EPIPE' || code === 'ECONNRESET') process.exit();
  printError(`battleship: cannot write to standard output: ${message}`);
  process.exit(1);
}

/** A stream's error is also an event, which would end the process with a stack trace. */
function muted(stream: NodeJS.WriteStream): NodeJS.WriteStream {
  return stream.listenerCount('error') > 0 ? stream : stream.on('error', () => {});
}

const WIDTH = 30;

/** Runs `work` with a bar on standard error, if that is a terminal, and wipes the bar afterwards. */
export async function withProgress<T>(
  work: (report: (done: number, total: number) => void) => Promise<T> | T,
): Promise<T> {
  if (!process.stderr.isTTY) return work(() => {});
  let shown = '';
  const show = (line: string): void => {
    if (line !== shown) process.stderr.write(`\r\x1b[K${line}`);
    shown = line;
  };
  try {
    return await work((done, total) => {
      const bar = '#'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '.');
      show(`[${bar}] ${Math.floor((100 * done) / total)}%`);
    });
  } finally {
    show('');
  }
}
