import { makeCsv } from '@battleship/csv';
import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { isoTimeOf } from '../src/gradebook/dates.ts';
import { parseWorksheet } from '../src/gradebook/parse.ts';
import { checkWorksheet, fillGradebook, handInsOf } from '../src/gradebook/upload.ts';
import { writtenIn } from '../src/gradebook/written.ts';
import { makeReport } from '../src/report.ts';

/** A submission that earned `mark` of 100, or could not be judged. */
function marked(student, id, mark, { layout = 'moodle', adjustments = [], pass } = {}) {
  const outcome =
    mark === null
      ? { kind: 'unjudged', requirements: ['a', 'b'], reasons: ['It does not compile:\nx < y;'] }
      : { kind: 'judged' };
  const checks = [
    { requirement: 'a', title: 'Starts', status: 'passed', failures: [] },
    { requirement: 'b', title: 'Sinks', status: mark < 100 ? 'failed' : 'passed', failures: [] },
  ];
  const weights = { a: mark ?? 1, b: 100 - mark };
  const rubric = { scale: 100, weights, waive: [], fatal: [], round: 0.01, pass };
  const examination = { checks, outcome, notes: [], language: 'en', started: true };
  const report = makeReport(examination, rubric, adjustments);
  return { name: student, student, id, layout, report, page: () => Buffer.from(student) };
}

const fileOf = (rows) =>
  Buffer.from(makeCsv(rows.map((row) => row.map((verbatim) => ({ verbatim })))));
const sheetOf = (rows, column) => parseWorksheet(fileOf(rows), column);

function fill(rows, students, written, column) {
  const upload = fillGradebook(sheetOf(rows, column), students, written, 'en');
  const zip = upload.files['feedback.zip'];
  return {
    // The record keeps it as JSON.
    written: JSON.parse(JSON.stringify(upload.written)),
    rows: parse(upload.files['worksheet.csv'], { bom: true }),
    pages: zip && Object.keys(unzipSync(zip)),
    told: upload.notices.join('\n'),
  };
}

const NORWEGIAN = [
  ...['Identifikator', 'Fullt navn', 'E-postadresse', 'Status', 'Karakter', 'Maksimal karakter'],
  ...['Karakter kan endres', 'Sist endret (innlevering)', 'Sist endret (karakter)', 'Kommentar '],
];
const WHEN = 'mandag, 2. mars 2026, 14:05';

function participant(id, name, { grade = '', comment = '', graded = '-', ...rest } = {}) {
  const { status = 'Levert', canChange = 'Ja' } = rest;
  const who = [`Deltaker${id}`, name, `s${id}@example.com`, status];
  return [...who, grade, '30,00', canChange, WHEN, graded, comment];
}

/** The row that Moodle gives out after it has taken this one: it shows decimals and drops tags. */
function afterUpload(row, edit = {}) {
  const comment = row[9]
    .replaceAll('<br>', '')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  const grade = row[4] && Number(row[4]).toFixed(2).replace('.', ',');
  const { added = '', ...rest } = edit;
  return participant(1, row[1], { grade, comment: comment + added, graded: WHEN, ...rest });
}

