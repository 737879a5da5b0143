import type { Conversation } from '../../../conversation.ts';
import type { Exam } from '../exam.ts';
import { type Cell, columnOf, rowOf, transposed } from '../levels.ts';
import type { Requirement } from '../requirements.ts';

/** Each method, and the requirement that it answers for. */
const REQUIREMENT_OF = {
  new: 'no-arguments',
  init: 'init',
  getSize: 'size',
  fire: 'fire',
  getCellCharacter: 'cell-character',
  isCellHit: 'cell-hit',
  countShips: 'count-ships',
} as const;

export interface Call {
  readonly method: keyof typeof REQUIREMENT_OF;
  readonly cell?: Cell;
  readonly argument?: string | boolean | null;
  /** As Java prints it. Without it, any answer will do but an exception. */
  readonly expected?: string | undefined;
  /** What a wrong answer shows, if not a fault of the method itself. */
  readonly blames?: readonly [Requirement, string];
}

/** The class has hung or ended Java, so nothing more can be asked of it. */
export class Unanswered extends Error {}

/** Calls a student's class through the harness. */
export class Driver {
  /** Whether the class takes `x` for the row. It is then called that way, to check the rest. */
  isTransposed = false;
  /** Whether it can be made only from a level. */
  needsLevel = false;
  readonly #exam: Exam;
  readonly #conversation: Conversation;
  readonly #className: string;
  /** What it wrote to standard error during the last calls. */
  #stderr = '';

  constructor(exam: Exam, conversation: Conversation, className: string) {
    this.#exam = exam;
    this.#conversation = conversation;
    this.#className = className;
  }

  /** The calls that give a new object on this level. */
  start(level: string): Call[] {
    const make: Call = this.needsLevel ? { method: 'new', argument: level } : { method: 'new' };
    return [make, { method: 'init', argument: level }];
  }

  /** Gives the answers, and judges none of them. */
  async ask(calls: readonly Call[]): Promise<string[]> {
    const conversation = this.#conversation;
    conversation.type(
      calls
        .map((call) => [call.method, ...this.#argumentsOf(call)].map(String).join(' '))
        .join('\n'),
    );
    await conversation.until(() => conversation.stdout.split('\n').length > calls.length);
    const { stdout, stderr } = await conversation.take();
    this.#stderr = stderr;
    const answers = stdout.split(/\r?\n/).slice(0, -1);
    if (answers.length >= calls.length) return answers;
    const { words } = this.#exam;
    this.#fail(
      calls.slice(0, answers.length + 1),
      '',
      conversation.exit ? words.endedJava : words.noReturn,
    );
    throw new Unanswered();
  }

  /** Says whether all answers were right. */
  async check(calls: readonly Call[]): Promise<boolean> {
    const { findings, words } = this.#exam;
    const failed = new Set<string>();
    const answers = await this.ask(calls);
    for (const [index, { method, expected, blames }] of calls.entries()) {
      const answer = answers[index] ?? '';
      const hasThrown = isThrown(answer);
      if (!hasThrown && (expected === undefined || isAsExpected(method, answer, expected))) {
        findings.pass(blames?.[0] ?? REQUIREMENT_OF[method]);
      } else if (!failed.has(method)) {
        failed.add(method);
        const problem = hasThrown ? words.threw(method) : (blames?.[1] ?? words.wrongValue(method));
        this.#fail(calls.slice(0, index + 1), answer.replace(/^! /, ''), problem);
      }
    }
    return failed.size === 0;
  }

  /** The last of the calls is at fault. Of the others, those that change something are shown. */
  #fail(calls: readonly Call[], actual: string, problem: string): void {
    const last = calls.at(-1) as Call;
    const shown = calls.filter((it) => it === last || ['new', 'init', 'fire'].includes(it.method));
    this.#exam.fail(last.blames?.[0] ?? REQUIREMENT_OF[last.method], problem, {
      calls: shown.map((call) => {
        const name = call.method === 'new' ? `new ${this.#className}` : call.method;
        return `${name}(${this.#argumentsOf(call)
          .map((it) => JSON.stringify(it))
          .join(', ')})`;
      }),
      expected: last.expected ?? this.#exam.words.itReturns,
      actual,
      stderr: this.#stderr,
    });
  }

  #argumentsOf({ cell, argument }: Call): unknown[] {
    if (cell === undefined) return argument === undefined ? [] : [argument];
    const asTaken = this.isTransposed ? transposed(cell) : cell;
    return [columnOf(asTaken), rowOf(asTaken)];
  }
}

export function isThrown(answer: string): boolean {
  return answer.startsWith('! ');
}

/** The interface lets any character stand for a ship but the two for the sea. */
function isAsExpected(method: Call['method'], answer: string, expected: string): boolean {
  return method === 'getCellCharacter' && expected === 'X'
    ? /^[^~.\s]$/.test(answer)
    : answer === expected;
}
