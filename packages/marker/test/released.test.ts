// Teachers' scripts read these names, in this order. Additions go last.

import { REQUIREMENTS } from '@battleship/assignment/requirements';
import { expect, test } from 'vitest';
import { headerOf } from '../src/formats/marks.ts';
import { BRIEFS, FORMATS } from '../src/index.ts';
import { markVariant } from './italian/variant.ts';

const NAMES = `runs prompts board-layout board-symbols list-layout nothing-else placement directions
  ships-to-place side-contact corner-contact illegal-placement bad-placement-input bad-shot-input
  position-message coordinates-message number-message turn-order results computer-line enemy-board
  own-board ships-afloat repeated-shot spia win loss quit save load load-ignores-options board-size
  option-order largest-board size-limit fleet-legal fleet-varies no-repeats no-sweep`.split(/\s+/);

const expectStart = (list, start) => expect(list.slice(0, start.length)).toEqual(start);

test('the requirements of release 1 keep their names and order', () => {
  expectStart(REQUIREMENTS, NAMES);
});

test('the CSV columns of release 1 keep their places', () => {
  const first = ['submission', 'verdict', 'passed', 'failed', 'not-checked', 'seed', 'notes'];
  expectStart(headerOf(BRIEFS.italian), [...first, ...NAMES, 'huge-numbers', 'mark']);
});

test('the JSON fields of release 1 stay', async () => {
  const report = await markVariant([['  const left =', 'return; const left =']]);
  const json = JSON.parse(FORMATS.json.make(report));
  expect(json).toMatchObject({ format: 'battleship-grade', version: 1, passed: false });
  expectStart(Object.keys(json), 'format version command seed passed checks notes'.split(' '));
  const [runs, prompts] = json.checks;
  expectStart(Object.keys(runs), ['requirement', 'title', 'status', 'failures']);
  expect([runs.status, prompts.status]).toEqual(['failed', 'not-checked']);
  expectStart(
    Object.keys(runs.failures[0]),
    'problem options typed expected actual stderr'.split(' '),
  );
});
