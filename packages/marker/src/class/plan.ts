import { isDeepStrictEqual } from 'node:util';
import { fingerprintOf, type Submission } from '@battleship/programs';
import { UsageError } from '../errors.ts';
import { type Settings, settingsOf } from '../examine.ts';
import type { Kept, ReportsFolder } from './folder.ts';
import { findStudent, type Student } from './students.ts';

export interface PlanOptions extends Partial<Settings> {
  /** Marks only what is new or changed since the results in the folder. */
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
  /** Those of them who are not in this download. */
  readonly earlier: readonly Student[];
  /** Those to mark, each with its fingerprint. */
  readonly pending: ReadonlyMap<Student, Submission & { fingerprint: string }>;
  /** Results that belong to the class no longer. */
  readonly outdated: readonly Student[];
}

/** `source` is the real path of the download, which holds `submissions`. */
export async function planClass(
  source: string,
  submissions: readonly Submission[],
  folder: ReportsFolder,
  { keep = false, only = [], ...given }: PlanOptions,
): Promise<Plan> {
  const keeps = keep || only.length > 0;
  const all = folder.allKept();
  const byName = new Map(all.map((kept) => [kept.name, kept]));
  const model = submissions.map(({ name }) => byName.get(name)).find(Boolean) ?? all[0];
  const { seed = keeps ? model?.seed : undefined, language = keeps ? model?.language : undefined } =
    given;
  const settings = settingsOf({ ...given, seed, language });
  const names = new Set(submissions.map(({ name }) => name));
  const absent = all.filter(({ name }) => !names.has(name));
  const foreign = (keeps ? all : absent).find(({ brief }) => brief !== settings.brief.name);
  if (foreign) {
    throw new UsageError(
      `"${folder.path}" holds results for --brief ${foreign.brief}. Give that, or other --reports.`,
    );
  }

  // A late hand-in may come in a download of its own, and must not push the class out of the tables.
  // Only where most of a download is marked anew were the missing ones taken out on purpose.
  const isFromHere = (kept: Kept): boolean => kept.source === source;
  const isAnew = !keeps && 2 * absent.filter(isFromHere).length <= all.filter(isFromHere).length;
  const ids = new Set(submissions.map(({ layout, id }) => `${layout} ${id}`));
  const isOutdated = (kept: Kept): boolean =>
    (isAnew && isFromHere(kept)) || (kept.id !== '' && ids.has(`${kept.layout} ${kept.id}`));
  const outdated = absent.filter(isOutdated);
  const earlier = absent.filter((kept) => !isOutdated(kept));
  const students = [...submissions, ...earlier].sort((a, b) => (a.name < b.name ? -1 : 1));

  const again = only.map((name) => findStudent(submissions, name, '--only'));
  // With --only, a seed or a command is meant for those students alone.
  const differs = (value: unknown, before: unknown): boolean =>
    again.length === 0 && value !== undefined && !isDeepStrictEqual(value, before);
  const pending = new Map<Student, Submission & { fingerprint: string }>();
  for (const submission of submissions) {
    const fingerprint = await fingerprintOf(submission);
    const kept = keeps && !again.includes(submission) ? byName.get(submission.name) : undefined;
    const isCurrent =
      kept?.fingerprint === fingerprint &&
      kept.language === settings.language &&
      !differs(given.seed, kept.seed) &&
      !differs(given.template, kept.template);
    if (!isCurrent) pending.set(submission, { ...submission, fingerprint });
  }
  return { settings, keeps, students, earlier, pending, outdated };
}
