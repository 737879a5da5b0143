import { expect, test } from 'vitest';
import { examinationOf, settingsOf } from '../src/examine.ts';
import { Findings } from '../src/findings.ts';
import { standingOf } from '../src/formats/summary.ts';
import { BRIEFS, FORMATS, parseRubric } from '../src/index.ts';
import { makeReport } from '../src/report.ts';

const ALL = Object.keys(BRIEFS.italian.weights);
const FAILURE = { problem: 'Wrong.', options: [], typed: [], expected: '', actual: '', stderr: '' };

/** Every requirement passes, but those that fail or do not apply. */
function reportOf({ failed = [], exempt = [], unseen, points = [], language = 'en', ...rubric }) {
  const findings = new Findings();
  for (const name of ALL) findings.pass(name);
  for (const name of failed) findings.fail(name, FAILURE);
  findings.exempt(...exempt);
  if (unseen) findings.cannotJudge('It cannot be read.', ...unseen);
  findings.transcripts.push({ title: 'The game', text: 'Player <1>\n' });
  return makeReport(
    examinationOf([], findings, settingsOf({ language })),
    parseRubric(JSON.stringify({ scale: 30, ...rubric }), BRIEFS.italian),
    points.map((it) => ({
      points: null,
      comment: 'By hand',
      ...(it?.percent ? it : { points: it }),
    })),
  );
}

const SLIP = ['nothing-else'];

test.each([
  [{}, 30, 'pass', 'Passed.'],
  [{ failed: SLIP }, 29.7, 'fail', '1 requirement to fix.'],
  [{ failed: SLIP, language: 'it' }, 29.7, 'fail', '1 requisito da sistemare.'],
  [{ failed: SLIP, pass: 18, language: 'nb' }, 29.7, 'pass', 'Bestått.'],
  [{ failed: SLIP, pass: 29.7 }, 29.7, 'pass', 'Passed.'],
  [{ failed: SLIP, pass: 30 }, 29.7, 'fail', 'Not passed: the pass mark is 30.'],
  [{ failed: SLIP, pass: 30, round: 1 }, 30, 'pass', 'Passed.'],
  [{ failed: SLIP, round: 0.5 }, 29.5, 'fail', '1 requirement to fix.'],
  [{ failed: ['load'], round: 1 }, 29, 'fail', '1 requirement to fix.'],
  [
    { failed: ['runs'], pass: 18, fatal: ['runs'] },
    28.2,
    'fail',
    'Not passed: a compulsory requirement failed (runs).',
  ],
  [{ round: 4 }, 30, 'pass', 'Passed.'],
  [{ points: [-10, -2.5], pass: 18 }, 17.5, 'fail', 'Not passed: the pass mark is 18.'],
  [{ points: [-12.5], pass: 18, round: 1 }, 18, 'pass', 'Passed.'],
  [{ points: [5] }, 30, 'pass', 'Passed.'],
  [{ points: [-50], pass: 18 }, 0, 'fail', 'Not passed: the pass mark is 18.'],
  [{ failed: ['load'], exempt: ['load'], fatal: ['load'] }, 30, 'pass', 'Passed.'],
  [{ exempt: ALL, pass: 0 }, null, 'by-hand', 'To be marked by hand.'],
  [{ exempt: ALL, points: [null] }, null, 'by-hand', 'To be marked by hand.'],
  [{ exempt: ALL, points: [24] }, 24, 'by-hand', 'Marked by hand.'],
  [{ exempt: ALL, points: [24], pass: 18 }, 24, 'pass', 'Passed.'],
  [{ unseen: [] }, null, 'by-hand', 'To be marked by hand.'],
  [{ unseen: ['load'], pass: 0 }, null, 'by-hand', 'To be marked by hand.'],
  [{ unseen: [], failed: ['runs'], fatal: ['runs'] }, null, 'by-hand', 'To be marked by hand.'],
  [{ unseen: ['load'], waive: ['load'] }, 30, 'pass', 'Passed.'],
  [{ unseen: ['load'], points: [20, -2] }, 18, 'by-hand', 'Marked by hand.'],
  [{ unseen: [], points: [0] }, 0, 'by-hand', 'Marked by hand.'],
  [{ unseen: [], points: [-2, { percent: -10 }] }, null, 'by-hand', 'To be marked by hand.'],
  [{ unseen: [], unjudged: 0, pass: 18 }, 0, 'fail', 'The program could not be judged.'],
  [{ unseen: [], unjudged: 5, points: [20], pass: 18 }, 20, 'pass', 'Passed.'],
  [{ unjudged: 0 }, 30, 'pass', 'Passed.'],
  [{ points: [{ percent: -10 }, -10] }, 18, 'pass', 'Passed.'],
  [{ points: [5, { percent: -10 }] }, 27, 'pass', 'Passed.'],
])('case %# gets its mark and verdict', (given, mark, verdict, standing) => {
  const report = reportOf(given);
  expect(report).toMatchObject({ mark, verdict, passed: verdict === 'pass' });
  expect(standingOf(report)).toBe(standing);
});

test.each(['text', 'html'])('in %s, what is fatal comes first, then what costs most', (format) => {
  const report = reportOf({ failed: ['prompts', 'load', 'spia'], fatal: ['spia'], points: [-1.5] });
  const text = FORMATS[format].make(report);
  expect(text).toMatch(/−1\.5: By hand.*spia shows.*-l resumes.*Prompts with.*Player (<|&#60;)1/s);
});

test('a part that could not be judged blames the student for nothing, and the rest still shows', () => {
  const { checks, notes } = reportOf({ failed: ['load', 'spia'], unseen: ['load', 'save'] });
  const unmet = checks.filter(({ status }) => status !== 'passed');
  expect(unmet.map((it) => [it.requirement, it.status, it.failures.length])).toEqual([
    ['spia', 'failed', 1],
    ['save', 'not-checked', 0],
    ['load', 'not-checked', 0],
  ]);
  expect(notes).toEqual(['It cannot be read.']);
});

test('no report can be made of what the machine did', () => {
  const findings = new Findings();
  findings.cannotJudge('It does not compile.');
  findings.blameMachine('The disk is full.');
  expect(() => examinationOf([], findings, settingsOf({}))).toThrow('The disk is full.');
});
