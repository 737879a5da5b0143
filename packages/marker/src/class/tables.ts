import { makeCsv } from '@battleship/csv';
import { UsageError } from '../errors.ts';
import { type ClassRow, makeClassPage, passesOf } from '../formats/class-page.ts';
import { FORMATS, type Format } from '../formats/formats.ts';
import { cellsOf, headerOf, makeXlsx } from '../formats/marks.ts';
import { makeStudentPage } from '../formats/student-page.ts';
import { gistOf, numberIn } from '../formats/summary.ts';
import { makeTeacherPage } from '../formats/teacher-page.ts';
import { printable } from '../formats/visible.ts';
import { FEEDBACK, fillGradebook, handInsOf, WORKSHEET } from '../gradebook/upload.ts';
import { hasEvidence, makeReport, needsALook, reasonsOf } from '../report.ts';
import type { Copies } from '../similarity/index.ts';
import { WORDS } from '../words/words.ts';
import type { Setup } from './choices.ts';
import type { ReportsFolder } from './folder.ts';
import { type Assessment, causesOf, describeChanges, marksIn } from './history.ts';
import { placeOf } from './intake.ts';
import { type ClassRecord, digestOf } from './record.ts';
import { labelOf, listOf } from './students.ts';

// All that people read in a class's folder. Each run writes it anew from the record.

const INDEX = 'index.html';
const MARKS_CSV = 'marks.csv';
const MARKS_XLSX = 'marks.xlsx';
const SIMILAR_CSV = 'similar.csv';
const TABLES = [MARKS_XLSX, MARKS_CSV, WORKSHEET, FEEDBACK, SIMILAR_CSV];
/** The one file here that is the teacher's to edit. */
const BY_HAND = 'by-hand.csv';
const TEACHERS_PAGES = 'teacher';
const PAIRS_PAGES = 'similar';
/** Raise it when the search for copies changes, so that what an older one found is not kept. */
const SEARCH_VERSION = 2;

/** The longest name in bytes that leaves room for an extension on common file systems. */
const MAX_NAME = 250;

/** What the names of a submission's reports begin with. */
function stemOf(name: string): string {
  const isUsable = Buffer.byteLength(name) <= MAX_NAME && !/^(index|contest)$/i.test(name);
  return isUsable ? name : `${[...name].slice(0, 50).join('')}~${digestOf(name).slice(0, 6)}`;
}

function reportsAbout(name: string): string[] {
  return Object.values(FORMATS).map(({ extension }) => `${stemOf(name)}.${extension}`);
}

function teachersPageOf(name: string): string {
  return `${TEACHERS_PAGES}/${stemOf(name)}.html`;
}

/** What runs have written for these submissions, which leaves out any files of the teacher's. */
export function reportsOf(names: readonly string[]): string[] {
  return [INDEX, ...TABLES, BY_HAND, TEACHERS_PAGES, PAIRS_PAGES, ...names.flatMap(reportsAbout)];
}

export function removeReports(folder: ReportsFolder, name: string): void {
  for (const file of [...reportsAbout(name), teachersPageOf(name)]) folder.remove(file);
}

export function refuseOverwriting(ownFiles: readonly string[], folder: ReportsFolder): void {
  const own = ownFiles.map(placeOf);
  const table = TABLES.find((file) => own.includes(placeOf(folder.pathOf(file))));
  if (!table) return;
  throw new UsageError(`${table} is written anew by each run. Save yours under another name.`);
}

/**
 * Writes a member's own reports. It gives their assessment without the games that were played,
 * which makes it small enough to keep for a whole class.
 */
export function writeReports(folder: ReportsFolder, format: Format, full: Assessment): Assessment {
  const { member, report } = full;
  const stem = stemOf(member.name);
  for (const { name } of [member.handIn, ...member.replaced]) {
    if (name !== member.name) removeReports(folder, name);
  }
  for (const [name, { extension, make }] of Object.entries(FORMATS)) {
    const file = `${stem}.${extension}`;
    if (name === 'html')
      folder.publish(file, makeStudentPage(report, member.student || member.name));
    // A report in an earlier run's format must not stay behind with an old mark.
    else if (name === format || folder.has(file)) folder.publish(file, make(report));
  }
  const checks = report.checks.map((check) => ({ ...check, failures: [] }));
  return { ...full, report: { ...report, checks, transcripts: [] } };
}

