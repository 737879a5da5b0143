import type { Launcher } from '@battleship/programs';
import type { ExamSettings } from '../../brief.ts';
import type { Conversation } from '../../conversation.ts';
import { BaseExam } from '../../exam.ts';
import { Findings, type Input } from '../../findings.ts';
import type { Battle } from './judge/battle.ts';
import { Placing } from './judge/placing.ts';
import { Abandoned, Run, type Workarounds } from './judge/run.ts';
import type { Board } from './model/board.ts';
import { type BoardAndFleet, optionsOf, randomShips } from './model/ships.ts';
import { italianPrompts } from './prompts.ts';
import type { Requirement } from './requirements.ts';
import { type JudgeWords, WORDS } from './words/words.ts';

export interface RunOptions {
  readonly topic?: Requirement;
  /** Where an earlier run left a save. Without it the run gets a new, empty folder. */
  readonly folder?: string;
  readonly savedBy?: Input | undefined;
  /** A trial to learn the program's ways, of which nothing is recorded. */
  readonly isTrial?: boolean;
}

/** Each wait for a program that hangs costs the whole time limit, so their number is bounded. */
const MAX_STALLS = 6;

/** Adds what the marker has learnt of a program's ways, and the runs that scenarios begin with. */
export class Exam extends BaseExam<Requirement> {
  readonly workarounds: Workarounds = {
    lowerCase: false,
    countFirst: false,
    avoidSpia: false,
    substitutes: new Map(),
  };
  readonly words: JudgeWords;
  /** The bad lines that it has refused as it should. */
  readonly refusedLines = new Set<string>();
  /** The user's boards whose ships were all placed at random. */
  readonly randomBoards: Board[] = [];
  readonly #launch: Launcher;
  readonly #prompts = italianPrompts();
  #stalls = 0;
  #hasStalled = false;

  constructor(launch: Launcher, root: string, settings: ExamSettings) {
    super(root, settings);
    this.words = WORDS[settings.language];
    this.#launch = launch;
  }

  /** A scenario is given up after one hang. */
  override beginScenario(name: string): void {
    super.beginScenario(name);
    this.#hasStalled = false;
  }

  /** Starts the program and plays `script`. Says whether the script got to its end. */
  async run(
    options: readonly string[],
    script: (run: Run) => Promise<unknown>,
    { topic, folder, savedBy, isTrial }: RunOptions = {},
  ): Promise<boolean> {
    if (this.#hasStalled || this.#stalls >= MAX_STALLS) return false;
    const findings = isTrial ? new Findings<Requirement>() : this.findings;
    const shared = {
      findings,
      workarounds: this.workarounds,
      words: this.words,
      prompts: this.#prompts,
    };
    const follow = async (conversation: Conversation): Promise<boolean> => {
      const run = new Run(conversation, options, shared);
      run.topic = topic;
      run.savedBy = savedBy;
      try {
        await run.read();
        await script(run);
        return true;
      } catch (error) {
        if (error instanceof Abandoned) return false;
        throw error;
      } finally {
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
    return battle;
  }

  /** Fires at a ship, or at the sea. Where there is none of the one, it takes the other. */
  async fire(battle: Battle, aim: 'ship' | 'sea'): Promise<void> {
    const [target] = battle.enemy.targets();
    const sea = this.random.pick(battle.enemy.openSea());
    const cell = aim === 'ship' ? (target ?? sea) : (sea ?? target);
    if (!cell) return battle.run.abandon('win', this.words.noWinner, 'HAI VINTO');
    await battle.fire(cell);
  }

  async playOut(battle: Battle, aim: 'ship' | 'sea'): Promise<void> {
    while (!battle.winner) await this.fire(battle, aim);
  }
}
