import type { Launcher, Launchers } from '@battleship/programs';
import type { Conversation } from '../../../conversation.ts';
import type { Exam } from '../exam.ts';
import { SIZE } from '../levels.ts';
import type { Reading } from './game.ts';
import { Grid } from './grid.ts';
import { type Habits, type Halt, Keyboard } from './keyboard.ts';
import { notationsFor } from './notation.ts';
import { probe } from './probing.ts';

/** All the tries together get this share of the time limit for one answer. */
const SHARE_OF_LIMIT = 0.7;
/** A program with random fleets may end at its start in one run and not in the next. */
export const MAX_FALSE_STARTS = 5;

const GAME_WORDS = /ship|skip|shot|shoot|skyt|skudd|bomb|[ck]oord|nav[ei]/i;

const NO_HABITS: Habits = { shotPrompts: new Set(), questions: new Set() };

/** One run that taught too little. */
interface Try {
  readonly launch: Launcher;
  readonly keyboard: Keyboard;
  readonly lack: 'no-start' | 'no-board' | 'no-shot-shown';
}

/** Learns how to play a console. If it cannot, the findings get the reason and a transcript. */
export async function learn(
  exam: Exam,
  { pipes, terminal }: Launchers,
): Promise<Reading | undefined> {
  const learner = new Learner(exam);
  // Pipes are quicker, but some programs need a terminal: above all those that do not flush.
  const reading =
    (await learner.tryOn(pipes, Boolean(terminal))) ??
    (terminal && (await learner.tryOn(terminal)));
  if (!reading) learner.giveUp();
  return reading;
}

/** Starts a program again and again, with a new way to type a shot each time. */
class Learner {
  readonly #exam: Exam;
  readonly #tries: Try[] = [];
  #secondsLeft: number;
  #notations: string[] | undefined;

  constructor(exam: Exam) {
    this.#exam = exam;
    this.#secondsLeft = SHARE_OF_LIMIT * exam.seconds;
  }

  /** With `mustSpeak`, a program that prints nothing at its start is dropped at once. */
  async tryOn(launch: Launcher, mustSpeak = false): Promise<Reading | undefined> {
    this.#notations = undefined;
    while (this.#secondsLeft > 0) {
      const outcome = await this.#exam.converse(launch, async (conversation) => {
        if (mustSpeak) await conversation.untilWaiting(this.#secondsLeft / 4);
        const isMute = mustSpeak && conversation.stdout + conversation.stderr === '';
        const outcome = isMute ? 'stop' : await this.#try(launch, conversation);
        this.#secondsLeft -= conversation.elapsed;
        return outcome;
      });
      if (outcome !== 'again') return outcome === 'stop' ? undefined : outcome;
    }
    return undefined;
  }

  async #try(launch: Launcher, conversation: Conversation): Promise<Reading | 'again' | 'stop'> {
    const keyboard = new Keyboard(conversation, NO_HABITS, this.#secondsLeft);
    const opening = await keyboard.open();
    const falseStarts = this.#tries.filter((it) => it.launch === launch && it.lack === 'no-start');
    if (keyboard.halt) {
      this.#tries.push({ launch, keyboard, lack: 'no-start' });
      return keyboard.halt === 'exit' && falseStarts.length + 1 < MAX_FALSE_STARTS
        ? 'again'
        : 'stop';
    }
    const isAsBefore = (it: Try): boolean =>
      it.launch !== launch &&
      it.lack !== 'no-start' &&
      it.keyboard.transcript.startsWith(keyboard.transcript);
    if (this.#tries.some(isAsBefore)) return 'stop';

    this.#notations ??= notationsFor(keyboard.transcript);
    const found = await probe(keyboard, opening, this.#notations.shift() as string);
    if (typeof found === 'string') {
      this.#tries.push({ launch, keyboard, lack: found });
      return this.#notations.length > 0 && keyboard.halt !== 'placing' ? 'again' : 'stop';
    }
    if (falseStarts[0]) this.#exam.leaveFalseStart(falseStarts[0].keyboard);
    return { ...found, launch };
  }

  /** Reports the try that tells most: one that was asked to place a ship, or ended, or showed most. */
  giveUp(): void {
    const exam = this.#exam;
    const { unread } = exam.words;
    const varietyOf = ({ keyboard }: Try): number => new Set(keyboard.transcript.split('\n')).size;
    const tries = this.#tries.toSorted((a, b) => varietyOf(b) - varietyOf(a));
    const opened = tries.filter(({ lack }) => lack !== 'no-start');
    const haltedBy = (halt: Halt): Try | undefined =>
      opened.find((it) => it.keyboard.halt === halt);
    const best = haltedBy('placing') ?? haltedBy('exit') ?? opened[0] ?? tries[0];
    const { halt, transcript = '' } = best?.keyboard ?? {};

    let reason = opened.some(({ lack }) => lack === 'no-shot-shown')
      ? unread.noShotShown
      : unread.noBoard;
    if (opened.length === 0 || halt === 'placing')
      reason = exam.describeStart(halt ?? 'hang', transcript);
    else if (halt === 'exit') reason = unread.endsAtShot;
    else if (this.#secondsLeft <= 0) reason = unread.tooSlow;
    exam.leaveByHand(reason, transcript);
  }
}

/** A quick look, to choose among a hand-in's programs. A trial of the board class waits for no line. */
export async function looksPlayable(
  exam: Exam,
  { pipes, terminal = pipes }: Launchers,
): Promise<boolean> {
  return exam.converse(terminal, async (conversation) => {
    const keyboard = new Keyboard(conversation, NO_HABITS, exam.seconds / 4);
    const { lines } = await keyboard.open();
    const isWaiting = !keyboard.halt || keyboard.halt === 'placing';
    const hasBoard = Grid.guessesFrom([lines]).some(
      ({ rows, columns }) => rows === SIZE && columns === SIZE,
    );
    return isWaiting && (hasBoard || GAME_WORDS.test(keyboard.transcript));
  });
}
