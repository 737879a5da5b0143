import { expect, test } from 'vitest';
import { Findings } from '../src/findings.ts';
import { FORMATS, makeCsvHeader, makeCsvRow } from '../src/index.ts';

const HOSTILE = '</failure>]]>&"\x00\x1b[2J\x9b\u202e\ud800\uffff';

function reportOf(actual, command = ['game']) {
  const findings = new Findings();
  findings.pass('runs');
  findings.fail('board-layout', {
    problem: 'The board is laid out wrongly.',
    options: ['-r', '5'],
    typed: ['', 'due parole'],
    expected: '  ab\n01..',
    actual,
    stderr: actual,
  });
  return { command, seed: 7, passed: false, checks: findings.checks(), notes: [] };
}

test('the text shows the typed lines, and both outputs with white space visible', () => {
  const text = FORMATS.text.make(reportOf('\t\u00a0ab \r\n01..\n'));
  expect(text).toContain(`
  The board is laid out wrongly.
  Options: -r 5
  Typed:
    ⏎ due·parole⏎
  Expected │ Actual
  ··ab     ≠ \\t\\u{a0}ab·\\r
  01..     │ 01..
`);
  expect(text).toMatch(/\nFAIL: 1 passed, 1 failed, 37 not checked\n$/);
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
  expect(xml).toContain('tests="39" failures="1" errors="0" skipped="37"');
  const count = (tag) => xml.split(`<${tag} `).length - 1;
  expect(['testcase', 'failure', 'skipped'].map(count)).toEqual([39, 1, 37]);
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
  const row = makeCsvRow({ name, path: '', report: reportOf('') });
  expect(row.slice(0, cell.length + 1)).toBe(`${cell},`);
  const rest = row.slice(cell.length);
  expect(rest).toMatch(/^,fail,1,1,37,7,,passed,not-checked,failed,/);
  expect(rest.split(',')).toHaveLength(makeCsvHeader().split(',').length);
});
