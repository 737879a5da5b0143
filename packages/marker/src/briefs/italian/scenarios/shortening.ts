import { REQUIREMENTS } from '@battleship/assignment/requirements';
import { linesTypedFor } from '../../../findings.ts';
import type { Exam } from '../exam.ts';
import { refuseAlone } from './refusals.ts';
import { NAME, saveAndLoad } from './saving.ts';
import { TWO_SHIPS } from './setups.ts';

/** Two ships, a look at the computer's and one shot: no game below shows a fault in fewer lines. */
const SHORT = 4;

/** Looks for a shorter way to each failure, so that a student can type it again. */
export async function shortening(exam: Exam): Promise<void> {
  const { findings } = exam;
  findings.isSettled = true;
  const longOnes = () =>
    REQUIREMENTS.flatMap((requirement) =>
      findings.failuresOf(requirement).map((failure) => ({ requirement, ...failure })),
    ).filter((failure) => linesTypedFor(failure) > 2);

  for (const { requirement, typed } of longOnes())
    await refuseAlone(exam, requirement, typed.at(-1));
  const saving = `${exam.dialogue.words.save} ${NAME}`;
  if (longOnes().some(({ savedBy, typed }) => savedBy ?? typed.includes(saving))) {
    await saveAndLoad(exam, TWO_SHIPS, 1);
  }
  for (const aim of ['ship', 'sea'] as const) {
    if (!longOnes().some(({ typed }) => typed.length > SHORT)) return;
    await exam.play(TWO_SHIPS, (battle) => exam.playOut(battle, aim));
  }
}
