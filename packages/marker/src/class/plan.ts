import { isDeepStrictEqual } from 'node:util';
import { fingerprintOf, type Submission } from '@battleship/programs';
import { UsageError } from '../errors.ts';
import { type Settings, settingsOf } from '../examine.ts';
import type { Kept, ReportsFolder, Roll } from './folder.ts';
import { findStudent, type Student } from './students.ts';

export interface PlanOptions extends Partial<Settings> {
  /** Goes on with the class in the folder, and marks only what is new or changed. */
  readonly keep?: boolean | undefined;
  /** As `keep`, and marks these again. */
  readonly only?: readonly string[] | undefined;
}

/** Who is in the class, and who must be marked. */
export interface Plan {
  readonly settings: Settings;
  readonly keeps: boolean;
  /** In order of name. */
  readonly students: readonly Student[];
  /** Those of the last run who are not in this download. They are students only if it `keeps`. */
  readonly absent: readonly Student[];
  /** Those to mark, each with its fingerprint. */
  readonly pending: ReadonlyMap<Student, Submission & { fingerprint: string }>;
  readonly roll: Roll;
}

export async function planClass(
  submissions: readonly Submission[],
  folder: ReportsFolder,
  { keep = false, only = [], ...given }: PlanOptions,
): Promise<Plan> {
  const keeps = keep || only.length > 0;
  const last = folder.lastRoll();
  const continued = keeps ? last : undefined;
  const { seed = continued?.seed, language = continued?.language } = given;
  const settings = settingsOf({ ...given, seed, language });
  const brief = settings.brief.name;
  if (continued && continued.brief !== brief) {
    throw new UsageError(
      `"${folder.path}" holds results for --brief ${continued.brief}. Give that, or other --reports.`,
    );
  }
  const results = new Map(folder.allKept(brief).map((kept) => [kept.name, kept]));

  const again = only.map((name) => findStudent(submissions, name, '--only'));
  // With --only, a seed or a command is meant for those students alone.
  const differs = (value: unknown, before: unknown): boolean =>
    again.length === 0 && value !== undefined && !isDeepStrictEqual(value, before);
  const pending = new Map<Student, Submission & { fingerprint: string }>();
  const members: Roll['members'][number][] = [];
  for (const submission of submissions) {
    const fingerprint = await fingerprintOf(submission);
    const kept = keeps && !again.includes(submission) ? results.get(submission.name) : undefined;
    const isCurrent =
      kept?.fingerprint === fingerprint &&
      kept.language === settings.language &&
      !differs(given.seed, kept.seed) &&
      !differs(given.template, kept.template);
    if (!isCurrent) pending.set(submission, { ...submission, fingerprint });
    members.push({ name: submission.name, fingerprint });
  }

  const present = new Set(submissions.map(keyOf));
  const absent = (last?.members ?? []).flatMap(({ name, fingerprint }): Kept | [] => {
    const kept = results.get(name);
    return kept?.fingerprint === fingerprint && !present.has(keyOf(kept)) ? kept : [];
  });
  const earlier = keeps ? absent : [];
  members.push(...earlier.map(({ name, fingerprint }) => ({ name, fingerprint })));
  const students = [...submissions, ...earlier].sort((a, b) => (a.name < b.name ? -1 : 1));
  const classSeed = continued && again.length > 0 ? continued.seed : settings.seed;
  const roll = { brief, seed: classSeed, language: settings.language, members };
  return { settings, keeps, students, absent, pending, roll };
}

/** A student who hands in again may do so under another file's name. */
function keyOf({ layout, id, student, name }: Student): string {
  return `${layout} ${id || student || name}`;
}
