import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as engine from '../src/index.ts';

// The lists are as release 1 had them. Never regenerate them.
const namesIn = (list) =>
  readFileSync(new URL(`fixtures/${list}-1.txt`, import.meta.url), 'utf8')
    .trim()
    .split('\n');

test('every released export is still there', () => {
  expect(Object.keys(engine)).toEqual(expect.arrayContaining(namesIn('exports')));
});

test('every released type is still declared', () => {
  const declared = readFileSync(new URL('../src/index.ts', import.meta.url), 'utf8').split(/\W+/);
  expect(declared).toEqual(expect.arrayContaining(namesIn('types')));
});

test.each(['placement', 'play', 'won'])('%s keeps its released states', (phase) => {
  expect(Object.keys(engine.battleshipMachine.states[phase].states)).toEqual(
    expect.arrayContaining(['playerOne', 'playerTwo']),
  );
});
