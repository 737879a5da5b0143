import { stripVTControlCharacters } from 'node:util';
import type { Requirement } from '@battleship/assignment/requirements';
import { type Conversation, OUTPUT_CAP } from '../../../conversation.ts';
import { excerptOf } from '../../../exam.ts';
import { ANY_LINES, type Counterexample, type Findings, type Input } from '../../../findings.ts';
import type { JudgeWords } from '../advice.ts';
import { type Block, type BlockOf, longestIn } from '../model/blocks.ts';
import type { Dialogue } from '../model/dialogue.ts';
import type { Cell } from '../model/ships.ts';
import {
  type ConsoleAnswer,
  PROMPTS,
  type PromptName,
  type Prompts,
  readAnswer,
  type Stop,
} from '../prompts.ts';

/** Thrown when a run cannot be followed any further. The findings already say why. */
export class Abandoned extends Error {}

/** What the marker has learnt of a program's ways, so that one slip does not stop every run. */
export interface Workarounds {
  /** It reads only `h` and `v`. */
  lowerCase: boolean;
  /** It reads `-n` as count:size. */
  countFirst: boolean;
  /** Spying derails it. */
  avoidSpy: boolean;
  /** Symbols of its own, and the look that each stands for. */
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

/** One run of the program: the lines typed so far, its last answer, and who is to blame for it. */
export class Run {
  readonly findings: Findings<Requirement>;
  readonly workarounds: Workarounds;
  readonly words: JudgeWords;
  readonly dialogue: Dialogue;
  readonly prompts: Prompts;
  readonly conversation: Conversation;
  answer: ConsoleAnswer = { stdout: '', stderr: '', stop: { kind: 'silence' } };
  /** The parts of the last answer, in order. */
  blocks: readonly Block[] = [];
  /** What is being tried. It takes the blame when something that worked before goes wrong. */
  topic: Requirement | undefined;
  /** The program listed other ships than those of `-n`, so whatever else goes wrong may follow from that. */
  isFleetInDoubt = false;
  /** The run whose save this one loads. */
  savedBy: Input | undefined;
  /** The time limit for one answer. */
  seconds: number;
  /** Every shot that the computer has reported. */
  readonly computerShots: Cell[] = [];
  /** The last thing that went wrong, whichever requirement took the blame. */
  lastProblem: string | undefined;
  /** It has printed one of the assignment's prompts or words. */
  hasUsedWords = false;
  /** It grows as lines are typed. */
  readonly input: Input & { readonly typed: string[] };

  constructor(
    conversation: Conversation,
    options: readonly string[],
    exam: Pick<Run, 'findings' | 'workarounds' | 'words' | 'dialogue' | 'prompts'>,
  ) {
    this.conversation = conversation;
    this.seconds = conversation.seconds;
    this.input = { options, typed: [] };
    this.findings = exam.findings;
    this.workarounds = exam.workarounds;
    this.words = exam.words;
    this.dialogue = exam.dialogue;
    this.prompts = exam.prompts;
  }

  async type(line: string): Promise<void> {
    this.input.typed.push(line);
    this.conversation.type(line);
    await this.read();
  }

  /** Standard error has a pipe of its own, so a message there may arrive after the prompt. */
  async lateErrors(): Promise<string> {
    const { conversation } = this;
    await conversation.until(() => conversation.stderr.endsWith('\n'), conversation.seconds / 10);
    return conversation.stderr;
  }

