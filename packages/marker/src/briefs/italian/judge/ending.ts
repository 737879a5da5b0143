import type { Requirement } from '@battleship/assignment/requirements';
import type { Block } from '../model/blocks.ts';
import { checkNothingElse } from './display.ts';
import { isStackTrace } from './refusal.ts';
import { describeStop, type Run } from './run.ts';

export type UserOrComputer = 'user' | 'computer';

export const ENDINGS = {
  user: { requirement: 'win', word: 'youWon' },
  computer: { requirement: 'loss', word: 'computerWon' },
} as const;

export function hasCrashed({ answer: { stop, stderr } }: Run): boolean {
  if (stop.kind !== 'exit' || stop.status === 0) return false;
  return typeof stop.status !== 'number' || isStackTrace(stderr);
}

/** No assignment names an exit status, so any will do short of a crash. */
export function hasEnded(run: Run): boolean {
  return run.answer.stop.kind === 'exit' && !hasCrashed(run);
}

export function checkEnded(run: Run, requirement: Requirement, lastWords: string): boolean {
  const { stop } = run.answer;
  const expected = `${lastWords}${run.words.itEnds}`;
  return run.check(requirement, hasEnded(run), describeStop(stop, run.words), expected);
}

/** Judges the answer to the turn that sank a fleet. `turn` holds the parts already judged. */
export function judgeEnding(
  run: Run,
  winner: UserOrComputer,
  turn: readonly (Block | undefined)[],
): void {
  const { requirement, word } = ENDINGS[winner];
  const { [word]: line, sunk } = run.dialogue.words;
  const said = run.all('ending')[0] ?? run.all('message').findLast((it) => !turn.includes(it));
  if (!run.check(requirement, said?.text === line, run.words.closingLine, line, said?.text)) {
    return;
  }
  if (winner === 'user' && run.all('computer').length > 0) {
    run.fail(requirement, run.words.firedAfterLoss, `${sunk}\n${line}`);
  } else if (checkEnded(run, requirement, `${line}\n`)) {
    checkNothingElse(run, [...turn, said]);
  }
}
