import type { CommandEntrant, Hosting, Respondent } from './entrant.ts';
import { Pipe } from './pipe.ts';
import { answerOf, type Fault } from './protocol.ts';

const LATE_GREETING: Fault = {
  code: 'cannot-load',
  detail: 'it must greet before it reads a line, and within the time limit',
};

/** How many times slower a start may be while other matches, and their JVMs, share the cores. */
const START_SLACK = 3;

/**
 * Asks a program in any language: a line of JSON to its input, and one back from its output.
 * Unless it greets, it is a shooter, which is only ever sent the arena's questions.
 */
export function askCommand(
  pipe: Pipe,
  { greets, startSeconds = 0 }: CommandEntrant,
  timeout: number,
): Respondent['ask'] {
  let isFirstLine = true;
  return async (question) => {
    if (question.type && !greets) return { ms: 0 };
    const start = performance.now();
    let line = await pipe.exchange(
      isFirstLine ? timeout + startSeconds : timeout,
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
 * Runs it with no input, to see whether it greets and how long it takes to start. A shooter cannot
 * be asked: it would take any line for a question about a shot.
 */
export async function runWithoutInput(
  command: CommandEntrant,
  { timeout }: Hosting,
): Promise<Pick<CommandEntrant, 'greets' | 'startSeconds'>> {
  const start = performance.now();
  const pipe = new Pipe(command, 1);
  const listen = async (): ReturnType<typeof runWithoutInput> => {
    const line = await pipe.exchange(START_SLACK * timeout);
    const seconds = (performance.now() - start) / 1000;
    await pipe.end(0);
    // One that hangs would cost the extra time again in each of its matches.
    const hasStarted = typeof line === 'string' || line.code !== 'hung';
    return {
      greets: isGreeting(line),
      startSeconds: hasStarted ? Math.round(START_SLACK * seconds) : 0,
    };
  };
  const [found] = await Promise.all([listen(), pipe.end(START_SLACK * timeout)]);
  return found;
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
