import { describe, expect, test } from 'vitest';
import { parseAdjustments } from '../src/class/adjustments.ts';
import { parseWorksheet } from '../src/gradebook/parse.ts';

const utf8 = (text) => Buffer.from(text);
const windows1252 = (text) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1');
const withSemicolons = (text) =>
  text.replace(/"[^"]*"|,|(?<=\d)\.(?=\d)/g, (it) => ({ ',': ';', '.': ',' })[it] ?? it);

/** The ways in which a spreadsheet saves a CSV again. */
const SAVED_AGAIN = {
  'a byte-order mark and CRLF': (text) => utf8(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'semicolons, decimal commas and Windows-1252': (text) => windows1252(withSemicolons(text)),
  'a sep= line': (text) => utf8(`sep=;\n${withSemicolons(text)}`),
  'tabs in UTF-16': (text) =>
    Buffer.from(`\ufeff${withSemicolons(text).replaceAll(';', '\t')}`, 'utf16le'),
  'each line as one cell': (text) =>
    windows1252(text.replace(/.+/g, (line) => `"${line.replaceAll('"', '""')}"`)),
  'a title, empty rows and empty columns': (text) =>
    utf8(`Marks of June 2026,,\n\n${text.replaceAll('\n', ',,\n')},,,\n`),
};

const ADJUSTMENTS = `submission,points,comment
Studente D’Uno,-1.5,"Più chiaro, per favore"
Student Two,+2,
Student Three,,Seen
Student Four,,
Student Five,-12.5%,Late
`;

const MOODLE = `Identifier,"Full name",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 11","Studente D’Uno","No submission",,30.00,Yes,-,-,
"Participant 12","Student Two",Submitted,27.50,30.00,No,"Monday, 1 June 2026, 8:00 AM","Monday, 1 June 2026, 9:00 AM","Più che buono"
`;

const CANVAS = `Student,ID,Section,"Battleship (7)"
"    Points Possible",,,30.00
"D’Uno, Studente",11,A,27.50
`;

describe.each(Object.entries({ nothing: utf8, ...SAVED_AGAIN }))('with %s', (_, save) => {
  test('adjustments are read', () => {
    expect(parseAdjustments(save(ADJUSTMENTS))).toMatchObject([
      { name: 'Studente D’Uno', points: -1.5, comment: 'Più chiaro, per favore' },
      { name: 'Student Two', points: 2, comment: '' },
      { name: 'Student Three', points: null, comment: 'Seen' },
      { name: 'Student Five', points: null, percent: -12.5, comment: 'Late' },
    ]);
  });

  test("Moodle's worksheet is read", () => {
    expect(parseWorksheet(save(MOODLE))).toMatchObject({
      maximum: 30,
      rows: [
        { id: '11', name: 'Studente D’Uno', grade: undefined, comment: '', isLocked: false },
        { id: '12', name: 'Student Two', grade: 27.5, comment: 'Più che buono', isLocked: true },
      ],
    });
  });

  test("Canvas's gradebook is read", () => {
    expect(parseWorksheet(save(CANVAS))).toMatchObject({
      maximum: 30,
      rows: [{ id: '11', name: 'D’Uno, Studente', grade: 27.5 }],
    });
  });
});

test.each([
  'submission,points,Comments',
  'Submissions, Points ,COMMENT:',
  'consegna,punti,Commenti',
  'innlevering,poeng,kommentar',
  'submission,points,Feedback',
])('the headings %s are understood', (header) => {
  expect(parseAdjustments(utf8(`${header}\na,1,Good`))).toEqual([
    { name: 'a', line: 2, points: 1, comment: 'Good' },
  ]);
});

test.each([
  'submission,why,points,comment\na,Private,1,',
  'submission,verdict,notes,points\na,fail,Private,1',
  'submission,points,Remarks\na,1,',
])('other columns of %j are passed over', (text) => {
  expect(parseAdjustments(utf8(text))).toEqual([{ name: 'a', line: 2, points: 1, comment: '' }]);
});

test.each([
  ['name,mark\na,1', 'must name the columns'],
  ['PK\x03\x04', 'Save it as CSV'],
  ['submission,points\na,two', /line 2: points must be a number.* not "two"/],
  ['submission,points\na,-110%', 'a share from -100% to +100%'],
  ['submission,points,Remarks\na,1,Good', 'If students should read "Remarks", rename it'],
  ['submission,points,comment,Comments\na,1,,Good', 'both "comment" and "Comments"'],
  ['submission,points\na,1,Good', 'line 2 has too many cells'],
  ['submission,points,comment\na,1,5,Good', 'line 2 has too many cells'],
  ['submission,points,comment\na,1,5', 'line 2 has too many cells'],
  ['submission,points,comment\na,-12,5%', 'line 2 has too many cells'],
  ['submission,points,comment\na,1,Good\nb,1,"Fine\nc,2,', 'after line 2, a quote is never closed'],
])('the adjustments %j are refused', (text, cause) => {
  expect(() => parseAdjustments(utf8(text))).toThrow(cause);
});

test.each([
  [/Participant 1\d/g, 'Someone', /neither Moodle's grading worksheet nor Canvas's/],
  [/30\.00/g, 'Poor or good', /graded in points/],
  ['Participant 12', '12', /line 3: "12" does not fit the column "Identifier"/],
  ['27.50,30.00', '27.50,20.00', /line 3: "20.00" does not fit the column "Maximum Grade"/],
  ['27.50', 'absent', /line 3: "absent" does not fit the column "Grade"/],
  [/,(?="Maximum|30\.00)/g, ',,', /"Grade" is not where Moodle put it/],
  ['Participant 12', 'Participant 11', /Student Two \(11\) has two rows/],
  [/(?<=-,-,)\n|"Più che buono"\n/g, '-\n', /either "Last modified \(grade\)" or "Feedback/],
])('a worksheet with %s changed to %j is refused', (from, to, cause) => {
  expect(() => parseWorksheet(utf8(MOODLE.replace(from, to)))).toThrow(cause);
});
