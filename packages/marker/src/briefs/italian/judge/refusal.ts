import type { Requirement } from '../requirements.ts';
import type { Run } from './run.ts';

/** The only messages whose words the brief gives. */
export const QUOTED = {
  'position-message': 'Attenzione: Posizione non consentita',
  'coordinates-message': 'Attenzione: formato coordinate non corretto',
  'number-message': 'Attenzione: formato numerico non corretto',
} as const satisfies Partial<Record<Requirement, string>>;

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
  const printed = run.all('message').map(({ text }) => text);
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
    run.topic = quoted;
    run.check(quoted, lines.includes(QUOTED[quoted]), run.words.wordsDiffer, QUOTED[quoted], said);
    run.topic = topic;
  }
  return true;
}