describe('a term in Moodle', () => {
  const anna = (mark, options) => [marked('Anna Berg', '1', mark, options)];
  const first = (mark) => fill([NORWEGIAN, participant(1, 'Anna Berg')], anna(mark));
  const next = (last, students, edit) =>
    fill([NORWEGIAN, afterUpload(last.rows[1], edit)], students, last.written);

  test('the upload has the exact header, and only the rows of those who were marked', () => {
    const { rows, told, pages } = fill(
      [NORWEGIAN, participant(1, 'Anna Berg'), participant(2, 'Per Dahl', { comment: 'Sick' })],
      [...anna(78), marked('Ola Nes', '3', 50)],
    );
    expect(rows[0]).toEqual(NORWEGIAN);
    expect(rows.slice(1).map((row) => row.slice(0, 5))).toEqual([
      ['Deltaker1', 'Anna Berg', 's1@example.com', 'Levert', '23.4'],
    ]);
    expect(pages).toEqual(['Anna Berg_1_assignsubmission_file_/report.html']);
    expect(told).toContain('not in the worksheet: Ola Nes (3).');
    expect(told).toContain('without a hand-in: Per Dahl (2).');
    expect(told).toMatch(/Upload worksheet.csv first.* updated 1 grade\..*feedback.zip/);
  });

  test("every number in the comment is on the gradebook's scale", () => {
    const students = anna(78, { pass: 80, adjustments: [{ points: -10, comment: 'Late' }] });
    const [, row] = fill([NORWEGIAN, participant(1, 'Anna Berg')], students).rows;
    expect(row[4]).toBe('20.4');
    expect(row[9]).toMatch(/^Mark: 20.4\/30\. [^<]* 24\b.*• Sinks.*−3: Late$/);
  });

  test('the time of grading goes back in a form that Moodle reads, and no later than it was', () => {
    const { rows } = fill([NORWEGIAN, participant(1, 'Anna Berg', { graded: WHEN })], anna(78));
    expect(rows[1][8]).toBe('2026-03-02 14:05');
  });

  test("students' text is no formula for a spreadsheet, and no escape for Moodle", () => {
    const students = anna(78, { adjustments: [{ points: null, comment: 'a; -1 \\' }] });
    const row = participant(1, 'Anna Berg').with(2, '=say("a\\"b")');
    const [, written] = fill([NORWEGIAN, row], students).rows;
    expect([written[2], written[8]]).toEqual([`'=say("a"b")`, '-']);
    expect(written[9]).toMatch(/a; &#45;1 &#92;$/);
  });

  test('a time that is in doubt stays, and the teacher is told', () => {
    const graded = '02/03/2026 14:05';
    const { rows, told } = fill([NORWEGIAN, participant(1, 'Anna Berg', { graded })], anna(78));
    expect(rows[1][8]).toBe(graded);
    expect(told).toMatch(/Moodle may skip .*Anna Berg/);
  });

  test.each([78, null])('a mark of %s that has arrived is not sent again', (mark) => {
    const { rows, told } = next(first(mark), anna(mark));
    expect(rows).toHaveLength(1);
    expect(told).toBe('There are no grades or comments to change in Moodle.');
  });

  test('our own grade and comment are replaced, and what the teacher added stays', () => {
    const [, row] = next(first(78), anna(100), { added: ' Neat <code>' }).rows;
    expect([row[4], row[9]]).toEqual(['30', 'Mark: 30/30. Passed. <br>Neat &#60;code&#62;']);
  });

  test('a new comment goes up beside an unchanged grade', () => {
    const students = anna(78, { adjustments: [{ points: null, comment: 'Seen' }] });
    const { rows, told } = next(first(78), students);
    expect(rows[1][9]).toMatch(/Seen$/);
    expect(told).toContain('No grade changes, only comments. Upload worksheet.csv first');
  });

  test('a grade raised by hand is left out, with its page', () => {
    const { rows, told, pages } = next(first(78), anna(90), { grade: '28,00' });
    expect([rows.length, pages]).toEqual([1, []]);
    expect(told).toMatch(/a person gave .*: Anna Berg \(1\) has 28 there and 27 here\./);
  });

  test('so is one that was set back by hand to an earlier one of ours', () => {
    const second = next(first(50), anna(100));
    expect(next(second, anna(100), { grade: '15,00' }).told).toContain('a person gave');
  });

  test('but an upload that was never made is made again', () => {
    const one = first(50);
    const { written } = next(one, anna(100));
    expect(next({ ...one, written }, anna(100)).rows[1][4]).toBe('30');
  });

  test('a grade that is overridden in the gradebook is left out', () => {
    const { rows, told } = next(first(78), anna(90), { canChange: 'Nei' });
    expect(rows).toHaveLength(1);
    expect(told).toMatch(/locked or overridden .*Anna Berg/);
  });

  test('a gradebook that shows no decimals still knows our grade', () => {
    const { rows, written } = first(78);
    const shown = afterUpload(rows[1], { grade: '23' }).with(5, '30');
    expect(fill([NORWEGIAN, shown], anna(100), written).rows[1][4]).toBe('30');
  });

  test('a submission for marking by hand gets a comment and no grade', () => {
    const [, row] = first(null).rows;
    expect(row[4]).toBe('');
    expect(row[9]).toContain('It does not compile: <br>x &#60; y;');
  });

  test('and the teacher is told if it has a grade from an earlier hand-in', () => {
    const { rows, told } = next(first(78), anna(null));
    expect(rows).toHaveLength(1);
    expect(told).toMatch(/keep their earlier grade.*Anna Berg/);
  });

  test('a download that has been used before may be stale, and the teacher is told', () => {
    const one = first(78);
    const again = fill([NORWEGIAN, participant(1, 'Anna Berg')], anna(90), one.written);
    expect(again.told).toContain('download it again');
    expect(one.told + next(one, anna(90)).told).not.toContain('download it again');
  });

  test("release 3's upload tells its own grades from those that it passed on", () => {
    const ours = participant(1, 'Anna Berg', {
      grade: '23,4',
      comment: 'Mark: 78/100. 1 requirement to fix.<br>• &#34;Sinks&#34;',
    });
    const passedOn = participant(2, 'Per Dahl', { grade: '12,00', comment: 'Oral exam' });
    const written = writtenIn(fileOf([NORWEGIAN, ours, passedOn]));
    const students = [...anna(100), marked('Per Dahl', '2', 100)];
    const { rows } = fill(
      [NORWEGIAN, afterUpload(ours.with(4, '23.4')), passedOn],
      students,
      written,
    );
    expect(rows.slice(1).map((row) => [row[1], row[9]])).toEqual([
      ['Anna Berg', 'Mark: 30/30. Passed.'],
    ]);
  });
});

describe('a Moodle worksheet', () => {
  const tail = ['', '30.00', 'Yes', WHEN, '-', ''];
  const headerFor = (row) => row.map((_, at) => `Heading ${'abcdefghijklmnopqrstuvwxyz'[at]}`);
  const worksheetOf = (rows) => sheetOf([headerFor(rows[0]), ...rows]);
  /** By participant, the name of the submission that counts. */
  const matchesOf = (rows, students) => {
    const submissions = students.map(([student, id]) => ({ student, id, layout: 'moodle' }));
    const matches = worksheetOf(rows.map((row) => [...row, ...tail])).match(submissions);
    return Object.fromEntries([...matches].map(([{ id }, { student }]) => [id, student]));
  };

  test('is read with every optional column', () => {
    const rowOf = (id, status) => [
      ...[`Participant ${id}`, `Student ${id}`, '2026', '7', status, WHEN, WHEN, ''],
      ...['Lab - Team 3 Monday', 'A Tutor', '12.50', '30.00', 'In review', 'Yes', WHEN],
      ...['42', '-', 'Good', 'An outcome'],
    ];
    const worksheet = worksheetOf([
      rowOf(1, 'Submitted - 2 days 7 hours late - Graded'),
      rowOf(2, `Submitted - Extension granted until: ${WHEN}`),
    ]);
    expect(worksheet).toMatchObject({
      maximum: 30,
      rows: [{ name: 'Student 1', grade: 12.5, comment: 'Good' }, {}],
    });
    const team = { student: 'Lab - Team 3 Monday', id: '9', layout: 'moodle' };
    expect(worksheet.rows.map((row) => worksheet.handInOf(row, team))).toEqual([
      { time: WHEN, lateness: '2 days 7 hours late' },
      { time: WHEN },
    ]);
    expect(handInsOf(worksheet, [team]).get(team).time).toBe(WHEN);
  });

  test("finds a team by its name, and never takes its number for a participant's", () => {
    const rows = [
      ['Participant 1', 'Ugo Rossi', 'Submitted', 'Team D'],
      ['Participant 2', 'Eva Neri', 'Submitted', 'Rossi & Co.'],
      ['Participant 3', 'Ida Gatti', 'Submitted', "L'équipe_2"],
      ['Participant 4', 'Leo Conti', 'Submitted', 'Default group'],
      ['Participant 5', 'Ada Bruno', 'Submitted', 'A/B'],
      ['Participant 6', 'Pia Costa', 'Submitted', 'AB'],
    ];
    const teams = [
      ['Rossi amp; Co.', '1'],
      ['Léquipe 2', '2'],
      ['Default group', ''],
      ['AB', '5'],
    ];
    const expected = { 2: 'Rossi amp; Co.', 3: 'Léquipe 2', 4: 'Default group' };
    expect(matchesOf(rows, teams)).toEqual(expected);
    const blind = rows.map((row) => row.toSpliced(1, 1));
    expect(matchesOf(blind, teams)).toEqual(expected);
  });

  test("never takes the marker's column for the group's", () => {
    const rows = [
      ['Participant 1', 'Ugo Rossi', 'Submitted', 'Eva Neri'],
      ['Participant 2', 'Eva Neri', 'Submitted', 'Eva Neri'],
    ];
    expect(matchesOf(rows, [['Eva Neri', '2']])).toEqual({ 2: 'Eva Neri' });
  });

  test.each([
    ['Niccolò DAmico', ["Niccolò D'Amico"], true],
    ['Team C-Student Six', ['Student Six'], true],
    ['Studente Più', ['PIU\u0300, Studente'], true],
    ['学生 一', ['??'], true],
    ['Teilnehmer', ['Student One'], true],
    ['Partecipante', [], true],
    ['Student One', [], true],
    ['Team A', ['Student One'], false],
  ])("takes the download's %j for the row %j with its number: %s", (student, name, isOne) => {
    const matches = matchesOf([['Participant 5', ...name, 'Submitted']], [[student, '5']]);
    expect(matches).toEqual(isOne ? { 5: student } : {});
  });

  test("sends a team's page under the team's number", () => {
    const rows = [
      ['Participant 7', 'Ugo Rossi', 'Submitted', 'Team A', ...tail],
      ['Participant 8', 'Eva Neri', 'Submitted', 'Team A', ...tail],
      ['Participant 9', 'Leo Conti', 'Submitted', 'Default group', ...tail],
    ];
    const teams = [marked('Team A', '2', 50), marked('Default group', '', 100)];
    const upload = fill([headerFor(rows[0]), ...rows], teams);
    expect(upload.rows.slice(1).map((row) => row[4])).toEqual(['15', '15', '30']);
    expect(upload.pages).toEqual(['Team A_2_assignsubmission_file_/report.html']);
    expect(upload.told).toMatch(/no feedback file .*: Default group\./);
  });

  test.each([
    [marked('Anna Berg', '1', 50, { layout: 'canvas' }), 'needs a download from Moodle'],
    [marked('Anna Berg', '2', 50), 'from the same assignment'],
  ])('of another class is refused: %#', (student, cause) => {
    const worksheet = sheetOf([NORWEGIAN, participant(1, 'Anna Berg')]);
    expect(() => checkWorksheet(worksheet, [student])).toThrow(cause);
  });
});

test.each([
  ['Monday, 2 March 2026, 2:05 PM', '2026-03-02 14:05'],
  ['Monday, March 2, 2026, 12:05 AM', '2026-03-02 00:05'],
  ['lunedì, 2 marzo 2026, 14:05', '2026-03-02 14:05'],
  ['mandag 2. mars 2026 kl. 14.05', '2026-03-02 14:05'],
  ['понедельник, 2 марта 2026, 14:05', '2026-03-02 14:05'],
  ['astelehena, 2026(e)ko martxoaren 2(e)an, 14:05(e)tan', '2026-03-02 14:05'],
  ['2026年 03月 2日(月曜日) 14:05', '2026-03-02 14:05'],
  ['월요일, 2 3월 2026, 2:05 PM', '2026-03-02 14:05'],
  ['poniedziałek, 2 listopada 2026, 14:05', '2026-11-02 14:05'],
  ['petak, 2. listopada 2026., 14:05', '2026-10-02 14:05'],
  ['31.12.2026 14:05:59', '2026-12-31 14:05'],
  ['2 listopada 2026, 14:05', undefined],
  ['02/03/2026 14:05', undefined],
  ['2 มีนาคม 2569, 14:05', undefined],
])('the time %s is %s', (cell, iso) => {
  expect(isoTimeOf(cell)).toBe(iso);
});

describe("Canvas's gradebook", () => {
  const who = (name, id) => [name, id, id && `sis${id}`, id && 'A'];
  const header = ['Student', 'ID', 'SIS Login ID', 'Section'];
  const GRADEBOOK = [
    [...header, 'Notes', 'Quiz (5)', 'Ships (v2) (7)', 'Final Score (2026)'],
    [...who('', ''), '', '', 'Manual Posting', ''],
    [...who('    Points Possible', ''), '', '10.00', '30.00', '(read only)'],
    [...who('Berg, Anna', '11'), 'Private', '9.00', '', '90.00'],
    [...who('Dahl, Per', '12'), '', '', '28.00', ''],
    [...who('Nes, Ola', '13'), '', '', 'EX', ''],
    [...who('Vik, Liv', '14'), '', '', '', ''],
    [...who('Moe, Kai', '15'), '', '', 'N/A', ''],
  ];
  const students = (mark) =>
    Object.entries({ 11: mark, 12: 50, 13: 50, 14: null, 15: 50 }).map(([id, it]) =>
      marked('name', id, it, { layout: 'canvas' }),
    );

  test.each(['ships (v2)', 'Ships (v2) (7)', '7'])(
    'gets back the column %j alone, and only the rows that change',
    (column) => {
      const { rows, pages, told } = fill(GRADEBOOK, students(78), undefined, column);
      expect(rows).toEqual([
        [...header, 'Ships (v2) (7)'],
        ['Points Possible', '', '', '', '30'],
        [...who('Berg, Anna', '11'), '23.4'],
      ]);
      expect(pages).toBeUndefined();
      expect(told).toContain('Dahl, Per (12) has 28 there and 15 here, Nes, Ola (13) has EX there');
    },
  );

  test('has our own grade replaced', () => {
    const { written } = fill(GRADEBOOK, students(78), undefined, '7');
    const later = GRADEBOOK.with(3, GRADEBOOK[3].with(6, '23.40'));
    expect(fill(later, students(78), written, '7').rows).toHaveLength(2);
    expect(fill(later, students(90), written, '7').rows[2].at(-1)).toBe('27');
  });

  test.each([
    [
      undefined,
      'several assignments. Give one of these with --column: "Quiz (5)", "Ships (v2) (7)"',
    ],
    ['Exam', 'no assignment is called "Exam"'],
  ])('is refused with the column %s', (column, cause) => {
    expect(() => sheetOf(GRADEBOOK, column)).toThrow(cause);
  });

  test('is refused without points', () => {
    expect(() => sheetOf(GRADEBOOK.toSpliced(2, 1), '7')).toThrow('has no "Points Possible"');
  });
});
