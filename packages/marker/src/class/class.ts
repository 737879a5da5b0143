import { availableParallelism } from 'node:os';
import { makeCsv } from '@battleship/csv';
import { atExit, type Exit } from '@battleship/programs';
import { MachineFailure, UsageError } from '../errors.ts';
import { playSubmission } from '../examine.ts';
import type { Format } from '../formats/formats.ts';
import { cellsOf, headerOf } from '../formats/marks.ts';
import { markOf, standingOf } from '../formats/summary.ts';
import { printable } from '../formats/visible.ts';
import { checkWorksheet } from '../gradebook/upload.ts';
import { type Adjustment, needsALook } from '../report.ts';
import { WORDS } from '../words/words.ts';
import type { NamedAdjustment } from './adjustments.ts';
import {
  apartFrom,
  choicesOf,
  filesIn,
  type Given,
  runChoicesIn,
  type Setup,
  setupOf,
  withRunChoices,
} from './choices.ts';
import { KEPT, ReportsFolder } from './folder.ts';
import { type Assessment, assess } from './history.ts';
import { checkTemplate, mapAtMost, placeOf, withDownload } from './intake.ts';
import type { Choices, ClassRecord, Member, Result } from './record.ts';
import { inherited, type Plan, planOf, readyForPlan, resultOf } from './results.ts';
import { type Download, type Roll, rollOf } from './roll.ts';
import { findStudent, labelOf, listOf } from './students.ts';
import {
  refuseOverwriting,
  removeReports,
  reportsOf,
  writeReports,
  writeTables,
} from './tables.ts';
import { namesInOldRoll, upgradedRecord } from './version-1.ts';

export interface ClassOptions extends Given {
  /** The class's folder. */
  readonly reports: string;
  /** Goes on with the class in the folder, and marks only what is new or changed. */
  readonly keep?: boolean | undefined;
  /** As `keep`, and marks these again. A seed, time limit or command is then theirs alone. */
  readonly only?: readonly string[] | undefined;
  /** As `keep`, and takes these out of the class. */
  readonly drop?: readonly string[] | undefined;
  /** Sets the folder's record aside, and starts anew. */
  readonly fresh?: boolean | undefined;
  readonly format?: Format | undefined;
  /** How many submissions to mark at once. */
  readonly jobs?: number | undefined;
  /** Gets the CSV in order of name, as rows become ready. */
  readonly print?: (text: string) => Promise<void> | void;
}

/** For what needs none of the teacher's files, and so must not be refused when one has gone. */
const WITHOUT_FILES = { rubric: false, adjust: false, worksheet: false, compare: false } as const;

/** One run over a class's folder. */
interface Run extends Setup {
  readonly folder: ReportsFolder;
  readonly options: ClassOptions;
  /** As the last run left it. */
  readonly before: ClassRecord | undefined;
  readonly choices: Choices;
}

/**
 * Takes a download into a class's folder, marks it, writes the reports, and says whether all passed.
 * Without a download, it goes on with the hand-ins that the folder has.
 */
export async function markClass(path: string | undefined, options: ClassOptions): Promise<boolean> {
  const { reports, fresh } = options;
  if (fresh && keepsResults(options)) {
    throw new UsageError('--fresh starts anew, so it cannot go with --keep, --only or --drop');
  }
  const run = await openRun(options, path === undefined);
  if (path === undefined) return markAll(run, { path: reports, submissions: [] });
  const { template, unpack } = { ...run.choices, ...runChoicesIn(options) };
  const intake = { reports, ownFiles: filesIn(run.choices), unpack: unpack || !template };
  return withDownload(path, intake, (submissions) => markAll(run, { path, submissions }));
}

