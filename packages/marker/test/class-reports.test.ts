import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { madeUpClass } from '../scripts/made-up.ts';
import { helloDesk, marksIn, moodle, rowsOf } from './download.ts';

const KEEP = { keep: true };
const CLASS = {
  [`class/${moodle('Studente Più_1')}`]: 'hello',
  'class/Studente Più_1_assignsubmission_onlinetext/onlinetext.html': 'Ecco',
  [`class/${moodle('Student Two_2')}`]: 'bye',
  [`class/${moodle('Student Two_2', 'helper.py')}`]: 'print("<b>")',
  [`class/${moodle('Student Three_3', 'notes.txt')}`]: '',
  [`class/${moodle('Student Four_4')}`]: 'broken',
  'grades.csv': `Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments
${['Studente Più', 'Student Two', 'Student Three', 'Student Four']
  .map((name, index) => {
    const status = `Submitted for grading${index === 1 ? ' - 2 hours late' : ''}`;
    return `Participant ${index + 1},${name},${status},,30.00,Yes,"Monday, 1 June 2026, 9:0${index} AM",-,`;
  })
  .join('\n')}`,
};
const gradesIn = (report) =>
  Object.fromEntries(
    rowsOf(report('worksheet.csv')).map((row) => [row.Identifier.at(-1), row.Grade]),
  );

test('what could not be judged has no mark anywhere, and counts towards neither passes nor the mean', async () => {
  const { write, mark, report } = helloDesk();
  write(CLASS);
  const { rows, told, passed } = await mark('class', { worksheet: 'grades.csv', format: 'junit' });
  expect(rows.map(({ id, verdict, mark }) => `${id} ${verdict} ${mark}`)).toEqual([
    '4 by-hand ',
    '3 by-hand ',
    '2 fail 25',
    '1 pass 100',
  ]);
  expect([passed, rowsOf(report('marks.csv'))]).toEqual([false, rows]);
  expect(Object.entries(gradesIn(report)).filter(([, grade]) => grade)).toEqual([
    ['1', '30'],
    ['2', '7.5'],
  ]);
  expect(told).toContain('1 of 2 passed. By hand: 2.');
  expect(`${report('index.html')}`).toMatch(
    /1 of 2 passed.*Mean mark: 62.5\/100.*2 need a look.*Student Four.*It never greets.*Student Three.*No file matches.*Studente Più/s,
  );
  expect(`${report('Student Four_4_assignsubmission_file.xml')}`).toContain(
    'failures="0" errors="1"',
  );

  write({ 'r.json': '{ "unjudged": 0, "pass": 50 }' });
  expect((await mark('class', { ...KEEP, rubric: 'r.json' })).told).toContain('1 of 4 passed.');
  expect(gradesIn(report)).toMatchObject({ 3: '0', 4: '0' });
  expect(`${report('Student Four_4_assignsubmission_file.xml')}`).toContain('"mark" value="0"');
});