/** Writes all that is about the whole class, and tells what is left for the teacher to do. */
export async function writeTables(
  folder: ReportsFolder,
  record: ClassRecord,
  assessments: readonly Assessment[],
  setup: Setup,
): Promise<void> {
  const { settings, worksheet } = setup;
  const { brief, language, tell } = settings;
  const { notices } = WORDS[language];
  const copies = await writeCopies(folder, record, setup);
  const students = assessments.map(({ member, report }) => ({
    ...member,
    report,
    page: () => folder.read(`${stemOf(member.name)}.html`),
  }));
  const uploads = worksheet && fillGradebook(worksheet, students, record.written, language);
  const blankRows = writeRowsToFillIn(folder, record, assessments, setup);
  // A grade that reaches Moodle must be known as ours, even if the run ends just after this.
  const kept = { ...record, copies, blankRows, written: uploads?.written ?? record.written };
  folder.keepRecord(kept);
  if (uploads && !uploads.files[FEEDBACK]) folder.remove(FEEDBACK);
  for (const [file, content] of Object.entries(uploads?.files ?? {})) folder.publish(file, content);

  const header = headerOf(brief);
  const cells = assessments.map(({ member, report }) => cellsOf(member, report, brief));
  folder.publish(MARKS_CSV, makeCsv([header, ...cells], { bom: true }));
  folder.publish(MARKS_XLSX, await makeXlsx(header, cells));
  const files = [MARKS_XLSX, MARKS_CSV, ...Object.keys(uploads?.files ?? {}), BY_HAND];
  writePages(folder, assessments, copies, files, setup);

  tell(`${passesOf(assessments, language)} ${notices.reportsIn(folder.path)}`);
  const tellAbout = (sentence: (names: string) => string, some: readonly Assessment[]): void => {
    if (some.length > 0) tell(sentence(listOf(some.map(({ member }) => member))));
  };
  tellAbout(
    notices.needALook,
    assessments.filter(({ report }) => needsALook(report)),
  );
  tellAbout(
    notices.lapsed,
    assessments.filter(({ lapsed }) => lapsed.length > 0),
  );
  tellAbout(
    notices.carriedOver,
    assessments.filter(({ isCarriedOver }) => isCarriedOver),
  );
  tellAbout(
    (names) => notices.cutOff(names, numberIn(language, settings.rubric.scale)),
    assessments.filter(({ cutOff }) => cutOff !== undefined),
  );
  if (copies.pairs.length > 0) tell(notices.alike(copies.pairs.length));
  if (copies.mostlyCommon.length > 0) {
    tell(WORDS[language].copies.mostlyCommonCount(copies.mostlyCommon.length));
  }
  const isMistaken = seemsAnotherAssignment(assessments);
  if (isMistaken) tell(notices.anotherAssignment(brief.title));
  // An old worksheet that could not be replaced must not be uploaded either.
  if (!isMistaken && folder.blocked.length === 0)
    for (const line of uploads?.notices ?? []) tell(line);
  if (!uploads && folder.has(WORKSHEET)) tell(notices.staleWorksheet(folder.pathOf(WORKSHEET)));
  for (const line of describeChanges(assessments, language)) tell(line);
  // Saved last, so that a change is told again if the run ends before it was told.
  folder.keepRecord({ ...kept, members: assessments.map(({ member }) => member) });
  if (folder.blocked.length === 0) return;
  throw new UsageError(notices.blocked(folder.blocked.map((it) => folder.pathOf(it)).join(', ')));
}

/** Whether most of the programs that ran showed none of the assignment's words. */
function seemsAnotherAssignment(assessments: readonly Assessment[]): boolean {
  const reports = assessments.map(({ report }) => report);
  const strangers = reports.filter((it) =>
    reasonsOf(it).some((reason) => reason.startsWith(WORDS[it.language].labels.otherWords)),
  );
  return strangers.length > reports.filter(hasEvidence).length;
}