  async read(): Promise<void> {
    const answer = await readAnswer(this.conversation, this.prompts, this.seconds);
    const { stdout, stop } = answer;
    this.answer = answer;
    const plain = stop.kind === 'flood' ? '' : stripVTControlCharacters(stdout);
    this.hasUsedWords ||= this.dialogue.hasAnyWord(plain);
    const text = stop.kind === 'prompt' ? plain.slice(0, plain.lastIndexOf(stop.prompt)) : plain;
    const lines = text.split('\n');
    // The example shows typed lines among the output, and a program may have put them there.
    if (lines[0]?.trimEnd() === this.input.typed.at(-1)) lines.shift();
    // If it writes the computer's line rightly, an error message that resembles one is no shot.
    const isStrict = this.topic && this.findings.statusOf('computer-line') === 'passed';
    this.blocks = this.dialogue
      .read(lines.join('\n'))
      .map((it) =>
        isStrict && it.kind === 'computer' && !it.isExact ? { kind: 'message', text: it.text } : it,
      );
    if (stdout.includes('\x1b')) this.fail('nothing-else', this.words.escapeCodes, plain);
    if (stop.kind === 'exit' && stop.leftChildren) {
      this.findings.notes.add(this.words.notes.leftChildren);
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

  fail(requirement: Requirement, problem: string, expected: string, actual?: string): void {
    this.lastProblem = problem;
    const isSelfEvident = SELF_EVIDENT.includes(requirement);
    if (this.isFleetInDoubt && !isSelfEvident && requirement !== 'ships-to-place')
      throw new Abandoned();
    const isExplained = isSelfEvident || this.findings.statusOf(requirement) === 'failed';
    const blamed = isExplained ? requirement : (this.topic ?? requirement);
    this.findings.fail(blamed, this.failureOf(problem, expected, actual));
  }

  failureOf(problem: string, expected: string, actual?: string): Counterexample {
    return {
      problem,
      options: this.input.options,
      typed: [...this.input.typed],
      expected: excerptOf(expected),
      actual: excerptOf(actual ?? this.answer.stdout),
      stderr: excerptOf(this.answer.stderr),
      ...(this.savedBy && { savedBy: this.savedBy }),
      ...(actual === undefined && { isWholeAnswer: true }),
    };
  }

  abandon(requirement: Requirement, problem: string, expected: string, actual?: string): never {
    this.fail(requirement, problem, expected, actual);
    throw new Abandoned();
  }

  /** Which prompt the last answer ends with, even if it is misspelt. */
  promptMeant(): PromptName | undefined {
    const { stop } = this.answer;
    const { words } = this.dialogue;
    if (stop.kind !== 'prompt') return undefined;
    return (
      PROMPTS.find((it) => words[it] === stop.prompt) ?? longestIn(stop.prompt, PROMPTS, words)
    );
  }

  /** Abandons the run unless the program is waiting for a line. */
  expectPrompt(name: PromptName): void {
    const { stop } = this.answer;
    const { words } = this.dialogue;
    const expected = words[name];
    if (stop.kind !== 'prompt') {
      // A prompt that goes missing only after some special line is that line's fault.
      const isGeneral = !this.topic || this.findings.statusOf('prompts') === 'failed';
      const isPrompt = stop.kind === 'unprompted' && isGeneral;
      const skipsEmptyLine = stop.kind === 'unprompted' && this.input.typed.at(-1) === '';
      const problem = skipsEmptyLine ? this.words.skipsEmptyLine : describeStop(stop, this.words);
      this.abandon(isPrompt ? 'prompts' : 'runs', problem, `${ANY_LINES}\n${expected}`);
    }
    this.findings.pass('runs');
    // So is the prompt of the other phase: the program has taken a wrong turn, not misspelt a word.
    const isOtherPhase = PROMPTS.some((it) => it !== name && words[it] === stop.prompt);
    const isSpecial = this.isFleetInDoubt || this.topic !== undefined;
    if (isOtherPhase && isSpecial && this.findings.statusOf('prompts') !== 'failed') {
      this.abandon(this.topic ?? 'runs', this.words.promptWrong, expected, stop.prompt);
    }
    this.check('prompts', stop.prompt === expected, this.words.promptWrong, expected, stop.prompt);
  }
}

export function describeStop(stop: Stop, words: JudgeWords): string {
  switch (stop.kind) {
    case 'prompt':
      return words.askedAgain;
    case 'exit':
      if (stop.excess) return words.excess[stop.excess];
      return typeof stop.status === 'number'
        ? words.exited(stop.status)
        : words.killed(stop.status);
    case 'silence':
      return words.silent;
    case 'flood':
      return words.flooded(OUTPUT_CAP);
    default:
      return words[stop.kind];
  }
}
