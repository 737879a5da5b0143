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
};
const join = { type: 'join', player: 2 };

test("a later server's fields and events are passed over, but not a known event that is malformed", () => {
  const later = { ...state, clock: 60, events: [{ type: 'chat', text: 'hi' }, join] };
  expect(v.parse(stateSchema, later)).toEqual({ ...state, events: [join] });
  expect(
    v.is(stateSchema, { ...state, events: [{ type: 'fire', player: 1, at: '?', result: 'hit' }] }),
  ).toBe(false);
});
