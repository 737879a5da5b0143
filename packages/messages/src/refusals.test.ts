import { expect, test } from 'vitest';
import { LANGUAGES, WORDS } from './languages.ts';
import { describeRefusal } from './refusals.ts';

const details = {
  rows: 3,
  columns: 4,
  limit: 2_000_000,
  at: { row: 1, column: 2 },
  text: '4:',
  count: 2,
  length: 7,
  row: 2,
  expected: 5,
  character: '?',
  position: 3,
  version: 9,
  path: 'rules.rows',
  player: 2,
  shot: 6,
  size: { length: 3, width: 2 },
  needed: 17,
  available: 16,
  due: 4,
  seconds: 8,
  server: 'https://example.org/',
  cause: { code: 'shot-repeated' },
};

test.each(Object.keys(WORDS.en.refusals))(
  '%s is one whole line, different in each language',
  (code) => {
    const phrases = LANGUAGES.map((language) => describeRefusal(language, { code, ...details }));
    expect(new Set(phrases).size).toBe(LANGUAGES.length);
    for (const phrase of phrases) expect(phrase).not.toMatch(/undefined|NaN|\[object|\n|\.$/);
  },
);

test('a refusal with a cause names it', () => {
  expect(describeRefusal('en', { code: 'save-shot', ...details })).toBe(
    'shot 6 in the save is impossible: that cell has already been fired at',
  );
});
