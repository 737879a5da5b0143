import { asText } from './text.ts';

/** Resolves once the text is written, so that a slow reader holds the writer back. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}

export function printLines(lines: readonly string[]): Promise<void> {
  return print(lines.map((line) => `${line}\n`).join(''));
}

export function printJson(value: unknown): Promise<void> {
  return printLines([JSON.stringify(value)]);
}

export function printError(line: string): void {
  // Nothing can be done about a standard error that is closed.
  if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => {});
  process.stderr.write(`${asText(line)}\n`);
}

/** Advice for a person. A marker that collects standard error gets none. */
export function printTip(line: string): void {
  if (process.stderr.isTTY) printError(line);
}

export function endQuietlyOnClosedPipe(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    printError(`battleship: cannot write to standard output: ${error.message}`);
    process.exit(1);
  });
}