/** Runs a member's program at the teacher's terminal, with `words` or else the usual options. */
export async function playMember(
  name: string,
  words: readonly string[],
  options: ClassOptions,
): Promise<Exit> {
  const { folder, before, choices, settings } = await openRun(
    { ...options, ...WITHOUT_FILES },
    true,
  );
  const member = findStudent(before?.members ?? [], name, '--play');
  const submission = folder.handInOf(member);
  if (!submission) {
    throw new UsageError(
      `"${folder.path}" has no copy of the hand-in of ${listOf([member])}. Give its download to grade --keep --class first.`,
    );
  }
  const own = { ...choices, ...member.own, ...runChoicesIn(options) };
  const usual = words.length === 0 ? settings.brief.usualOptions : undefined;
  if (usual) settings.tell(WORDS[settings.language].notices.usualOptions(usual.join(' ')));
  return playSubmission(submission, withRunChoices(settings, own), usual ?? words);
}

/** The assignment that a class's folder was marked with: a file, or the name of a built-in one. */
export function rememberedAssignment(reports: string): string | undefined {
  const folder = new ReportsFolder(reports);
  return choicesOf(WITHOUT_FILES, folder.record(), folder.realPath).assignment;
}

function keepsResults({ keep = false, only = [], drop = [] }: ClassOptions): boolean {
  return keep || only.length > 0 || drop.length > 0;
}

async function openRun(options: ClassOptions, needsRecord: boolean): Promise<Run> {
  const { reports, only = [], fresh, template } = options;
  checkTemplate(template || undefined);
  const folder = new ReportsFolder(reports);
  const before = fresh ? undefined : (folder.record() ?? upgradedRecord(folder, options));
  if (needsRecord && !before?.members.length) {
    throw new UsageError(`"${reports}" holds no class yet. Give its download with --class.`);
  }
  const chosen = choicesOf(options, before, folder.realPath);
  const isForSome = only.length > 0 && before !== undefined;
  const choices = isForSome ? { ...chosen, ...runChoicesIn(before.choices) } : chosen;
  refuseOverwriting(filesIn(choices), folder);
  return { folder, options, before, choices, ...(await setupOf(choices, options)) };
}

async function markAll(run: Run, download: Download): Promise<boolean> {
  const { folder, options, before, choices, worksheet } = run;
  const { only = [], drop = [] } = options;
  const keeps = keepsResults(options);
  const roll = withOwnChoices(
    await rollOf(before?.members ?? [], download, { keeps, only, drop }),
    run,
  );
  const { members } = roll;
  const adjustments = adjustmentsFor(members, run.adjustments);
  if (worksheet) checkWorksheet(worksheet, members);
  const plan = planOf(roll, folder, { choices, brief: run.settings.brief, keeps });
  const settings = await readyForPlan(plan, run.settings, members.length);

  const ready = { ...run, settings };
  // Nothing has changed up to here, so a refusal leaves the folder as it was.
  return folder.whileLocked(async () => {
    await takeIn(ready, roll, plan);
    const record = { ...before, place: folder.realPath, choices, members };
    const tellHowToGoOn = (): void => settings.tell(WORDS[settings.language].notices.interrupted);
    const cancelNotice = atExit(tellHowToGoOn);
    try {
      const assessments = await assessAll(ready, record, plan, adjustments);
      await writeTables(folder, record, assessments, ready);
      return assessments.every(({ report }) => report.passed);
    } catch (error) {
      if (error instanceof MachineFailure) tellHowToGoOn();
      throw error;
    } finally {
      cancelNotice();
    }
  });
}

/** Copies the download's hand-ins into the folder, and tells the assignment and who will not be marked. */
async function takeIn(run: Run, roll: Roll, { pending, stranded }: Plan): Promise<void> {
  const { folder, options, choices, settings } = run;
  const { members, present, outdated, dropped } = roll;
  const { brief, language, tell } = settings;
  const { notices } = WORDS[language];
  const option = brief.assignment
    ? `--assignment ${choices.assignment ?? 'it'}`
    : `--brief ${brief.name}`;
  tell(notices.markingAgainst(brief.title, option));
  if (options.fresh && folder.has(KEPT)) tell(notices.setAside(setAside(run)));
  if (keepsResults(options)) tell(notices.kept(members.length - pending.size));
  if (dropped.length > 0) tell(notices.dropped(listOf(dropped)));
  if (outdated.length > 0) tell(notices.outdated(listOf(outdated)));
  if (stranded.length > 0) tell(notices.stranded(listOf(stranded)));
  for (const { name } of dropped) removeReports(folder, name);
  for (const member of members) {
    const submission = present.get(member.key);
    if (submission) await folder.keepHandIn(member, submission);
  }
}

