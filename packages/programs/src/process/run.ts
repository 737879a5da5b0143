import type { Exit, Program } from './child.ts';
import { Stopwatch } from './clock.ts';
import { onPipes } from './launchers.ts';

export interface Finished {
  /** The start of what it wrote, on either stream. */
  readonly output: string;
  /** There is none if its time ran out. */
  readonly exit: Exit | undefined;
}

const MAX_OUTPUT = 20_000;

/** Runs a tool that asks for no input, for at most `seconds` on an idle machine. */
export async function runToEnd(
  program: Program,
  folder: string,
  seconds: number,
): Promise<Finished> {
  const stopwatch = new Stopwatch();
  let output = '';
  let exit: Exit | undefined;
  const keep = (text: string): void => {
    if (output.length < MAX_OUTPUT) output += text;
  };
  const child = await onPipes(program)([], folder, {
    stdout: keep,
    stderr: keep,
    exit: (ended) => {
      exit = ended;
      stopwatch.wake();
    },
  });
  const inTime = await stopwatch.wait(seconds, () => exit);
  await child.kill();
  return { output, exit: inTime };
}
