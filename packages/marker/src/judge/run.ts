import { stripVTControlCharacters } from 'node:util';
import type { Findings } from '../findings.ts';
import { type Block, type BlockOf, parseBlocks } from '../model/blocks.ts';
import { type Answer, type Conversation, OUTPUT_CAP, type Stop } from '../program/conversation.ts';
import type { Requirement } from '../requirements.ts';

/** Thrown when a run cannot be followed any further. The findings already say why. */
export class Abandoned extends Error {}

/** What the marker has learnt of a program's ways, so that one slip does not stop every run. */
export interface Workarounds {
  lowerCase: boolean;
  /** Symbols of its own, and which of the brief's each stands for. */
  readonly substitutes: Map<string, string>;
}

/** Faults that say what they are, whatever was being tried when they showed. */
const SELF_EVIDENT: readonly Requirement[] = [
  'prompts',
  'board-layout',
  'board-symbols',
  'list-layout',
  'nothing-else',
  'fleet-legal',
  'no-repeats',
];

const MAX_EXCERPT = 2000;

/** One run of the program: the lines typed so far, its last answer, and who is to blame for it. */
export class Run {
  readonly findings: Findings;
  readonly workarounds: Workarounds;
  readonly conversation: Conversation;
  answer: Answer = { stdout: '', stderr: '', stop: { kind: 'silence' } };
  /** The parts of the last answer, in order. */
  blocks: readonly Block[] = [];
  /** What is being tried. It takes the blame when something that worked before goes wrong. */
  topic: Requirement | undefined;
  readonly #options: readonly string[];
  readonly #typed: string[] = [];

  constructor(
    conversation: Conversation,
    options: readonly string[],
    findings: Findings,
    workarounds: Workarounds,
  ) {
    this.conversation = conversation;
    this.#options = options;
    this.findings = findings;
    this.workarounds = workarounds;
  }

  async type(line: string): Promise<void> {
    this.#typed.push(line);
    this.hear(await this.conversation.type(line));
  }

  hear(answer: Answer): void {
    const { stdout, stop } = answer;
    this.answer = answer;
    const plain = stop.kind === 'flood' ? '' : stripVTControlCharacters(stdout);
    const text = stop.kind === 'prompt' ? plain.slice(0, plain.lastIndexOf(stop.prompt)) : plain;
    const lines = text.split('\n');
    // The example shows typed lines among the output, and a program may have put them there.
    if (lines[0]?.trimEnd() === this.#typed.at(-1)) lines.shift();
    this.blocks = parseBlocks(lines.join('\n'));
    if (stdout.includes('\x1b')) this.fail('nothing-else', 'It printed escape codes.', text);
    if (stop.kind === 'exit' && stop.leftChildren) {
      this.findings.notes.add(
        'The program left processes running when it ended. They were killed.',
      );
    }
  }

  all<Kind extends Block['kind']>(kind: Kind): BlockOf<Kind>[] {
    return this.blocks.filter((block): block is BlockOf<Kind> => block.kind === kind);
  }

  async about<T>(topic: Requirement, work: () => Promise<T>): Promise<T> {
    const outer = this.topic;
    this.topic = topic;
    const outcome = await work();
    this.topic = outer;
    return outcome;
  }

  check(
    requirement: Requirement,
    holds: boolean,
    problem: string,
    expected: string,
    actual?: string,
  ): boolean {
    if (holds) this.findings.pass(requirement);
    else this.fail(requirement, problem, expected, actual);
    return holds;
  }

  fail(
    requirement: Requirement,
    problem: string,
    expected: string,
    actual = this.answer.stdout,
  ): void {
    const isExplained =
      SELF_EVIDENT.includes(requirement) || this.findings.statusOf(requirement) === 'failed';
    this.findings.fail(isExplained ? requirement : (this.topic ?? requirement), {
      problem,
      options: this.#options,
      typed: [...this.#typed],
      expected: excerptOf(expected),
      actual: excerptOf(actual),
      stderr: excerptOf(this.answer.stderr),
    });
  }

  abandon(requirement: Requirement, problem: string, expected: string, actual?: string): never {
    this.fail(requirement, problem, expected, actual);
    throw new Abandoned();
  }

  /** Abandons the run unless the program is waiting for a line. */
  expectPrompt(word: 'posiziona' | 'gioca'): void {
    const { stop } = this.answer;
    const expected = `${word}> `;
    if (stop.kind !== 'prompt') {
      // A prompt that goes missing only after some special line is that line's fault.
      const isGeneral = !this.topic || this.findings.statusOf('prompts') === 'failed';
      const isPrompt = stop.kind === 'unprompted' && isGeneral;
      this.abandon(isPrompt ? 'prompts' : 'runs', describeStop(stop), `…\n${expected}`);
    }
    this.findings.pass('runs');
    this.check('prompts', stop.prompt === expected, 'The prompt is wrong.', expected, stop.prompt);
  }
}

export function describeStop(stop: Stop): string {
  switch (stop.kind) {
    case 'prompt':
      return 'It asked for another line.';
    case 'exit':
      return `It ended with ${typeof stop.status === 'number' ? 'status' : 'signal'} ${stop.status}.`;
    case 'silence':
      return 'It neither prompted nor ended within the time limit.';
    case 'unprompted':
      return 'It seemed to wait for a line, but no prompt came within the time limit. Is it flushed?';
    case 'flood':
      return `It printed more than ${OUTPUT_CAP} characters in one answer.`;
    case 'overtime':
      return 'It used up the time limit for a whole run.';
  }
}

function excerptOf(text: string): string {
  return text.length > MAX_EXCERPT ? `${text.slice(0, MAX_EXCERPT)}…` : text;
}
