import { makeRules, PRESETS } from '@battleship/engine';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { stateSchema } from './protocol.ts';

const state = {
  version: 2,
  you: 1,
  phase: 'play',
  turn: 1,
  winner: null,
  shotsDue: 1,
  rules: makeRules(PRESETS.classic),
  ...{ names: [null, null], present: [true, true], turnSeconds: null, secondsLeft: null },
  ...{ ending: null, rematchStatus: null, room: null, stamp: '' },
};
const join = { type: 'join', player: 2 };

test("a later server's fields and events are passed over, but not a known event that is malformed", () => {
  const later = { ...state, clock: 60, events: [{ type: 'chat', text: 'hi' }, join] };
  expect(v.parse(stateSchema, later)).toEqual(v.parse(stateSchema, { ...state, events: [join] }));
  expect(v.parse(stateSchema, later)).toMatchObject({ ...state, events: [join] });
  expect(
    v.is(stateSchema, { ...state, events: [{ type: 'fire', player: 1, at: '?', result: 'hit' }] }),
  ).toBe(false);
});

test("a server's names hold nothing that a terminal would obey", () => {
  expect(v.is(stateSchema, { ...state, events: [], names: ['Åse', null] })).toBe(true);
  expect(v.is(stateSchema, { ...state, events: [], names: ['\x1b[2J', null] })).toBe(false);
});
