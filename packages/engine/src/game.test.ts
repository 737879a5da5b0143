import { expect, test } from 'vitest';
import {
  endingOf,
  makeSave,
  newGame,
  PRESETS,
  packFleet,
  play,
  Random,
  setupOf,
  unwrap,
} from './index.ts';

const rules = PRESETS.classic;

test.each([
  ['italian', { rules, computer: { level: 'easy' } }],
  ['slagskip', { rules }],
  ['slagskip', { rules: PRESETS.slagskip, computer: { level: 'easy' } }],
])('a setup that names no dialogue gets one that can play it: %s', (dialogue, setup) => {
  expect(setupOf(unwrap(newGame({ ...setup, seed: 1 }))).dialogue).toBe(dialogue);
});

test('a game that is called off ends as withdrawn, and has no save', () => {
  const withdraw = { type: 'resign', player: 1, reason: 'withdrawn' };
  const placing = unwrap(newGame({ rules, seed: 1 }));
  expect(endingOf(unwrap(play(placing, withdraw)))).toBe('withdrawn');

  const ships = unwrap(packFleet(rules, { random: new Random(1) }));
  const fleets = [1, 2].map((player) => ({ type: 'fleet', player, ships }));
  const playing = unwrap(play(placing, ...fleets));
  expect(makeSave(unwrap(play(playing, withdraw))).refusal).toEqual({ code: 'save-before-play' });
  expect(endingOf(unwrap(play(playing, { type: 'resign', player: 1 })))).toBe('resigned');
});
