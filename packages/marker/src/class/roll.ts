import { basename, resolve } from 'node:path';
import {
  contentFingerprintOf,
  fingerprintOf,
  handedIn,
  type Submission,
} from '@battleship/programs';
import { UsageError } from '../errors.ts';
import { type HandIn, type Member, newMember } from './record.ts';
import { findStudent, listOf, type Student } from './students.ts';

export interface Download {
  readonly path: string;
  readonly submissions: readonly Submission[];
}

/** The class once a download has joined it. */
export interface Roll {
  /** In order of name. */
  readonly members: readonly Member[];
  /** By member's key, each current hand-in that the download holds. */
  readonly present: ReadonlyMap<string, Submission>;
  /** The keys of those whom `--only` names. */
  readonly named: ReadonlySet<string>;
  /** Those for whom the download holds a hand-in that a later one has replaced. */
  readonly outdated: readonly Member[];
  /** Those whom `--drop` names, who are members no more. */
  readonly dropped: readonly Member[];
}

interface Admission {
  /** Whether the download may leave out members, or replace their hand-ins. */
  readonly keeps: boolean;
  readonly only: readonly string[];
  readonly drop: readonly string[];
}

/** Joins a download to the class. Throws a `UsageError` if it looks like another class's. */
export async function rollOf(
  before: readonly Member[],
  { path, submissions }: Download,
  { keeps, only, drop }: Admission,
): Promise<Roll> {
  const arrival = { download: basename(resolve(path)), time: new Date().toISOString() };
  const unclaimed = new Set(before);
  const arrivals: { submission: Submission; member: Member; handIn: HandIn }[] = [];
  for (const [submission, known] of matched(submissions, before)) {
    if (known) unclaimed.delete(known);
    const handIn = await handInOf(submission, known, arrival);
    arrivals.push({ submission, handIn, member: known ?? newMember(submission, handIn) });
  }
  const lost = [
    ...unclaimed,
    ...arrivals.flatMap(({ member, handIn }) => (isCurrent(handIn, member) ? [] : member)),
  ];
  if (!keeps && lost.length > 0) {
    throw new UsageError(
      `"${path}" would drop or replace the results of ${listOf(lost)}. If it is the same class, add --keep. If it is another, give it other --reports, or add --fresh to set the old record aside.`,
    );
  }
  if (unclaimed.size === before.length) refuseAnotherAssignment(before, submissions, path);

  const everyone = [...arrivals.map(({ member }) => member), ...unclaimed];
  const named = new Set(only.map((name) => findStudent(everyone, name, '--only').key));
  const [present, outdated] = [new Map<string, Submission>(), [] as Member[]];
  const renewed = arrivals.map(({ submission, member, handIn }) => {
    const isOld = !isCurrent(handIn, member) && member.replaced.some((it) => isSame(it, handIn));
    if (isOld && !named.has(member.key)) {
      outdated.push(member);
      return member;
    }
    present.set(member.key, submission);
    return withHandIn(member, submission, handIn);
  });
  const all = [...renewed, ...unclaimed].sort((a, b) => (a.name < b.name ? -1 : 1));
  const dropped = drop.map((name) => findStudent(all, name, '--drop'));
  const members = all.filter((member) => !dropped.includes(member));
  if (members.length === 0) throw new UsageError('--drop would leave nobody in the class');
  return { members, present, named, outdated, dropped };
}

/** A student who hands in again may do so under another file's name. */
export function isSameStudent(one: Student, other: Student): boolean {
  const whoIs = ({ layout, id, student, name }: Student) => `${layout} ${id || student || name}`;
  return whoIs(one) === whoIs(other);
}

/** Each submission with the member whose it is, if they are known. */
function matched(
  submissions: readonly Submission[],
  members: readonly Member[],
): [Submission, Member | undefined][] {
  const byName = new Map(members.map((member) => [member.name, member]));
  const others = new Set(members);
  for (const { name } of submissions) others.delete(byName.get(name) as Member);
  return submissions.map((submission) => {
    const member =
      byName.get(submission.name) ?? [...others].find((it) => isSameStudent(it, submission));
    if (member) others.delete(member);
    return [submission, member];
  });
}

async function handInOf(
  submission: Submission,
  member: Member | undefined,
  arrival: HandIn['arrival'],
): Promise<HandIn> {
  const fingerprint = await fingerprintOf(submission);
  const past = member ? [member.handIn, ...member.replaced] : [];
  const known = past.find((it) => it.fingerprint === fingerprint);
  if (known?.content) return known;
  const files = await handedIn(submission).catch(() => []);
  return {
    ...(known ?? { name: submission.name, fingerprint, arrival }),
    content: await contentFingerprintOf(submission),
    hasZip: files.some(({ inner }) => /\.zip$/i.test(inner)),
  };
}

function isCurrent(handIn: HandIn, member: Member): boolean {
  return handIn.fingerprint === member.handIn.fingerprint;
}

/** Also if the course system has named its folder differently this time. */
export function isSame(one: HandIn, other: HandIn): boolean {
  return one.fingerprint === other.fingerprint || one.content === other.content;
}

function withHandIn(
  member: Member,
  { name, student, id, layout }: Student,
  handIn: HandIn,
): Member {
  const renewed = { ...member, name, student, id, layout, handIn };
  if (isCurrent(handIn, member)) return renewed;
  // A command or time limit that was given for the old hand-in says nothing of the new.
  const own = isSame(handIn, member.handIn) ? member.own : {};
  const replaced = [...member.replaced, member.handIn];
  return { ...renewed, own, replaced: replaced.filter((it) => !isCurrent(it, renewed)) };
}

/** Moodle numbers the same people anew in each assignment. */
function refuseAnotherAssignment(
  members: readonly Member[],
  submissions: readonly Submission[],
  path: string,
): void {
  const names = new Set(members.map(({ student }) => student));
  // In blind marking all have one name.
  if (names.size < members.length / 2) return;
  const known = submissions.filter(
    ({ student, layout }) => layout === 'moodle' && names.has(student),
  );
  if (new Set(known.map(({ student }) => student)).size < 2) return;
  throw new UsageError(
    `"${path}" has students of this class under other numbers, so it is from another assignment: ${listOf(known)}. Give it other --reports.`,
  );
}
