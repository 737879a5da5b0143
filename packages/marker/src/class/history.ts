import type { Settings } from '../examine.ts';
import { numberIn } from '../formats/summary.ts';
import { printable } from '../formats/visible.ts';
import { type Adjustment, hasEvidence, hasMarkByHand, makeReport, type Report } from '../report.ts';
import { type Language, WORDS } from '../words/words.ts';
import { CAUSES, digestOf, type Entry, type Member, type Result } from './record.ts';
import { labelOf } from './students.ts';

/** A member after this run. */
export interface Assessment {
  /** With their history brought up to date. */
  readonly member: Member;
  readonly report: Report;
  /** Whether this run gave them a first mark, or changed it. */
  readonly isChanged: boolean;
  /** Points by hand that were given for another state of things, and so do not count. */
  readonly lapsed: readonly Adjustment[];
}

export function assess(
  member: Member,
  { examination, fingerprint, time }: Result,
  { rubric, brief }: Pick<Settings, 'rubric' | 'brief'>,
  adjustments: readonly Adjustment[],
): Assessment {
  // 20 points that stood in for a mark must not be added to the mark of a corrected hand-in. Nor
  // may a bonus of 2 become the whole mark when a new hand-in does not compile.
  const role = hasEvidence(makeReport(examination, rubric)) ? 'added' : 'whole';
  const roles: Record<string, 'whole' | 'added'> = {};
  const lapsed = adjustments.filter((it) => {
    if (!hasMarkByHand([it])) return false;
    const row = `${it.points} ${it.comment}`;
    roles[row] = member.roles?.[row] ?? role;
    return roles[row] !== role;
  });
  const counted = adjustments.filter((it) => !lapsed.includes(it));
  const report = makeReport({ ...examination, title: brief.title }, rubric, counted);

  const grounds = {
    handIn: fingerprint,
    marking: time,
    rubric: digestOf(rubric),
    adjustments: digestOf(adjustments),
  };
  const changed = CAUSES.filter((it) => member.grounds && member.grounds[it] !== grounds[it]);
  // A new hand-in is always marked, which needs no saying.
  const causes = changed.filter((it) => it !== 'marking' || !changed.includes('handIn'));
  const isChanged = member.history.at(-1)?.mark !== report.mark;
  const entry = { time: new Date().toISOString(), mark: report.mark, causes };
  const history = isChanged ? [...member.history, entry] : member.history;
  return { member: { ...member, history, grounds, roles }, report, isChanged, lapsed };
}

/** Whose marks changed, from what to what, and why. */
export function describeChanges(assessments: readonly Assessment[], language: Language): string[] {
  const { notices } = WORDS[language];
  const changed = assessments.filter(({ isChanged }) => isChanged).map(({ member }) => member);
  const firsts = changed.filter(({ history }) => history.length === 1);
  if (firsts.length === assessments.length) return [notices.firstMarks];
  const lineOf = (member: Member): string => {
    const marks = member.history.slice(-2).map((entry) => markIn(entry, language));
    const causes = causesOf(member.history.at(-1), language);
    return `  ${printable(labelOf(member))}: ${marks.join(' → ')}${causes && ` (${causes})`}`;
  };
  const others = changed.filter((member) => !firsts.includes(member));
  return [
    ...(firsts.length > 0 ? [notices.newMarks, ...firsts.map(lineOf)] : []),
    ...(others.length > 0 ? [notices.changedMarks, ...others.map(lineOf)] : [notices.noChanges]),
  ];
}

export function markIn({ mark }: Entry, language: Language): string {
  return mark === null ? WORDS[language].labels.noMark : numberIn(language, mark);
}

export function causesOf(entry: Entry | undefined, language: Language): string {
  return entry?.causes.map((cause) => WORDS[language].labels.causes[cause]).join(', ') ?? '';
}
