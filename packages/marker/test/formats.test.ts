import { makeCsv } from '@battleship/csv';
import { expect, test } from 'vitest';
import { examinationOf, settingsOf } from '../src/examine.ts';
import { Findings } from '../src/findings.ts';
import { makeClassPage } from '../src/formats/class-page.ts';
import { cellsOf, headerOf } from '../src/formats/marks.ts';
import { makeTeacherPage } from '../src/formats/teacher-page.ts';
import { BRIEFS, FORMATS, parseRubric } from '../src/index.ts';
import { makeReport } from '../src/report.ts';

const makeCsvRow = (name, report) =>
  makeCsv([cellsOf({ name, student: '', id: '' }, report, BRIEFS.italian)]);

const HOSTILE = '</failure>]]>&"\x00\x1b[2J\x9b\u202e\ud800\uffff';

function reportOf(actual, command = ['game'], options = {}, expected = '  ab\n01..') {
  const findings = new Findings();
  findings.pass('runs');
  findings.fail('board-layout', {
    problem: 'The board is laid out wrongly.',
    options: ['-r', '5'],
    typed: ['', 'due parole'],
    expected,
    actual,
    stderr: actual,
  });
  const settings = settingsOf({ seed: 7, ...options });
  return makeReport(examinationOf(command, findings, settings), settings.rubric);
}

test('the text shows the typed lines, and both outputs with white space visible', () => {
  const text = FORMATS.text.make(reportOf('\t\u00a0ab \r\r\n01..\n'));
  expect(text).toContain(`
  The board is laid out wrongly.
  Options: -r 5
  Typed:
    ⏎ due·parole⏎
  Expected │ Actual
  ··ab     ≠ \\t\\u{a0}ab·\\r
  01..     │ 01..
`);
  expect(text).toMatch(/\nFAIL: 1 passed, 1 failed, 38 not checked\n$/);
});

test('failures come first, and one extra line is one difference', () => {
  const text = FORMATS.text.make(reportOf('Benvenuto\n  ab\n01..\n'));
  expect(text).toMatch(/^Command: game\nSeed: 7\nMark: 6\/100\n\nboard-layout: /);
  expect(text.match(/.*≠.*/g)).toEqual(['           ≠ Benvenuto']);
});

test('a missing prompt is one difference, whatever came before it', () => {
  const text = FORMATS.text.make(reportOf('  ab\n01..\n', ['game'], {}, '…\ngioca> '));
  expect(text).toContain('  …        │ ··ab\n           │ 01..\n  gioca>·  ≠\n');
});

