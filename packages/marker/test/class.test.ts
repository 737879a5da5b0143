import { readdirSync, rmSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { Conversation } from '../src/conversation.ts';
import { Findings } from '../src/findings.ts';
import { parseAdjustments, parseRubric, parseWorksheet, usesSandbox } from '../src/index.ts';
import { desk, rowsOf, zipOf } from './download.ts';

const TITLES = { runs: 'Runs', greets: 'Says <hello>' };

/** A brief that takes one run, since a class knows nothing of what is checked. */
const HELLO = {
  name: 'hello',
  title: 'Hello',
  weights: { runs: 1, greets: 3 },
  titles: { en: TITLES, it: TITLES, nb: TITLES },
  isWanted: async () => true,
  async examine({ pipes }, folder) {
    const findings = new Findings();
    const conversation = new Conversation(120);
    await conversation.start(pipes, [], folder);
    await conversation.until(() => false);
    const { stdout, stderr } = conversation;
    findings.pass('runs');
    const failure = { problem: 'No.', options: [], typed: [], expected: 'hello', stderr };
    if (stdout === 'hello\n') findings.pass('greets');
    else if (stdout === 'hei\n') findings.exempt('runs', 'greets');
    else findings.fail('greets', { ...failure, actual: stdout });
    return findings;
  },
};

const [RIGHT, WRONG] = ['echo hello', 'echo bye'];
const moodle = (student, file = 'main.sh') => `${student}_assignsubmission_file/${file}`;
const helloDesk = () => desk({ brief: HELLO, template: ['sh', '{*.sh}'], unpack: true });
const marksIn = (rows) =>
  Object.fromEntries(rows.map((row) => [row.student || row.submission, row.mark]));
/** Each row is a number, a name and a team. */
const worksheetOf = (...rows) =>
  parseWorksheet(
    Buffer.from(`Identifier,Full name,Group,Grade,Maximum grade,Last modified (grade)
${rows.map((row) => `Participant ${row},,100,-`).join('\n')}`),
  );
const gradesIn = (report) => rowsOf(report('worksheet.csv')).map(({ Grade }) => Grade);

describe.skipIf(process.platform === 'win32')('a class', () => {
  test('with --keep has only the new and the changed marked, with the same seed and language', async () => {
    const { write, mark } = helloDesk();
    write({ 'class/a.sh': RIGHT, 'class/b.sh': WRONG, 'class/c.sh': WRONG });
    const first = await mark('class', { language: 'it' });
    write({ 'class/a.sh': RIGHT, 'class/b.sh': RIGHT, 'class/d.sh': RIGHT });
    const { marked, rows, told } = await mark('class', { keep: true });
    expect(marked).toEqual(['b.sh', 'd.sh']);
    expect(marksIn(rows)).toEqual({ 'a.sh': '100', 'b.sh': '100', 'c.sh': '25', 'd.sh': '100' });
    expect(new Set(rows.map(({ seed }) => seed))).toEqual(new Set([first.rows[0].seed]));
    expect(told).toContain('3 su 4');

    const rubric = parseRubric('{ "scale": 8, "pass": 2 }', HELLO);
    const again = await mark('class', { keep: true, rubric, template: undefined });
    expect(again).toMatchObject({ marked: [], passed: true });
    expect(marksIn(again.rows)['c.sh']).toBe('2');
  });

  test.each([
    [{ only: ['B', 'c.sh'], seed: 2 }, ['b.sh', 'c.sh']],
    [{ keep: true, seed: 1, seconds: 60 }, []],
    [{ keep: true, seed: 2 }, ['a.sh', 'b.sh', 'c.sh']],
    [{ keep: true, language: 'nb' }, ['a.sh', 'b.sh', 'c.sh']],
    [{ keep: true, template: ['sh', '{}'] }, ['a.sh', 'b.sh', 'c.sh']],
    [{}, ['a.sh', 'b.sh', 'c.sh']],
  ])('run again with %j has %j marked', async (options, expected) => {
    const { write, mark } = helloDesk();
    write({ 'class/a.sh': RIGHT, 'class/b.sh': RIGHT, 'class/c.sh': RIGHT });
    await mark('class', { seed: 1 });
    const { marked, rows } = await mark('class', options);
    expect([marked, rows.length]).toEqual([expected, 3]);
  });

  const CLASS_AND_LATE = {
    'class.zip': zipOf({ [moodle('Student A_1')]: WRONG, [moodle('Student C_3')]: WRONG }),
    'late.zip': zipOf({
      [moodle('Student B_2')]: RIGHT,
      'Student C_3_assignsubmission_file_x.sh': RIGHT,
    }),
  };

  test('with --keep is joined by a late download, also in the worksheet', async () => {
    const { write, mark, report } = helloDesk();
    write(CLASS_AND_LATE);
    await mark('class.zip');
    const worksheet = worksheetOf('1,Student A,', '2,Student B,', '3,Student C,');
    const { rows, passed } = await mark('late.zip', { keep: true, worksheet });
    expect(marksIn(rows)).toEqual({ 'Student A': '25', 'Student B': '100', 'Student C': '100' });
    expect([rows.length, passed]).toEqual([3, false]);
    expect(rowsOf(report('marks.csv'))).toEqual(rows);
    expect(`${report('index.html')}`).toContain('Student A (1)');
    expect(gradesIn(report)).toEqual(['25', '100', '100']);
  });

  test('comes back with no marking after a late download was marked without --keep', async () => {
    const { write, mark, report } = helloDesk();
    write(CLASS_AND_LATE);
    await mark('class.zip');
    const { rows, passed, told } = await mark('late.zip');
    expect([rows.length, passed, rowsOf(report('marks.csv'))]).toEqual([2, true, rows]);
    expect(told).toContain('left out of the new tables: 1.');
    const again = await mark('class.zip', { keep: true });
    expect([again.marked, again.rows.map(({ id }) => id)]).toEqual([[], ['1', '2', '3']]);
  });

  test('takes nothing from the class that was marked before it, not even with --keep later', async () => {
    const { write, mark, report } = helloDesk();
    write({ 'one/a.sh': RIGHT, 'two/b.sh': WRONG, 'three/c.sh': WRONG });
    await mark('one');
    for (const keep of [false, true]) {
      await mark('two', { keep });
      expect(marksIn(rowsOf(report('marks.csv')))).toEqual({ 'b.sh': '25' });
    }
    const { rows } = await mark('three', { brief: { ...HELLO, name: 'other' } });
    expect(marksIn(rows)).toEqual({ 'c.sh': '25' });
  });

  test("gives Moodle no mark of another assignment's, even with --keep", async () => {
    const { write, mark, report } = helloDesk();
    write({
      [`one/${moodle('Team A_7')}`]: RIGHT,
      [`one/${moodle('Student One_1')}`]: RIGHT,
      [`two/${moodle('Team B_8')}`]: WRONG,
      [`two/${moodle('Default group')}`]: RIGHT,
      'two/Default group_assignsubmission_onlinetext/onlinetext.html': '',
    });
    await mark('one');
    const worksheet = worksheetOf(
      '1,Student Two,',
      '2,P,Team A',
      '3,Q,Team B',
      '4,R,Default group',
    );
    await mark('two', { keep: true, worksheet });
    expect(gradesIn(report)).toEqual(['', '', '25', '100']);
    expect(Object.keys(unzipSync(report('feedback.zip'))).join()).toMatch(/^Q_3_[^,]*,R_4_[^,]*$/);
  });

  test('keeps its seed after one student was marked with another', async () => {
    const { write, mark } = helloDesk();
    write({ 'class/a.sh': RIGHT });
    await mark('class', { seed: 1 });
    await mark('class', { only: ['a.sh'], seed: 2 });
    write({ 'class/b.sh': RIGHT });
    const { rows } = await mark('class', { keep: true });
    expect(rows.map(({ seed }) => seed)).toEqual(['2', '1']);
  });

  test('gives no mark to one that cannot be started, with or without a command', async () => {
    const { write, mark, report } = helloDesk();
    write({ 'class/a.txt': 'Sorry' });
    await mark('class', { format: 'text' });
    expect(`${report('a.txt.txt')}`).toMatch(/No file matches.*BY HAND: 0 passed, 0 failed/s);
    const { rows } = await mark('class', { template: undefined, format: 'junit' });
    expect(rows).toMatchObject([{ verdict: 'by-hand', failed: '0', mark: '' }]);
    expect(`${report('a.txt.xml')}`).toContain('failures="0" errors="1"');
  });

  test('marked anew loses what was taken out of its folder, and a damaged result is marked again', async () => {
    const { path, write, mark, report } = helloDesk();
    write({ 'class/a.sh': RIGHT, 'class/b.sh': RIGHT });
    await mark('class');
    rmSync(path('class/b.sh'));
    await mark('class');
    expect(marksIn(rowsOf(report('marks.csv')))).toEqual({ 'a.sh': '100' });
    for (const file of readdirSync(path('reports/.kept')).filter((it) => it.endsWith('.json'))) {
      write({ [`reports/.kept/${file}`]: '{"vers' });
    }
    expect((await mark('class', { keep: true })).marked).toEqual(['a.sh']);
    const other = mark('class', { keep: true, brief: { ...HELLO, name: 'other' } });
    await expect(other).rejects.toThrow('holds results for --brief hello');
  });

  test('from Moodle goes back as a worksheet and a feedback zip', async () => {
    const { folder, write, mark, report } = helloDesk();
    write({
      [`class/${moodle('Studente Più_1')}`]: RIGHT,
      'class/Studente Più_1_assignsubmission_onlinetext/onlinetext.html': 'Ecco',
      [`class/${moodle('Student Two_2')}`]: 'echo "$0 $PWD/save" >&2',
      [`class/${moodle('Student Three_3', 'notes.txt')}`]: '',
      [`class/${moodle('Student Four_4')}`]: 'echo hei',
      [`class/${moodle('Student Five_5', 'notes.txt')}`]: '',
      [`class/${moodle('Student Seven_7')}`]: RIGHT,
    });
    const names = ['Studente Più', 'Student_Two', 'Three', 'Four', 'Five', 'Student Six'];
    const worksheet = parseWorksheet(
      Buffer.from(
        `Identifier,Full name,Grade,Maximum grade,Last modified (grade),Feedback comments\n${names
          .map((name, index) => `Participant ${index + 1},${name},,30.00,-,Old`)
          .join('\n')}`,
      ),
    );
    const adjustments = parseAdjustments(
      Buffer.from('submission,points,comment\nstudent  two,10,a <b>;=1\n5,50,\n'),
    );
    const { told, rows } = await mark('class', { worksheet, adjustments });

    const filled = rowsOf(report('worksheet.csv'));
    expect(filled.map((row) => [row.Grade, row['Feedback comments']])).toEqual([
      ['30', 'Mark: 100/100. Passed.'],
      [
        '10.5',
        'Mark: 35/100. 1 requirement to fix.<br>What to fix first:<br>• Says &#60;hello&#62;<br>From your teacher: +10: a &#60;b&#62;;&#61;1',
      ],
      ['', 'To be marked by hand.<br>No file matches *.sh.'],
      ['', 'To be marked by hand.'],
      ['15', expect.stringMatching(/^Mark: 50\/100. Marked by hand./)],
      ['', 'Old'],
    ]);
    expect(rows.find(({ id }) => id === '4')).toMatchObject({ verdict: 'by-hand', mark: '' });
    expect(told).toContain('by hand: Student Four (4), Student Three (3).');
    expect(told).toContain('not in the worksheet: Student Seven (7).');
    expect(told).toContain('not in the download: Student Six (6).');

    const feedback = unzipSync(report('feedback.zip'));
    expect(Object.keys(feedback)).toEqual(
      ['Studente Più_1', 'Student Two_2', 'Three_3', 'Four_4', 'Five_5'].map(
        (prefix) => `${prefix}_assignsubmission_file_/report.html`,
      ),
    );
    const page = strFromU8(Object.values(feedback)[1]);
    expect(page).toMatch(/Student Two.*35\/100.*main\.sh .*save/s);
    expect(page).not.toMatch(new RegExp(`${folder}|battleship-|Più|Three|Seven`));
    expect((await mark('class', { keep: true })).told).toMatch(
      /worksheet.csv is from an earlier run/,
    );
  });

  test('has numbers as numbers in marks.xlsx, and names as text', async () => {
    const { write, mark, report } = helloDesk();
    write({ 'class/=1+1 <&.sh': WRONG, 'class/index/a.sh': RIGHT });
    await mark('class', { rubric: parseRubric('{ "scale": 30 }', HELLO) });
    const files = unzipSync(report('marks.xlsx'));
    const sheet = strFromU8(files['xl/worksheets/sheet1.xml']);
    expect(sheet).toContain('<c r="J2"><v>7.5</v></c>');
    expect(sheet).not.toContain('<f>');
    expect(strFromU8(files['xl/sharedStrings.xml'])).toContain('>=1+1 &lt;&amp;.sh<');
    expect(`${report('index.html')}`).toContain('href="./index~2.html"');
  });

  test.each([
    [
      { only: ['Student Too'] },
      '--only: no submission is "Student Too"; did you mean "Student Two"?',
    ],
    [
      { adjustments: [{ name: 'Student One', line: 2 }] },
      /line 2: "Student One" could be ".*_1_.*" or/,
    ],
    [{ template: undefined }, /"Student One_1.*" needs javac/],
    [{ sandbox: true }, 'The sandbox needs bubblewrap'],
  ])('with %j is refused before any is marked', async (options, cause) => {
    const { path, write, mark } = helloDesk();
    for (const student of ['Student One_1', 'Student Two_2', 'Student One_3']) {
      write({
        [`class/${moodle(student, 'A.java')}`]:
          'class A { public static void main(String[] a) {} }',
      });
    }
    vi.stubEnv('PATH', path('nothing'));
    await expect(mark('class', options).finally(vi.unstubAllEnvs)).rejects.toThrow(cause);
    expect(readdirSync(path('reports'))).toEqual([]);
  });

  test('says so when marks given by hand are left out, and never writes over them', async () => {
    const { path, write, mark } = helloDesk();
    write({ 'class/a.sh': RIGHT, 'class/adjust.csv': '' });
    const first = await mark('class', { adjustments: [], ownFiles: [path('class/adjust.csv')] });
    expect(first.marked).toEqual(['a.sh']);
    expect((await mark('class', { keep: true })).told).toContain('The last run had --adjust.');
    const ownFiles = [path('reports/marks.csv')];
    await expect(mark('class', { ownFiles })).rejects.toThrow('under another name');
  });

  test('is confined unless there is a command or the teacher says no', async ({ skip }) => {
    skip(!(await usesSandbox({ language: 'en', tell() {} })), 'bubblewrap does not work here');
    const { path, write, mark } = desk({ brief: HELLO });
    const peek = `console.log(require('fs').readFileSync(${JSON.stringify(path('key'))}, 'utf8'))`;
    write({ key: 'hello', 'class/peek.js': peek });
    const template = [process.execPath, '{}'];
    const greets = [];
    for (const options of [{}, { sandbox: false }, { template }, { template, sandbox: true }]) {
      greets.push((await mark('class', options)).rows[0].greets);
    }
    expect(greets).toEqual(['failed', 'passed', 'passed', 'failed']);
  });

  test('without bubblewrap is marked after one warning', async () => {
    const { path, write, mark } = desk({ brief: HELLO });
    write({ 'class/a.txt': '', 'class/b.txt': '' });
    vi.stubEnv('PATH', path('nothing'));
    const { told, rows } = await mark('class').finally(vi.unstubAllEnvs);
    expect([told.match(/Warning: The sandbox needs/g).length, rows.length]).toEqual([1, 2]);
  });
});
