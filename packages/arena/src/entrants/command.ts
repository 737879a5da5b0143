import type { CommandEntrant, Hosting, Respondent } from './entrant.ts';
import { Pipe } from './pipe.ts';
import { answerOf, type Fault } from './protocol.ts';

const LATE_GREETING: Fault = {
  code: 'cannot-load',
  detail: 'it must greet before it reads a line, and within the time limit',
};

/**
 * Asks a program in any language: a line of JSON to its input, and one back from its output.
 * Unless it greets, it is a shooter, which is only ever sent the arena's questions.
 */
export function askCommand(
  pipe: Pipe,
  { greets }: CommandEntrant,
  timeout: number,
): Respondent['ask'] {
  let isFirstLine = true;
  return async (question) => {
    if (question.type && !greets) return { ms: 0 };
    const start = performance.now();
    let line = await pipe.exchange(
      timeout,
      greets ? question : { ...question, incoming: undefined },
    );
    if (isFirstLine && isGreeting(line)) {
      line = greets === false ? LATE_GREETING : await pipe.exchange(timeout);
    }
    isFirstLine = false;
    const ms = performance.now() - start;
    return typeof line === 'string' ? answerOf(parse(line), question, ms) : { fault: line };
  };
}

/**
 * Runs it with no input, to see whether it greets. A shooter cannot be asked: it would take any
 * line for a question about a shot.
 */
export async function listenForGreeting(
  command: CommandEntrant,
  { timeout }: Hosting,
): Promise<boolean> {
  const pipe = new Pipe(command, 1);
  const [line] = await Promise.all([
    pipe.exchange(timeout).finally(() => pipe.end(0)),
    pipe.end(timeout),
  ]);
  return isGreeting(line);
}

function isGreeting(line: unknown): boolean {
  return typeof line === 'string' && Object(parse(line)).protocol === 2;
}

/** A line that is no JSON stays as it is, to be quoted in the fault. */
function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return line;
  }
}