test('the command is written so that a shell would run it again', () => {
  const text = FORMATS.text.make(reportOf('', ['java', '-jar', "D'Amico Niccolò.jar"]));
  expect(text).toMatch(/^Command: java -jar 'D'\\''Amico Niccolò.jar'\n/);
});

test('in Italian the words and the decimal sign change, and the names stay', () => {
  const rubric = parseRubric('{ "scale": 30 }', BRIEFS.italian);
  const text = FORMATS.text.make(reportOf('', ['game'], { language: 'it', rubric }));
  expect(text).toMatch(
    /^Voto: 1,8\/30\n\nboard-layout: I campi .*Atteso +│ Ottenuto.*\nNON SUPERATO: /ms,
  );
});

test('a waived failure costs neither marks nor the verdict', () => {
  const rubric = parseRubric(
    '{ "scale": 30, "weights": { "runs": 91 }, "waive": ["board-layout"] }',
    BRIEFS.italian,
  );
  const report = reportOf('', ['game'], { rubric });
  expect(report).toMatchObject({ passed: true, mark: 15, scale: 30 });
  expect(FORMATS.text.make(report)).toMatch(/^waived +board-layout/m);
  expect(FORMATS.junit.make(report)).toContain('failures="0" errors="0" skipped="39"');
  expect(makeCsvRow('a', report)).toMatch(/^a,pass,1,0,38,7,,passed,not-checked,failed,/);
});

test.each([
  ['{ "weights": { "promts": 1 } }', 'unknown requirement "promts"; did you mean "prompts"?'],
  ['{ "scala": 30 }', 'unknown field "scala"; did you mean "scale"?'],
  ['{ "scale": 30, "pass": 60 }', 'the rubric sets "pass" to 60'],
  ['[]', 'must be an object'],
  ['{ scale: 30 }', 'not valid JSON'],
])('the rubric %s is refused', (text, cause) => {
  expect(() => parseRubric(text, BRIEFS.italian)).toThrow(cause);
});

test("the teacher's pages link each report, count the faults, and take no markup from students", () => {
  const pagesOf = (text) => {
    const report = { ...reportOf(text, [text]), notes: [text] };
    const lapsed = [{ points: 1, comment: text }];
    const pages = { teachersPage: `teacher/${text}.html`, studentsPage: `${text}.html` };
    const row = { label: text, ...pages, report, lapsed, time: text, lateness: text };
    const pairs = [{ first: text, second: text, similarity: 1, file: 'similar/1.html' }];
    const past = { arrivals: [{ download: text, time: 0 }], history: [] };
    const sources = [{ path: text, text }];
    return (
      makeClassPage({ rows: [row, row], pairs, mostlyCommon: [text], files: [] }, settingsOf({})) +
      makeTeacherPage({ ...row, ...past, pairs, sources, reports: text, name: text })
    );
  };
  const markup = (page) => page.replace(/&#\d+;/g, '').replace(/[^<>&"]/g, '');
  expect(markup(pagesOf('"><script>&'))).toBe(markup(pagesOf('plain')));
  expect(pagesOf('javascript:a#b')).toContain('href="./javascript%3Aa%23b.html"');
  expect(pagesOf('a')).toMatch(/>2<\/td><td><code class="tag">board-layout</);
});

test("a student's page takes no markup from the program or the name, and needs no other file", () => {
  const markup = (page) => page.replace(/&#\d+;/g, '').replace(/[^<>&"]/g, '');
  const page = FORMATS.html.make({ ...reportOf(HOSTILE), notes: [HOSTILE] }, HOSTILE);
  expect(markup(page)).toBe(markup(FORMATS.html.make({ ...reportOf('x'), notes: ['x'] }, 'x')));
  expect(page).not.toMatch(/src=|href=|<script|url\(/);
});

test.each(Object.keys(FORMATS))('a %s report holds no control character of the program', (name) => {
  const text = FORMATS[name].make(reportOf(HOSTILE, [`${HOSTILE}\n`]));
  expect(text.replaceAll('\n', '')).not.toMatch(/\p{C}/u);
});

test('JSON gives back the report exactly', () => {
  const report = reportOf(HOSTILE);
  const parsed = JSON.parse(FORMATS.json.make(report));
  expect(parsed).toEqual({ format: 'battleship-grade', version: 1, ...report });
});

test("JUnit has a case for each requirement, and the program's text makes no markup", () => {
  const xml = FORMATS.junit.make(reportOf(HOSTILE, [HOSTILE]));
  const markup = (text) => text.replace(/&#\d+;/g, '').replace(/[^<>&"]/g, '');
  expect(markup(xml)).toBe(markup(FORMATS.junit.make(reportOf('plain'))));
  expect(xml).toContain('tests="40" failures="1" errors="0" skipped="38"');
  const count = (tag) => xml.split(`<${tag} `).length - 1;
  expect(['testcase', 'failure', 'skipped'].map(count)).toEqual([40, 1, 38]);
});

test.each([
  ['rossi', 'rossi'],
  ['De Luca, "Nicolò"', '"De Luca, ""Nicolò"""'],
  ['=1+1', `"'=1+1"`],
  ['-2', `"'-2"`],
  [' @SUM(A1)', `"' @SUM(A1)"`],
  ['a;=1+1', `"a;'=1+1"`],
  ['two\nlines\x1b', '"two\\nlines\\u{1b}"'],
])('the name %j stays text in the CSV', (name, cell) => {
  const row = makeCsvRow(name, reportOf(''));
  expect(row.slice(0, cell.length + 1)).toBe(`${cell},`);
  const rest = row.slice(cell.length);
  expect(rest).toMatch(/^,fail,1,1,38,7,,passed,not-checked,failed,/);
  expect(rest.split(',')).toHaveLength(headerOf(BRIEFS.italian).length);
});
