import type { Launcher, RunFolder } from '@battleship/programs';
import type { ExamSettings } from './brief.ts';
import { Conversation } from './conversation.ts';
import { Findings } from './findings.ts';
import { Random } from './random.ts';

const MAX_EXCERPT = 2000;

export interface Start {
  /** What is appended to the command. */
  readonly options?: readonly string[];
  /** Where an earlier run left its files. Without it the run gets a new folder. */
  readonly folder?: RunFolder | undefined;
}

/** The marking of one submission, under any brief: starts its runs, and keeps what they show. */
export class BaseExam<Requirement extends string> {
  readonly findings = new Findings<Requirement>();
  readonly language: ExamSettings['language'];
  /** The time limit for one answer. */
  readonly seconds: number;
  random: Random;
  readonly #settings: ExamSettings;

  constructor(settings: ExamSettings) {
    this.language = settings.language;
    this.seconds = settings.seconds;
    this.random = new Random(settings.seed, 'opening');
    this.#settings = settings;
  }

  /** Each scenario makes its own random choices, so that one cannot shift another's. */
  beginScenario(name: string): void {
    this.random = new Random(this.#settings.seed, name);
  }

  /** Gives `script` the started program, and ends the program afterwards. */
  async converse<T>(
    launch: Launcher,
    script: (conversation: Conversation) => Promise<T>,
    { options = [], folder }: Start = {},
  ): Promise<T> {
    const conversation = new Conversation(this.seconds);
    try {
      await conversation.start(launch, options, folder);
      return await script(conversation);
    } finally {
      await conversation.close();
    }
  }
}

/** As much of some output as a report quotes. */
export function excerptOf(text: string): string {
  return text.length > MAX_EXCERPT ? `${text.slice(0, MAX_EXCERPT)}…` : text;
}
