import type { Assignment } from '@battleship/assignment';
import type { Requirement } from '@battleship/assignment/requirements';
import type { Launcher, ProgrammingLanguage, RunFolder } from '@battleship/programs';
import type { ExamSettings } from '../../brief.ts';
import type { Conversation } from '../../conversation.ts';
import { BaseExam, excerptOf } from '../../exam.ts';
import { Findings, type Input } from '../../findings.ts';
import { type JudgeWords, judgeWordsFor } from './advice.ts';
import type { Battle } from './judge/battle.ts';
import { Placing } from './judge/placing.ts';
import { Abandoned, Run, type Workarounds } from './judge/run.ts';
import type { Board } from './model/board.ts';
import { Dialogue } from './model/dialogue.ts';
import { type BoardAndFleet, optionsOf, randomShips } from './model/ships.ts';
import { type PromptName, Prompts } from './prompts.ts';

/** A program, and the way in which it is started. */
export interface Examinee {
  readonly launch: Launcher;
  readonly writtenIn?: ProgrammingLanguage | undefined;
}

export interface RunOptions {
  readonly topic?: Requirement;
  /** Where an earlier run left a save. Without it the run gets a new folder. */
  readonly folder?: RunFolder;
  readonly savedBy?: Input | undefined;
  /** A trial to learn the program's ways, of which nothing is recorded. */
  readonly isTrial?: boolean;
  /** The share of the time limit that each answer gets. */
  readonly patience?: number;
}

/** Each wait for a program that hangs costs the whole time limit, so their number is bounded. */
const MAX_STALLS = 6;

/** Adds what the marker has learnt of a program's ways, and the runs that scenarios begin with. */
export class Exam extends BaseExam<Requirement> {
  readonly workarounds: Workarounds = {
    lowerCase: false,
    countFirst: false,
    avoidSpy: false,
    substitutes: new Map(),
  };
  readonly words: JudgeWords;
  readonly dialogue: Dialogue;
  /** The bad lines that it has refused as it should. */
  readonly refusedLines = new Set<string>();
  /** The prompts at which it has quit as it should. */
  readonly quitsAt = new Set<PromptName>();
  /** The user's boards whose ships were all placed at random. */
  readonly randomBoards: Board[] = [];
  /** The computer's boards as spying showed them before the first shot. */
  readonly enemyBoards: Board[] = [];
  /** A fault that may have come by chance, such as a crash, has ended a run of this scenario. */
  wasCutShort = false;
  /** It has printed one of the assignment's prompts or words. */
  hasUsedWords = false;
  /** What it printed up to its first prompt. */
  firstScreen = '';
  readonly #launch: Launcher;
  readonly #prompts: Prompts;
  #stalls = 0;
  #hasStalled = false;

  constructor(assignment: Assignment, { launch, writtenIn }: Examinee, settings: ExamSettings) {
    super(settings);
    this.words = judgeWordsFor(settings.language, writtenIn);
    this.dialogue = new Dialogue(assignment);
    this.#launch = launch;
    this.#prompts = new Prompts(assignment.words);
  }

  /** A scenario is given up after one hang. */
  override beginScenario(name: string): void {
    super.beginScenario(name);
    this.#hasStalled = false;
    this.wasCutShort = false;
  }

  /** Starts the program and plays `script`. Says whether the script got to its end. */
  async run(
    options: readonly string[],
    script: (run: Run) => Promise<unknown>,
    { topic, folder, savedBy, isTrial, patience = 1 }: RunOptions = {},
  ): Promise<boolean> {
    if (this.#hasStalled || this.#stalls >= MAX_STALLS) return false;
    const findings = isTrial ? new Findings<Requirement>() : this.findings;
    const shared = {
      findings,
      workarounds: this.workarounds,
      words: this.words,
      dialogue: this.dialogue,
      prompts: this.#prompts,
    };
    const follow = async (conversation: Conversation): Promise<boolean> => {
      const run = new Run(conversation, options, shared);
      run.topic = topic;
      run.savedBy = savedBy;
      run.seconds *= patience;
      try {
        await run.read();
        if (run.answer.stop.kind === 'prompt') this.firstScreen ||= excerptOf(run.answer.stdout);
        await script(run);
        return true;
      } catch (error) {
        if (!(error instanceof Abandoned)) throw error;
        this.wasCutShort ||=
          run.answer.stop.kind === 'exit' && findings.statusOf('runs') === 'failed';
        return false;
      } finally {
        this.hasUsedWords ||= run.hasUsedWords;
        if (!isTrial && ['silence', 'unprompted', 'overtime'].includes(run.answer.stop.kind)) {
          this.#hasStalled = true;
          this.#stalls++;
        }
      }
    };
    return this.converse(this.#launch, follow, { options, folder });
  }

  /** A run of a new game, from its opening screen. */
  place(
    setup: BoardAndFleet,
    script: (placing: Placing) => Promise<unknown>,
    options?: RunOptions,
  ): Promise<boolean> {
    const commandLine = optionsOf(setup, this.workarounds.countFirst).flat();
    return this.run(commandLine, (run) => script(new Placing(run, setup)), options);
  }

  /** A run of a new game, from the user's first turn. */
  play(
    setup: BoardAndFleet,
    script: (battle: Battle) => Promise<unknown>,
    options?: RunOptions,
  ): Promise<boolean> {
    return this.place(setup, async (placing) => script(await this.beginBattle(placing)), options);
  }

  /** Places the remaining ships at random, and takes a look at the computer's. */
  async beginBattle(placing: Placing): Promise<Battle> {
    const { own, left } = placing;
    // Placement goes wrong most often at the edges, and that should not stop every game.
    const margin = this.findings.statusOf('placement') === 'failed' ? 1 : 0;
    const ships = randomShips({ ...own.setup, fleet: left }, own.ships, margin, this.random);
    if (own.ships.length === 0 && margin === 0) this.randomBoards.push(own);
    for (const ship of ships) await placing.place(ship);
    const battle = placing.toBattle();
    await battle.spy();
    if (battle.enemy.known !== 'hits') this.enemyBoards.push(battle.enemy.copy());
    return battle;
  }

  /** Fires at a ship, or at the sea. Where there is none of the one, it takes the other. */
  async fire(battle: Battle, aim: 'ship' | 'sea'): Promise<void> {
    const [target] = battle.enemy.targets();
    const sea = this.random.pick(battle.enemy.openSea());
    const cell = aim === 'ship' ? (target ?? sea) : (sea ?? target);
    if (!cell) return battle.run.abandon('win', this.words.noWinner, this.dialogue.words.youWon);
    await battle.fire(cell);
  }

  async playOut(battle: Battle, aim: 'ship' | 'sea'): Promise<void> {
    while (!battle.winner) await this.fire(battle, aim);
  }
}