/** Moves the old record and its reports out of the way, and gives their new place. */
function setAside({ folder, choices }: Run): string {
  const own = filesIn(choices).map(placeOf);
  const reports = reportsOf(folder.namesInRecord() ?? namesInOldRoll(folder));
  return folder.setAside(reports.filter((file) => !own.includes(placeOf(folder.pathOf(file)))));
}

/** What `--only` gives is for those whom it names, until that option changes for the whole class. */
function withOwnChoices(roll: Roll, { options, before, choices }: Run): Roll {
  const changed = apartFrom(before?.choices ?? choices, runChoicesIn(choices));
  const members = roll.members.map((member) => {
    const given = roll.named.has(member.key) ? runChoicesIn(options) : {};
    return { ...member, own: apartFrom(choices, { ...member.own, ...changed, ...given }) };
  });
  return { ...roll, members };
}

function adjustmentsFor(
  members: readonly Member[],
  named: readonly NamedAdjustment[],
): Map<Member, Adjustment[]> {
  const byMember = new Map<Member, Adjustment[]>();
  for (const { name, line, ...adjustment } of named) {
    const member = findStudent(members, name, `--adjust, line ${line}`);
    byMember.set(member, [...(byMember.get(member) ?? []), adjustment]);
  }
  return byMember;
}

/** Marks those who are pending, and writes everyone's own report. */
async function assessAll(
  { folder, options, settings }: Run,
  record: ClassRecord,
  { pending }: Plan,
  adjustments: ReadonlyMap<Member, Adjustment[]>,
): Promise<Assessment[]> {
  const { jobs = availableParallelism(), format = 'text', print } = options;
  const { brief, tell } = settings;
  const { members } = record;
  const rows: Assessment[] = [];
  let [done, printed, hasFailed] = [0, 0, false];

  const rowsOf = (member: Member): Adjustment[] | undefined =>
    record.choices.adjust ? (adjustments.get(member) ?? []) : undefined;

  const finish = async (member: Member, result: Result): Promise<void> => {
    if (pending.has(member)) {
      // What ran beside a failure of the machine may have suffered from it too.
      if (hasFailed) return;
      // The record waits for a first result, so that a mistyped command is not remembered.
      if (done === 0) folder.keepRecord(record);
      folder.keepResult(member, result);
    }
    const assessment = assess(member, result, settings, rowsOf(member));
    rows[members.indexOf(member)] = writeReports(folder, format, assessment);
    if (pending.has(member)) {
      const progress = `[${++done}/${pending.size}] ${printable(labelOf(member))}`;
      const { report } = assessment;
      tell(`${progress}: ${needsALook(report) ? '' : `${markOf(report)}. `}${standingOf(report)}`);
    }
    let ready = '';
    for (let row = rows[printed]; row; row = rows[++printed]) {
      if (printed === 0) ready += makeCsv([headerOf(brief)]);
      ready += makeCsv([cellsOf(row.member, row.report, brief)]);
    }
    await print?.(ready);
  };

  const examined = members.filter((member) => !pending.get(member)?.twin);
  await mapAtMost(jobs, examined, async (member) => {
    try {
      const job = pending.get(member);
      const result = job ? await resultOf(member, job, settings) : folder.resultOf(member);
      await finish(member, result as Result);
      for (const [other, { twin, submission }] of pending) {
        if (twin !== member) continue;
        const from = job?.submission ?? folder.handInOf(member) ?? { ...member, parts: [] };
        await finish(other, inherited(result as Result, from, submission, other));
      }
    } catch (error) {
      hasFailed = true;
      throw error;
    }
  });
  return rows;
}
