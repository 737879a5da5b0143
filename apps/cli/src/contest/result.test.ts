import { standingsOf } from '@battleship/arena';
import { PRESETS } from '@battleship/engine';
import { expect, test } from 'vitest';
import { faultsOf, textOf } from './result.ts';

/** Of one game, which the first has lost with these faults. */
function resultOf(names, faults = []) {
  const match = names.map((name, wins) => ({
    name,
    games: 1,
    wins,
    shots: [],
    faults: wins ? [] : faults,
  }));
  return {
    conditions: { rules: PRESETS.classic, games: 1, seed: 1 },
    entrants: names.map((name) => ({ name, command: name })),
    standings: standingsOf(names, [match]),
  };
}

test('long names are shortened no further than tells them apart', () => {
  const names = ['ada', 'bob'].map((name) => `python3 students/${name}/source/main.py`);
  expect(textOf(resultOf(names)).join('\n')).toMatch(/bob.*ada.*bob.*ada/s);
});

test('columns line up after wide letters and separate accents', () => {
  expect(textOf(resultOf(['Zoe\u0308', '王小明'])).slice(-2)).toEqual([
    '1  王小明  -  1',
    '2  Zoe\u0308     0  -',
  ]);
});

test('a command that ends at once, as a module would, is told why', () => {
  const fault = { code: 'crashed', detail: 'exit status 0', game: 0, loses: 'match' };
  const [{ help }] = faultsOf(resultOf(['node mine.mjs', 'other'], [fault]));
  expect(help[0]).toContain('until its input ends');
});
