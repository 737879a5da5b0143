import { describe, expect, test } from 'vitest';
import { makeWorksheet, submissionOf } from '../src/class/worksheet.ts';
import { parseAdjustments, parseWorksheet } from '../src/index.ts';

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
    utf8(`Marks of June,,\n\n${text.replaceAll('\n', ',,\n')},,,\n`),
};

const ADJUSTMENTS = `submission,points,comment
Studente D’Uno,-1.5,"Più chiaro, per favore"
Student Two,+2,
Student Three,,Seen
Student Four,,
`;

const WORKSHEET = `Identifier,"Full name",Grade,"Maximum Grade","Last modified (grade)","Feedback comments"
"Participant 11","Studente D’Uno",,30.00,-,
"Participant 12","Student Two",27.50,30.00,"Monday, 1 June 2026, 9:00 AM","Più che buono"
`;

const filledIn = (bytes) =>
  makeWorksheet(parseWorksheet(bytes), ({ id }) =>
    id === '11' ? { share: 0.99, comment: 'Good' } : undefined,
  );

describe.each(Object.entries({ nothing: utf8, ...SAVED_AGAIN }))('with %s', (_, save) => {
  test('adjustments are read', () => {
    expect(parseAdjustments(save(ADJUSTMENTS))).toMatchObject([
      { name: 'Studente D’Uno', points: -1.5, comment: 'Più chiaro, per favore' },
      { name: 'Student Two', points: 2, comment: '' },
      { name: 'Student Three', points: null, comment: 'Seen' },
    ]);
  });

  test('a worksheet changes only in the grade and comment of one who was marked', () => {
    // Moodle does not read the maximum.
    expect(filledIn(save(WORKSHEET)).replaceAll('"30,00"', '30.00')).toBe(
      `\ufeff${WORKSHEET.replace(',,30.00,-,', ',29.7,30.00,-,Good')}`,
    );
  });
});

test('an Italian worksheet gets a decimal comma, and may have no comments', () => {
  const header = 'Identificativo,Valutazione,"Valutazione massima","Ultima modifica (valutazione)"';
  expect(filledIn(utf8(`${header}\nPartecipante11,,"10,00",-\n`))).toBe(
    `\ufeff${header}\nPartecipante11,"9,9","10,00",-\n`,
  );
});

test.each([
  ['name,mark\na,1', 'must name the columns'],
  ['PK\x03\x04', 'Save it as CSV'],
  ['submission,points\na,two', 'line 2: points must be a number, not "two"'],
  ['submission,points,comment\na,1,5,Good', 'line 2 has too many cells'],
  ['submission,points,comment\na,1,5', 'line 2 has too many cells'],
  ['submission,points,comment\na,1,Good\nb,1,"Fine\nc,2,', 'after line 2, a quote is never closed'],
])('the adjustments %j are refused', (text, cause) => {
  expect(() => parseAdjustments(utf8(text))).toThrow(cause);
});

test.each([
  ['Identifier', 'Kennung', /English or Italian. Set your language in Moodle/],
  ['Maximum Grade', 'Scale', /no column "Maximum grade".*in points/],
  ['Last modified (grade)', 'Other', /no column "Last modified \(grade\)"/],
  ['Participant 12', '12', /line 3: "12" is no Identifier/],
  [',,30.00', ',,', /line 2: "" is no Maximum grade/],
])('a worksheet with %j changed to %j is refused', (from, to, cause) => {
  expect(() => parseWorksheet(utf8(WORKSHEET.replace(from, to)))).toThrow(cause);
});

test("a team is found by its name, and its number is never taken for a participant's", () => {
  const students = [
    { layout: 'moodle', student: 'Team A B', id: '5' },
    { layout: 'moodle', student: 'Team C-Student Six', id: '6' },
  ];
  const find = (id, name, group) => students.indexOf(submissionOf({ id, name, group }, students));
  expect(find('9', 'Student Nine', 'Team: A_B')).toBe(0);
  expect(find('5', 'Student Five', 'Team D')).toBe(-1);
  expect(find('6', 'Student Six', 'Team C')).toBe(1);
});

test.each([
  ['Studente Più', 'PIU\u0300, Studente', true],
  ['Participant', 'Student One', true],
  ['Student One', 'Partecipante', true],
  ['学生', '??', true],
  ['Team A', 'Student One', false],
])(
  "the download's %j and the worksheet's %j with one number are one: %s",
  (student, name, isOne) => {
    const students = [{ layout: 'moodle', student, id: '5' }];
    expect(submissionOf({ id: '5', name, group: '' }, students) !== undefined).toBe(isOne);
  },
);
