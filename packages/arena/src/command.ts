import { type Answer, answerOf, type Question } from './answer.ts';
import { playBatch, type Runner } from './batch.ts';
import { Child, type ChildSettings } from './child.ts';
import type { Conditions } from './conditions.ts';

/** How a shell ends when it cannot find or run a program. */
const NOT_STARTED = /^exit status 12[67]$/;

/** Plays a shooter in any language: a line of JSON to its input, and one back from its output. */
export function startCommand(
  command: string,
  conditions: Conditions,
  { timeout, onOutput }: ChildSettings,
): Runner {
  const child = new Child(command, 1, onOutput);
  const ask = async (question: Question): Promise<Answer> => {
    child.send(JSON.stringify(question));
    const start = performance.now();
    const reply = await child.receive(timeout);
    const ms = performance.now() - start;
    if (typeof reply === 'string') return answerOf(parse(reply), question, ms);
    return { fault: NOT_STARTED.test(reply.detail) ? { ...reply, code: 'cannot-load' } : reply };
  };
  return { play: (batch) => playBatch(conditions, batch, ask), stop: () => child.stop() };
}

/** A line that is no JSON stays as it is, to be quoted in the fault. */
function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return line;
  }
}
