import type { ExamSettings } from '../../brief.ts';
import { BaseExam, excerptOf } from '../../exam.ts';
import type { Counterexample } from '../../findings.ts';
import { WORDS, type Words } from '../../words/words.ts';
import type { Game, Shot } from './console/game.ts';
import type { Halt, Keyboard } from './console/keyboard.ts';
import { plainText } from './console/screen.ts';
import { CONSOLE, type Requirement, requirementsOf } from './requirements.ts';

const LINES_QUOTED = 8;

/** Adds Slagskip's words, and its ways to record a fault or a doubt. */
export class Exam extends BaseExam<Requirement> {
  readonly words: Words['slagskip']['problems'];
  /** The requirements that have been left to a person. */
  readonly byHand = new Set<Requirement>();

  constructor(settings: ExamSettings) {
    super(settings);
    this.words = WORDS[settings.language].slagskip.problems;
  }

  fail(requirement: Requirement, problem: string, shown: Partial<Counterexample>): void {
    const { typed = [], expected = '', actual = '', stderr = '' } = shown;
    const excerpts = { actual: excerptOf(actual), stderr: excerptOf(stderr) };
    this.findings.fail(requirement, {
      ...shown,
      problem,
      options: [],
      typed,
      expected,
      ...excerpts,
    });
  }

  /** Records a fault that showed in the answer to a shot. */
  failShot(
    requirement: Requirement,
    problem: string,
    game: Game,
    shot: Shot,
    expected: string,
  ): void {
    const { stdout, stderr } = shot.answer;
    const typed = game.keyboard.typed.slice(0, shot.answer.typed);
    this.fail(requirement, problem, { typed, expected, actual: plainText(stdout), stderr });
  }

  /** Says why a program never asked for a shot, and quotes its last lines, less any stack trace. */
  describeStart(halt: Halt, transcript: string): string {
    const lines = transcript.split('\n').filter((line) => /^(?!\s+at ).*\p{L}{3}/u.test(line));
    const quoted = excerptOf(lines.slice(-LINES_QUOTED).join('\n'));
    return `${this.words.unread.atStart[halt]}\n${quoted}`.trimEnd();
  }

  /** For a program that gets going only in some runs. Failing it would leave its mark to chance. */
  leaveFalseStart({ halt = 'exit', transcript }: Keyboard): void {
    if (this.byHand.has('runs')) return;
    const reason = `${this.words.unread.sometimes} ${this.describeStart(halt, transcript)}`;
    this.leaveByHand(reason, transcript, ['runs']);
  }

  /** Leaves requirements of the console to a person, who gets the start of a game to read. */
  leaveByHand(reason: string, transcript: string, requirements = requirementsOf(CONSOLE)): void {
    const { findings, words } = this;
    findings.cannotJudge(reason, ...requirements);
    for (const requirement of requirements) this.byHand.add(requirement);
    if (transcript === '' || findings.transcripts.length > 0) return;
    findings.transcripts.push({ title: words.transcript, text: transcript });
  }
}