test("the teacher's page has the sources, times and history, and the student's has none of them", async () => {
  const { folder, write, mark, report } = helloDesk();
  write({ ...CLASS, 'by.csv': 'submission,points,comment\nstudent  two,-10%,Late' });
  await mark('class', { worksheet: 'grades.csv' });
  await mark(undefined, { ...KEEP, adjust: 'by.csv' });
  expect(`${report('teacher/Student Two_2_assignsubmission_file.html')}`).toMatch(
    /9:01 AM.*2 hours late.*--play 2.*<b>25<\/b>.*<b>22.5<\/b> \(adjustments\).*helper\.py.*print\(&#34;&#60;b&#62;/s,
  );
  const pages = Object.values(unzipSync(report('feedback.zip'))).map((page) => strFromU8(page));
  const page = pages.find((it) => it.includes('Student Two'));
  expect(page).toMatch(/22.5\/100.*−10%: Late.*main\.sh/s);
  expect(page).not.toMatch(new RegExp(`${folder}|battleship-|Più|Three`));
  expect(pages.join()).not.toMatch(/helper\.py|History|--play/);
  const { told } = await mark(undefined, { ...KEEP, worksheet: false });
  expect(told).toMatch(/worksheet.csv is from an earlier run/);
});

test('the rows to fill in carry the adjustments in force, and are never written over once edited', async () => {
  const { write, mark, report } = helloDesk();
  write({
    ...CLASS,
    'class/=x.sh': 'bye x',
    'by.csv': 'submission,points,comment\n1,-10%,"Late, again"\n=x,-1.5,',
  });
  await mark('class', { adjust: 'by.csv' });
  const blank = `${report('by-hand.csv')}`;
  expect(rowsOf(blank)[0]).toMatchObject({
    student: 'Student Four',
    points: '',
    why: 'It never greets. Oops',
  });
  const filled = blank.replace(/(Four_4_assignsubmission_file"?),/, '$1,70');
  write({ 'reports/by-hand.csv': filled });
  expect((await mark(undefined, KEEP)).told).toContain('has been edited, but is not in use');
  const { told } = await mark(undefined, { ...KEEP, adjust: 'reports/by-hand.csv' });
  expect(told).toMatch(/changed:\n {2}Student Four \(4\): no mark → 70 \(adjustments\)$/);
  expect(`${report('by-hand.csv')}`).toBe(filled);
});

test("the teacher's files among the hand-ins are no submissions", async () => {
  const { write, mark } = helloDesk();
  write({ 'class/a.sh': 'hello', 'class/by.csv': 'submission,points' });
  await mark('class', { adjust: 'class/by.csv', reports: 'class/out' });
  expect(marksIn((await mark('class', { reports: 'class/out' })).rows)).toEqual({ 'a.sh': '100' });
});

test('a table that Excel holds open loses nothing, and nothing old is offered for upload', async () => {
  const { write, mark, report } = helloDesk();
  write(CLASS);
  await mark('class', { worksheet: 'grades.csv' });
  write({ [`class/${moodle('Student Two_2')}`]: 'hello again' });
  const rename = fs.renameSync;
  const asOnWindows = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (/(marks.xlsx|worksheet.csv)$/.test(to)) throw Object.assign(new Error(), { code: 'EPERM' });
    rename(from, to);
  });
  syncBuiltinESMExports();
  const closeExcel = () => {
    asOnWindows.mockRestore();
    syncBuiltinESMExports();
  };
  const told = [];
  const run = mark('class', { ...KEEP, tell: (line) => told.push(line) });
  await expect(run.finally(closeExcel)).rejects.toThrow(
    /Could not replace .*worksheet.csv, .*marks.xlsx. If Excel/,
  );
  expect(told.join()).not.toMatch(/upload/i);
  expect(marksIn(rowsOf(report('marks.csv')))['Student Two']).toBe('100');
  expect((await mark(undefined, KEEP)).marked).toEqual([]);
  expect(gradesIn(report)[2]).toBe('30');
});

test('marks.xlsx has numbers as numbers and names as text, and no report takes the place of the index', async () => {
  const { write, mark, report } = helloDesk();
  write({ 'class/=1+1 <&.sh': 'bye', 'class/index/a.sh': 'hello', 'r.json': '{ "scale": 30 }' });
  await mark('class', { rubric: 'r.json' });
  const files = unzipSync(report('marks.xlsx'));
  const sheet = strFromU8(files['xl/worksheets/sheet1.xml']);
  expect(sheet).toContain('<c r="J2"><v>7.5</v></c>');
  expect(sheet).not.toContain('<f>');
  expect(strFromU8(files['xl/sharedStrings.xml'])).toContain('>=1+1 &lt;&amp;.sh<');
  expect(`${report('index.html')}`).toMatch(/href="\.\/index~\w+\.html"/);
});

test('the teacher is told on each run whose code is mostly shared with the class', async () => {
  const { write, mark, report } = helloDesk();
  for (const [seed, name] of ['neri', 'rossi', 'verdi'].entries()) {
    write({
      [`class/${name}/hello.sh`]: 'hello',
      [`class/${name}/Source.java`]: madeUpClass(9, 30),
      [`class/${name}/Mine.java`]: madeUpClass(seed, 10),
    });
  }
  expect((await mark('class')).told).toContain('may hide copies: 3.');
  expect((await mark(undefined, KEEP)).told).toContain('may hide copies: 3.');
  expect(`${report('index.html')}`).toMatch(/Mostly shared code.*neri · rossi · verdi/s);
});

test('identical hand-ins are pointed out to the teacher alone, and are compared once', async () => {
  const { write, mark, report } = helloDesk();
  write({ 'class/rossi.sh': 'bye', 'class/verdi.sh': 'bye', 'class/neri.sh': 'hello' });
  expect((await mark('class')).told).toContain('much alike: 1.');
  expect(rowsOf(report('similar.csv'))).toEqual([
    { first: 'rossi.sh', second: 'verdi.sh', similarity: '1' },
  ]);
  write({ 'reports/similar/1.html': 'as it was' });
  await mark(undefined, KEEP);
  expect(`${report('similar/1.html')}`).toBe('as it was');
  const links = ['index', 'teacher/verdi.sh', 'teacher/neri.sh', 'verdi.sh'].map((page) =>
    `${report(`${page}.html`)}`.includes('similar/1.html'),
  );
  expect(links).toEqual([true, true, false, false]);
  write({ 'class/verdi.sh': 'hello verdi' });
  await mark('class', KEEP);
  expect(() => report('similar/1.html')).toThrow('ENOENT');
});
