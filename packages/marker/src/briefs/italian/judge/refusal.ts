import type { Words } from '@battleship/assignment';
import type { Requirement } from '@battleship/assignment/requirements';
import type { Run } from './run.ts';

/** The only messages whose words an assignment gives. */
const QUOTED = {
  'position-message': 'badPosition',
  'coordinates-message': 'badCoordinates',
  'number-message': 'badNumber',
} as const satisfies Partial<Record<Requirement, keyof Words>>;

export type Quoted = keyof typeof QUOTED;

export function isStackTrace(text: string): boolean {
  return /^[ \t]+at \S.*[:(]|^Traceback \(most recent/m.test(text);
}

/**
 * A refused line needs a message, on either stream. An empty line may be passed over in silence.
 * Says whether there was one, in whatever words.
 */
export async function checkMessage(
  run: Run,
  requirement: Requirement,
  line: string,
  quoted: Quoted | undefined,
): Promise<boolean> {
  if (line === '') return true;
  // A message may happen to hold the words of a closing line.
  const printed = [...run.all('message'), ...run.all('ending')].map(({ text }) => text);
  let said = printed.join('\n') || run.answer.stderr;
  if (!said && run.findings.statusOf(requirement) !== 'failed') said = await run.lateErrors();
  if (said.trim() === '') {
    run.fail(requirement, run.words.noMessage(line), run.words.anyMessage);
    return false;
  }
  if (isStackTrace(said)) {
    run.fail(requirement, run.words.stackTrace(line), run.words.anyMessage, said);
    return false;
  }
  if (quoted) {
    const lines = `${said}\n${run.answer.stderr}`.split('\n').map((text) => text.trimEnd());
    const { topic } = run;
    const wanted = run.dialogue.words[QUOTED[quoted]];
    run.topic = quoted;
    run.check(quoted, lines.includes(wanted), run.words.wordsDiffer, wanted, said);
    run.topic = topic;
  }
  return true;
}
