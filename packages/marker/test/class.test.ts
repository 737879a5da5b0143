import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { delimiter } from 'node:path';
import { checkSandbox } from '@battleship/programs';
import { unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findStudent } from '../src/class/students.ts';
import { Findings } from '../src/findings.ts';
import { rememberedAssignment, UsageError } from '../src/index.ts';
import { WORDS } from '../src/words/words.ts';
import { desk, helloBrief, helloDesk, marksIn, moodle, rowsOf, zipOf } from './download.ts';

const KEEP = { keep: true };
const ABC = { 'class/a.sh': 'hello a', 'class/b.sh': 'bye b', 'class/c.sh': 'bye c' };
const CLASS_AND_LATE = {
  'class.zip': zipOf({ [moodle('Student A_1')]: 'bye a', [moodle('Student C_3')]: 'bye c' }),
  'late.zip': zipOf({
    [moodle('Student B_2')]: 'hello b',
    'Student C_3_assignsubmission_file_x.sh': 'hello c',
  }),
};
/** What the desk gives by default, left to the folder's memory. */
const NOTHING = { template: undefined, unpack: undefined, seconds: undefined };

describe('with --keep', () => {
  test('only the new and the changed are marked, and the run ends with what changed', async () => {
    const { write, mark } = helloDesk();
    write(ABC);
    const first = await mark('class');
    expect(first.told).toMatch(/These are the first marks in this folder.$/);
    write({ 'class/b.sh': 'hello b', 'class/d.sh': 'hello d' });
    const { marked, rows, told } = await mark('class', KEEP);
    expect(marked).toEqual(['b.sh', 'd.sh']);
    expect(marksIn(rows)).toEqual({ 'a.sh': '100', 'b.sh': '100', 'c.sh': '25', 'd.sh': '100' });
    expect(new Set(rows.map(({ seed }) => seed))).toEqual(new Set([first.rows[0].seed]));
    expect(told).toMatch(
      /class:\n {2}d.sh: 100\nMarks that changed:\n {2}b.sh: 25 → 100 \(another hand-in\)$/,
    );
    expect((await mark('class', KEEP)).told).toMatch(/No mark changed.$/);
  });

  test('the folder needs neither its download nor its options again', async () => {
    const { path, write, mark } = helloDesk();
    write({ ...ABC, 'r.json': '{ "scale": 8 }', 'by.csv': 'submission,points\na,-100%' });
    await mark('class', { language: 'it', rubric: 'r.json', adjust: 'by.csv' });
    rmSync(path('class'), { recursive: true });
    const appeal = await mark(undefined, { ...NOTHING, only: ['a'] });
    expect([appeal.marked, marksIn(appeal.rows)]).toEqual([
      ['a.sh'],
      { 'a.sh': '0', 'b.sh': '2', 'c.sh': '2' },
    ]);
    expect(appeal.told).toContain('Nessun voto è cambiato.');

    write({ 'r.json': '{ "scale": 4 }' });
    const { told, marked } = await mark(undefined, { ...NOTHING, ...KEEP, adjust: false });
    expect(told).toContain(
      'a.sh: 0/8 → 4/4 (la griglia, punti dati a mano)\n  b.sh: 2/8 → 1/4 (la griglia)',
    );
    expect(readFileSync(path('reports/teacher/b.sh.html'), 'utf8')).toMatch(/>2\/8<.*>1\/4</s);
    expect(marked).toEqual([]);
  });

  test('a remembered file may move with the folder, and is refused by name once it has gone', async () => {
    const { path, write, mark } = helloDesk();
    write({ ...ABC, 'old/r.json': '{ "scale": 8 }' });
    await mark('class', { reports: 'old/reports', rubric: 'old/r.json' });
    renameSync(path('old'), path('new'));
    const again = (options) => mark(undefined, { ...KEEP, reports: 'new/reports', ...options });
    expect((await again()).rows[0].mark).toBe('8');
    rmSync(path('new/r.json'));
    await expect(again()).rejects.toThrow(/new.r\.json" has gone.*--no-rubric/);
    await again({ rubric: false });
    expect((await again()).rows[0].mark).toBe('100');
  });

  const ALL = ['a.sh', 'b.sh', 'z.zip'];
  test.each([
    [{ only: ['B', 'z.zip'], seed: 2 }, ['b.sh', 'z.zip']],
    [{ keep: true, seed: 1, seconds: 600 }, []],
    [{ keep: true, seconds: 1e-9 }, ALL],
    [{ keep: true, seed: 2 }, ALL],
    [{ keep: true, language: 'nb' }, ALL],
    [{ keep: true, template: ['bash', '{*.sh}'] }, ALL],
    [{ keep: true, unpack: false }, ['z.zip']],
    [{ keep: true, brief: { ...helloBrief(), name: 'other' } }, ALL],
    [{ keep: true, brief: { ...helloBrief(), weights: { waves: 1, runs: 1, greets: 3 } } }, ALL],
    [{}, ALL],
  ])('case %# marks again those whom it affects', async (options, expected) => {
    const { write, mark } = helloDesk();
    write({ 'class/a.sh': 'hello', 'class/b.sh': 'bye', 'class/z.zip': zipOf({ 'z.sh': 'hi' }) });
    await mark('class', { seed: 1 });
    const { marked, rows } = await mark('class', options);
    expect([marked, rows.length, rows[0].greets]).toEqual([expected, 3, 'passed']);
  });

  test('a longer time limit marks again only those who may have run out of time', async () => {
    const { write, mark } = helloDesk();
    write({ 'class/a.sh': 'hello', 'class/b.sh': 'slow' });
    await mark('class', { seconds: 1e-9 });
    const { marked, told } = await mark('class', { ...KEEP, seconds: 30 });
    expect(marked).toEqual(['b.sh']);
    expect(told).toContain('b.sh: 25 → 100 (marked again)');
  });

  test('what --only gives stays with that student, until the class gets another', async () => {
    const { write, mark } = helloDesk();
    const seeds = async (options) => (await mark('class', options)).rows.map(({ seed }) => seed);
    write({ 'class/a.sh': 'hello a' });
    await mark('class', { seed: 1 });
    await mark('class', { only: ['a.sh'], seed: 2 });
    write({ 'class/b.sh': 'hello b' });
    expect(await seeds({ ...KEEP, seed: 1 })).toEqual(['2', '1']);
    expect(await seeds({ ...KEEP, seed: 3 })).toEqual(['3', '3']);
  });

  test('a replaced hand-in comes back only for --only', async () => {
    const { path, write, mark } = helloDesk();
    write({
      ...CLASS_AND_LATE,
      'by.csv': 'submission,points\nStudent C_3_assignsubmission_file,-5',
    });
    await mark('class.zip', { adjust: 'by.csv' });
    await mark('late.zip', KEEP);
    expect(existsSync(path('reports/Student C_3_assignsubmission_file.html'))).toBe(false);
    const { rows, told } = await mark('class.zip', KEEP);
    expect(marksIn(rows)).toEqual({ 'Student A': '25', 'Student B': '100', 'Student C': '95' });
    expect(told).toContain('a later hand-in has replaced it: Student C (3).');
    expect((await mark('class.zip', { only: ['3'] })).told).toContain('Student C (3): 95 → 20');
    expect((await mark('late.zip', KEEP)).told).toContain('No mark changed.');
  });

  test('a stray file that was taken for a submission can be dropped', async () => {
    const { path, write, mark } = helloDesk();
    write({ 'class/a.sh': 'hello', 'class/notes.txt': '' });
    await mark('class');
    expect(await mark(undefined, { drop: ['notes'] })).toMatchObject({ marked: [], passed: true });
    expect(existsSync(path('reports/notes.txt.html'))).toBe(false);
    expect(marksIn((await mark(undefined, KEEP)).rows)).toEqual({ 'a.sh': '100' });
    await expect(mark(undefined, { drop: ['a'] })).rejects.toThrow('nobody');
  });

  test("an appeal's time limit outlasts a new name for the same hand-in", async () => {
    const { write, mark } = helloDesk();
    write({
      [`blind/${moodle('Participant_1')}`]: 'slow',
      [`named/${moodle('Student A_1')}`]: 'slow',
    });
    await mark('blind', { seconds: 1e-9 });
    await mark(undefined, { only: ['1'], seconds: 30 });
    const { rows } = await mark('named', { ...KEEP, ...NOTHING });
    expect(marksIn(rows)).toEqual({ 'Student A': '100' });
  });

  test('what could not be judged is tried again once a tool has been installed', async () => {
    const { path, write, mark } = helloDesk();
    write({ 'class/a.sh': 'bye', 'class/b.sh': 'broken' });
    vi.stubEnv('PATH', path('bin') + delimiter + process.env.PATH);
    onTestFinished(vi.unstubAllEnvs);
    await mark('class');
    expect((await mark(undefined, KEEP)).marked).toEqual([]);
    write({ 'bin/java': '' });
    expect((await mark(undefined, KEEP)).marked).toEqual(['b.sh']);
    expect((await mark(undefined, KEEP)).marked).toEqual([]);
  });

  test('a damaged result is marked again', async () => {
    const { path, write, mark } = helloDesk();
    write(ABC);
    await mark('class');
    write({ [`reports/.kept/results/${readdirSync(path('reports/.kept/results'))[0]}`]: '{"fin' });
    expect((await mark(undefined, KEEP)).marked).toHaveLength(1);
  });
});

describe('another download', () => {
  test('is refused without --keep if it would drop or replace results, under any name', async () => {
    const { write, mark, report } = helloDesk();
    write(CLASS_AND_LATE);
    await mark('class.zip');
    const table = report('marks.csv');
    write({ 'class.zip': CLASS_AND_LATE['late.zip'] });
    for (const download of ['late.zip', 'class.zip']) {
      await expect(mark(download)).rejects.toThrow(/results of Student A \(1\), Student C \(3\)\./);
    }
    expect(report('marks.csv')).toEqual(table);
  });

  test("is refused even with --keep if it is another assignment's", async () => {
    const { write, mark } = helloDesk();
    write({
      ...CLASS_AND_LATE,
      [`two/${moodle('Student A_8')}`]: '',
      [`two/${moodle('Student C_9')}`]: '',
    });
    await mark('class.zip');
    await expect(mark('two', KEEP)).rejects.toThrow('from another assignment');
  });

  test('with --fresh sets the old record aside, whole, and takes nothing from it', async () => {
    const { path, write, mark } = helloDesk();
    write({ ...ABC, 'two/d.sh': 'bye', 'reports/r.json': '{ "scale": 8 }' });
    await mark('class', { rubric: 'reports/r.json' });
    expect(marksIn((await mark('two', { fresh: true })).rows)).toEqual({ 'd.sh': '25' });
    const files = readdirSync(path('reports'));
    expect(files).toContain('r.json');
    expect(files).not.toContain('a.sh.html');
    const reports = `reports/${files.find((file) => file.startsWith('earlier-'))}`;
    const old = await mark(undefined, { ...KEEP, reports });
    expect([old.marked, marksIn(old.rows)]).toEqual([
      [],
      { 'a.sh': '8', 'b.sh': '2', 'c.sh': '2' },
    ]);
  });
});

test("identical hand-ins are examined once, and neither report names the other's file", async () => {
  const { write, mark, report, examined } = helloDesk();
  write({
    'class/rossi.sh': 'bye',
    'class/verdi.sh': 'bye',
    'class/a/m.sh': 'hi',
    'class/b/m.sh': 'hi',
  });
  await mark('class');
  write({ 'class/neri.sh': 'bye' });
  const { rows } = await mark('class', KEEP);
  expect([examined.toSorted(), rows.map(({ mark }) => mark)]).toEqual([
    ['bye', 'hi'],
    Array(5).fill('25'),
  ]);
  for (const name of ['verdi.sh', 'neri.sh']) {
    expect(`${report(`${name}.txt`)}`.match(/\w+\.sh/g)).toEqual([name, name]);
  }
  expect(`${report('b.txt')}`).toContain('b/m.sh:1');
  await mark('class', { only: ['verdi'] });
  expect(examined).toHaveLength(3);
});

test('a failure of the machine stops the run, and what ran beside it is not kept', async () => {
  const { write, mark } = helloDesk();
  write({ 'class/a.sh': 'hello', 'class/b.sh': 'bye', 'class/c.sh': 'full' });
  const brief = helloBrief();
  let failing;
  const examine = async (prepared, settings) => {
    const file = prepared.program.command.at(-1);
    if (file.endsWith('c.sh')) failing = file;
    // b ends only once c has failed, and c's copy has been cleared away.
    const isOver = () => failing !== undefined && !existsSync(failing);
    if (file.endsWith('b.sh')) await vi.waitUntil(isOver, { timeout: 60_000, interval: 200 });
    return brief.examine(prepared, settings);
  };
  await expect(mark('class', { jobs: 2, brief: { ...brief, examine } })).rejects.toThrow(
    'The disk is full.',
  );
  write({ 'class/c.sh': 'hello c' });
  expect((await mark('class', KEEP)).marked).toEqual(['b.sh', 'c.sh']);
});

test('a second run on one folder is refused, and a killed run blocks none', async () => {
  const { path, write, mark } = helloDesk();
  write({ 'class/a.sh': 'hello', 'late/b.sh': 'bye' });
  const brief = helloBrief();
  const examine = async (prepared, settings) => {
    await expect(mark('late', KEEP)).rejects.toThrow('Another run is marking');
    return brief.examine(prepared, settings);
  };
  expect((await mark('class', { brief: { ...brief, examine } })).passed).toBe(true);
  write({ 'reports/.lock': `${process.ppid}` });
  await expect(mark('late', KEEP)).rejects.toThrow('Another run is marking');
  write({ 'reports/.lock': `${spawnSync(process.execPath, ['-v']).pid}` });
  expect(marksIn((await mark('late', KEEP)).rows)).toEqual({ 'a.sh': '100', 'b.sh': '25' });
  expect(existsSync(path('reports/.lock'))).toBe(false);
});

test('points by hand count only as what they were given for', async () => {
  const { write, mark } = helloDesk();
  write({
    'class/a.sh': 'broken a',
    'class/b.sh': 'bye b',
    'by.csv': 'submission,points\na,60\na,-5\nb,2',
  });
  expect(marksIn((await mark('class', { adjust: 'by.csv' })).rows)).toEqual({
    'a.sh': '55',
    'b.sh': '27',
  });
  write({ 'class/a.sh': 'bye a', 'class/b.sh': 'broken b' });
  const { rows, told } = await mark('class', KEEP);
  expect(marksIn(rows)).toEqual({ 'a.sh': '20', 'b.sh': '' });
  expect(told).toContain('no longer count for a.sh, b.sh.');
  write({ 'by.csv': 'submission,points\na,1\nb,40' });
  expect(marksIn((await mark('class', KEEP)).rows)).toEqual({ 'a.sh': '26', 'b.sh': '40' });
});

test('lapsed points come back neither with a new comment, nor after a run without their file', async () => {
  const { write, mark } = helloDesk();
  const rows = (comment) => ({ 'by.csv': `submission,points,comment\na,60,${comment}` });
  const markAfter = async (options) => (await mark('class', { ...KEEP, ...options })).rows[0].mark;
  write({ 'class/a.sh': 'broken', ...rows('Typo') });
  expect(await markAfter({ adjust: 'by.csv' })).toBe('60');
  write({ 'class/a.sh': 'bye' });
  expect(await markAfter()).toBe('25');
  write(rows('Typo.\na,-1,Late'));
  expect(await markAfter()).toBe('24');
  await markAfter({ adjust: false });
  expect(await markAfter({ adjust: 'by.csv' })).toBe('24');
});

test('points that are first read together with a new hand-in were given for the old one', async () => {
  const { write, mark } = helloDesk();
  write({ 'class/a.sh': 'broken' });
  await mark('class');
  write({ 'class/a.sh': 'bye', 'by.csv': 'submission,points\na,60' });
  expect((await mark('class', { ...KEEP, adjust: 'by.csv' })).rows[0].mark).toBe('25');
});

test('a mark by hand is for one hand-in, under any name, and a new one asks for a new look', async () => {
  const { write, mark, report } = helloDesk();
  const BY_HAND = { 'by.csv': 'submission,points\n1,20\n1,-10%\n2,3' };
  write({
    [`blind/${moodle('Participant_1')}`]: 'broken',
    [`blind/${moodle('Participant_2')}`]: 'bye',
    [`named/${moodle('Student A_1')}`]: 'broken',
    [`late/${moodle('Student A_1', 'notes.txt')}`]: 'Sorry',
    [`late/${moodle('Participant_2')}`]: 'bye again',
    ...BY_HAND,
  });
  await mark('blind', { adjust: 'by.csv' });
  expect(marksIn((await mark('named', KEEP)).rows)['Student A']).toBe('18');
  const { rows, told } = await mark('late', KEEP);
  expect(marksIn(rows)).toEqual({ 'Student A': '', Participant: '28' });
  expect(told).toContain('To look at by hand: Student A (1).');
  expect(told).toContain('now apply to the new hand-in: Participant (2).');
  expect(`${report('index.html')}`).toContain('the mark of an earlier hand-in');
  write({ 'by.csv': 'submission,points' });
  await mark(undefined, KEEP);
  write(BY_HAND);
  expect(marksIn((await mark(undefined, KEEP)).rows)['Student A']).toBe('18');
});

test('a mark that is cut off at either end of the scale is pointed out', async () => {
  const { write, mark, report } = helloDesk();
  write({ ...ABC, 'by.csv': 'submission,points\na,25\na,-10%\nb,75\nc,-30' });
  const { rows, told } = await mark('class', { adjust: 'by.csv' });
  expect(marksIn(rows)).toEqual({ 'a.sh': '90', 'b.sh': '100', 'c.sh': '0' });
  expect(told).toContain('outside 0 to 100, so it was cut off: a.sh, c.sh.');
  expect(`${report('index.html')}`).toMatch(/2 need a look.*to 125\/100.*to -5\/100/s);
  expect(rowsOf(report('by-hand.csv'))[0].scale).toBe('100');
});

test('a class that seems to be of another assignment is told so, and not to upload', async () => {
  const examine = async () => {
    const findings = new Findings();
    findings.cannotJudge(WORDS.en.labels.otherWords);
    return findings;
  };
  const { write, mark } = helloDesk();
  write({
    [`class/${moodle('Student A_1')}`]: 'hello',
    'grades.csv':
      'Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments\nParticipant 1,Student A,Submitted,,30.00,Yes,-,-,',
  });
  const brief = { ...helloBrief(), examine };
  const { told } = await mark('class', { brief, worksheet: 'grades.csv' });
  expect(told).toMatch(/^Marking against "Hello".*Name your assignment with --assignment/s);
  expect(told).not.toContain('worksheet.csv');
});

describe('a name that is typed', () => {
  const students = ['Anna Berg', 'Bob ONeil', 'Chloé Durand', 'Dev Patel'].map((student, at) => ({
    ...{ student, id: `${at + 1}`, layout: 'moodle' },
    name: `${student}_${at + 1}_assignsubmission_file`,
  }));

  test.each(["Bob O'Neil", 'bob o’neil'])('may have signs that a download drops: %s', (typed) => {
    expect(findStudent(students, typed, '--only').id).toBe('2');
  });

  test.each([
    ['Bob', '; did you mean "Bob ONeil"?'],
    ['chloe', '; did you mean "Chloé Durand"?'],
    ['Ana Berg', '; did you mean "Anna Berg"?'],
    ['Eva Late', ''],
    ['Eva Late_5_assignsubmission_file', ''],
    ['5', ''],
  ])('gets a suggestion only if one is near: %s', (typed, hint) => {
    const error = new UsageError(`--only: no submission is "${typed}"${hint}`);
    expect(() => findStudent(students, typed, '--only')).toThrow(error);
  });
});

test.each([
  [
    { only: ['Student Too'] },
    '--only: no submission is "Student Too"; did you mean "Student Two"?',
  ],
  [{ adjust: 'by.csv' }, /line 2: "Student One" could be ".*_1_.*" or/],
  [{ template: false }, /needs java/],
  [{ sandbox: undefined }, /bubblewrap.*--no-sandbox/s],
  [{ worksheet: 'reports/worksheet.csv' }, 'Save yours under another name'],
  [{ fresh: true, keep: true }, 'cannot go with --keep'],
])('a class with %j is refused, and nothing is remembered', async (options, cause) => {
  const { path, write, mark } = helloDesk();
  write({ 'by.csv': 'submission,points\nStudent One,1' });
  for (const student of ['Student One_1', 'Student Two_2', 'Student One_3']) {
    write({
      [`class/${moodle(student, 'A.java')}`]: 'class A { public static void main(String[] a) {} }',
    });
  }
  vi.stubEnv('PATH', path('nothing'));
  await expect(mark('class', options).finally(vi.unstubAllEnvs)).rejects.toThrow(cause);
  expect(existsSync(path('reports'))).toBe(false);
});

test('a submission is confined, with or without a command, unless the teacher says no', async ({
  skip,
}) => {
  await checkSandbox().catch(() => skip('bubblewrap does not work here'));
  const seen = [];
  const brief = {
    ...helloBrief(),
    async examine({ program }) {
      seen.push(Boolean(program.sandbox));
      return new Findings();
    },
  };
  const { write, mark } = desk({ brief });
  write({ 'class/a.js': 'console.log(1)' });
  const template = [process.execPath, '{}'];
  // --no-sandbox is never remembered.
  for (const options of [{}, { sandbox: false }, { template }, { template, sandbox: false }]) {
    await mark('class', options);
  }
  expect(seen).toEqual([true, false, true, false]);
});

test('the assignment is remembered, and only a change to its game has anyone marked again', async () => {
  const { path, write, mark } = desk({ sandbox: false, keep: true });
  write({ 'class/a.txt': '', 'mine.json': '{ "title": "One" }' });
  await mark('class', { assignment: path('mine.json') });
  expect(rememberedAssignment(path('reports'))).toBe(path('mine.json'));
  write({ 'mine.json': '{ "title": "Two", "rubric": { "unjudged": 3 } }' });
  expect(await mark()).toMatchObject({ marked: [], rows: [{ mark: '3' }] });
  expect(readFileSync(path('reports/a.txt.html'), 'utf8')).toContain('Two: a.txt');
  write({ 'mine.json': '{ "words": { "miss": "PLUF" } }' });
  expect((await mark()).marked).toEqual(['a.txt']);
  rmSync(path('mine.json'));
  await expect(mark()).rejects.toThrow(/mine.json" has gone/);
  expect((await mark(undefined, { assignment: 'en' })).marked).toEqual(['a.txt']);
  expect((await mark()).marked).toEqual([]);
});

describe('a folder that version 1.2 wrote', () => {
  const FILES = { rubric: 'rubric.json', adjust: 'adjust.csv' };
  const MARKS = { 'Student A': '28', 'Student B': '29.1', 'Student C': '', 'Student D': '0' };
  function oldDesk() {
    const old = desk({ seconds: undefined, keep: true });
    old.write(unzipSync(readFileSync(new URL('fixtures/class-version-1.zip', import.meta.url))));
    return old;
  }

  test('asks once for its rubric and adjustments, and goes on with the same marks', async () => {
    const { mark } = oldDesk();
    await expect(mark('download.zip')).rejects.toThrow('Give --rubric and --adjust once more');
    await expect(mark(undefined, { rubric: false })).rejects.toThrow('Give --adjust once more');
    const { marked, rows, told } = await mark('download.zip', { ...FILES, seconds: 60 });
    expect([marked, marksIn(rows)]).toEqual([[], MARKS]);
    expect(rows.map(({ seed }) => seed)).toEqual(['7', '7', '7', '8']);
    // It could not be started, and so had no grade then either.
    expect(told).toMatch(/changed:\n {2}Student C \(3\): 0 → no mark$/);
    const again = await mark('late.zip');
    expect([again.marked, marksIn(again.rows)]).toEqual([[], MARKS]);
  });

  test('keeps the results of those whose hand-ins it lacks, and says so', async () => {
    const { mark } = oldDesk();
    await expect(mark(undefined, { ...FILES, only: ['1'] })).rejects.toThrow(
      'no copy of the hand-in of Student A',
    );
    const { rows, told } = await mark(undefined, { ...FILES, seed: 9 });
    expect(marksIn(rows)).toEqual(MARKS);
    expect(told).toContain('These keep their old results');
  });

  test('refuses another class, as any folder does', async () => {
    const { mark } = oldDesk();
    await expect(mark('late.zip', { ...FILES, keep: false })).rejects.toThrow('would drop');
  });
});