/** Compares the hand-ins, unless they are the same as last time. */
async function writeCopies(
  folder: ReportsFolder,
  { members, choices, copies }: ClassRecord,
  { settings: { language }, compared }: Setup,
): Promise<NonNullable<ClassRecord['copies']>> {
  const others = choices.compare ?? [];
  const handIns = members.map((member) => [member.name, labelOf(member), member.handIn]);
  const digest = digestOf([SEARCH_VERSION, handIns, language, compared]);
  const isWritten = [SIMILAR_CSV, ...(copies?.pairs ?? []).map(({ file }) => file)].every((file) =>
    folder.has(file),
  );
  if (copies?.digest === digest && isWritten) return copies;

  const { findCopies } = await import('../similarity/index.ts');
  const all = members.map((member) => ({
    name: member.name,
    label: labelOf(member),
    content: member.handIn.content,
    sources: () => folder.sourcesOf(member),
  }));
  const { files, ...found } = await findCopies(all, others, language);
  folder.remove(PAIRS_PAGES);
  for (const [file, content] of files) folder.publish(file, content);
  return { digest: folder.blocked.length === 0 ? digest : '', ...found };
}

/**
 * Writes a row for each member, with those who need a look first, and gives the file's digest. The
 * adjustments in force are in it too, so that it can take the place of the teacher's own file. Once
 * someone has edited it, it is theirs and is left alone.
 */
function writeRowsToFillIn(
  folder: ReportsFolder,
  { blankRows, choices }: ClassRecord,
  assessments: readonly Assessment[],
  { settings: { language, tell } }: Setup,
): string | undefined {
  const path = folder.pathOf(BY_HAND);
  if (folder.has(BY_HAND) && digestOf(`${folder.read(BY_HAND)}`) !== blankRows) {
    const isInUse = choices.adjust !== undefined && placeOf(choices.adjust) === placeOf(path);
    if (!isInUse) tell(WORDS[language].notices.filledIn(path));
    return blankRows;
  }
  const rows = assessments
    .toSorted((a, b) => Number(needsALook(b.report)) - Number(needsALook(a.report)))
    .flatMap(({ member, report, lapsed }) => {
      const given = [...report.adjustments, ...lapsed];
      const why = reasonsOf(report).map(gistOf).join(' ');
      return (given.length > 0 ? given : [{ points: null, comment: '' }]).map((it) => [
        member.name,
        it.percent === undefined ? it.points : { verbatim: `${it.percent}%` },
        ...[it.comment.replace(/\s+/g, ' '), member.student, report.scale, printable(why)],
      ]);
    });
  const header = ['submission', 'points', 'comment', 'student', 'scale', 'why'];
  const text = makeCsv([header, ...rows], { bom: true });
  folder.publish(BY_HAND, text);
  return folder.blocked.includes(BY_HAND) ? blankRows : digestOf(text);
}

/** The teacher's page for each member, and the class's. `files` are those that it links to. */
function writePages(
  folder: ReportsFolder,
  assessments: readonly Assessment[],
  { pairs, mostlyCommon }: Omit<Copies, 'files'>,
  files: readonly string[],
  { settings, worksheet }: Setup,
): void {
  const { language, rubric } = settings;
  const members = assessments.map(({ member }) => member);
  const times = worksheet && handInsOf(worksheet, members);
  const labels = new Map(members.map((member) => [member.name, labelOf(member)]));
  const labelled = pairs.map((pair) => ({
    ...pair,
    first: labels.get(pair.first) ?? pair.first,
    second: labels.get(pair.second) ?? pair.second,
  }));
  const rows = assessments.map(({ member, report, lapsed, cutOff }): ClassRow => {
    const { name } = member;
    const marks = marksIn(member.history, language);
    const pages = { teachersPage: teachersPageOf(name), studentsPage: `${stemOf(name)}.html` };
    const row = { label: labelOf(member), ...pages, report, lapsed, cutOff, ...times?.get(member) };
    const examination = folder.resultOf(member)?.examination ?? report;
    const page = makeTeacherPage({
      ...row,
      report: makeReport(examination, rubric, report.adjustments),
      reports: folder.path,
      name: member.id || name,
      arrivals: [...member.replaced, member.handIn].flatMap(({ arrival }) => arrival ?? []),
      history: member.history.map((entry, index) => ({
        time: entry.time,
        mark: marks[index] ?? '',
        causes: causesOf(entry, language),
      })),
      pairs: labelled.filter(({ first, second }) => [first, second].includes(row.label)),
      sources: folder.sourcesOf(member),
    });
    folder.publish(row.teachersPage, page);
    return row;
  });
  folder.publish(INDEX, makeClassPage({ rows, pairs: labelled, mostlyCommon, files }, settings));
}
