import { isDevice, muted, writeOutput } from './stdio.ts';
import { asText } from './text.ts';

const STDERR = 2;

/** If nobody is reading any more, the process ends quietly. */
export async function print(text: string): Promise<void> {
  try {
    await writeOutput(text);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EPIPE' || code === 'ECONNRESET') process.exit();
    printError(`battleship: cannot write to standard output: ${message}`);
    process.exit(1);
  }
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
  if (isDevice(STDERR) && process.stderr.isTTY) printError(line);
}
