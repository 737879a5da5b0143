import type { Settings } from '../examine.ts';
import type { Lapsed } from '../formats/class-page.ts';
import { markOf, numberIn } from '../formats/summary.ts';
import { printable } from '../formats/visible.ts';
import {
  type Adjustment,
  cutOffOf,
  hasEvidence,
  hasMarkByHand,
  makeReport,
  type Report,
} from '../report.ts';
import { type Language, WORDS } from '../words/words.ts';
import { CAUSES, digestOf, type Entry, type Member, type Result, type Role } from './record.ts';
import { isSame } from './roll.ts';
import { labelOf } from './students.ts';

/** A member after this run. */
export interface Assessment {
  /** With their history brought up to date. */
  readonly member: Member;
  readonly report: Report;
  /** Whether this run gave them a first mark, or changed it. */
  readonly isChanged: boolean;
  /** Points by hand that were given for another state of things, and so do not count. */
  readonly lapsed: readonly Lapsed[];
  /** What the adjustments would make of the mark, if that is outside the scale. */
  readonly cutOff: number | undefined;
  /** Whether this run took their adjustments over to another hand-in. */
  readonly isCarriedOver: boolean;
}

/** `adjustments` is undefined while the class has no such file. */
export function assess(
  member: Member,
  { examination, fingerprint, time }: Result,
  { rubric, brief }: Pick<Settings, 'rubric' | 'brief'>,
  adjustments: readonly Adjustment[] | undefined,
): Assessment {
  const isJudged = hasEvidence(makeReport(examination, rubric));
  const role: Role = isJudged ? 'added' : { markOf: fingerprint };
  const isRenewed = member.grounds !== undefined && !isCurrent(member.grounds.handIn, member);
  // A row that arrives together with a new hand-in was written with the old one in view.
  const roleOfNew = (isRenewed && member.role) || role;
  const roles: Record<number, Role> = {};
  const [counted, lapsed] = [[] as Adjustment[], [] as Lapsed[]];
  for (const adjustment of adjustments ?? []) {
    const { points } = adjustment;
    if (points === null || !hasMarkByHand([adjustment])) {
      counted.push(adjustment);
      continue;
    }
    // 20 points that stood in for a mark are neither added to the marker's, nor the mark of another
    // hand-in. Nor may a bonus of 2 become the whole mark when a new hand-in does not compile.
    const given = member.roles?.[points] ?? roleOfNew;
    roles[points] = given;
    const holds = given === 'added' ? isJudged : !isJudged && isCurrent(given.markOf, member);
    if (holds) counted.push(adjustment);
    else lapsed.push({ ...adjustment, wasMark: given !== 'added' });
  }
  const report = makeReport({ ...examination, title: brief.title }, rubric, counted);

  const grounds = {
    handIn: fingerprint,
    marking: time,
    rubric: digestOf(rubric),
    adjustments: digestOf(adjustments ?? []),
  };
  const changed = CAUSES.filter((it) => member.grounds && member.grounds[it] !== grounds[it]);
  // A new hand-in is always marked, which needs no saying.
  const causes = changed.filter((it) => it !== 'marking' || !changed.includes('handIn'));
  const { mark, scale } = report;
  const last = member.history.at(-1);
  const isChanged = last?.mark !== mark || (mark !== null && (last.scale ?? scale) !== scale);
  const entry = { time: new Date().toISOString(), mark, scale, causes };
  const history = isChanged ? [...member.history, entry] : member.history;
  return {
    // Leaving the file out for one run must not bring lapsed points back.
    member: { ...member, history, grounds, role, roles: adjustments ? roles : member.roles },
    ...{ report, isChanged, lapsed, cutOff: cutOffOf(report, rubric) },
    isCarriedOver: isRenewed && mark !== null && counted.some((it) => it.points || it.percent),
  };
}

/** Also if the course system has given it another name since. */
function isCurrent(fingerprint: string, { handIn, replaced }: Member): boolean {
  return [handIn, ...replaced].some((it) => it.fingerprint === fingerprint && isSame(it, handIn));
}

/** Whose marks changed, from what to what, and why. */
export function describeChanges(assessments: readonly Assessment[], language: Language): string[] {
  const { notices } = WORDS[language];
  const changed = assessments.filter(({ isChanged }) => isChanged).map(({ member }) => member);
  const firsts = changed.filter(({ history }) => history.length === 1);
  if (firsts.length === assessments.length) return [notices.firstMarks];
  const lineOf = (member: Member): string => {
    const marks = marksIn(member.history.slice(-2), language);
    const causes = causesOf(member.history.at(-1), language);
    return `  ${printable(labelOf(member))}: ${marks.join(' → ')}${causes && ` (${causes})`}`;
  };
  const others = changed.filter((member) => !firsts.includes(member));
  return [
    ...(firsts.length > 0 ? [notices.newMarks, ...firsts.map(lineOf)] : []),
    ...(others.length > 0 ? [notices.changedMarks, ...others.map(lineOf)] : [notices.noChanges]),
  ];
}

/** With their scales if those differ, since 34 of 100 is less than 30 of 30. */
export function marksIn(entries: readonly Entry[], language: Language): string[] {
  const scales = new Set(
    entries.flatMap(({ mark, scale }) => (mark === null ? [] : (scale ?? []))),
  );
  return entries.map(({ mark, scale }) => {
    if (mark === null) return WORDS[language].labels.noMark;
    return scale && scales.size > 1 ? markOf({ mark, scale, language }) : numberIn(language, mark);
  });
}

export function causesOf(entry: Entry | undefined, language: Language): string {
  return entry?.causes.map((cause) => WORDS[language].labels.causes[cause]).join(', ') ?? '';
}
