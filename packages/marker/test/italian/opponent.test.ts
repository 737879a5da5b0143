import { BUILT_IN } from '@battleship/assignment';
import { expect, test } from 'vitest';
import { shipAt } from '../../src/briefs/italian/model/ships.ts';
import { computerOf } from '../../src/index.ts';
import { FAULTS } from './faults.ts';
import { inProcess } from './variant.ts';

const AIM = 'near.length > 0 ? pick(near) : pick(open)';
const SHIPS = [shipAt(5, 1, 'a', 'H'), shipAt(3, 4, 'c', 'V'), shipAt(2, 10, 'i', 'H')];
const LAYOUT = { rows: 10, columns: 10, ships: SHIPS };
const SETTINGS = { seed: 1, seconds: 0.1, language: 'en' };

const withVariant = (edits, work, seed = 1) =>
  computerOf({ pipes: inProcess(edits, seed) }, BUILT_IN.it, SETTINGS).then(work);
const shotsOf = (edits) => withVariant(edits, (computer) => computer.shotsAt(LAYOUT));

test.each([
  ['as the brief has it', []],
  ['that reads only small letters', [FAULTS.directions[2].slice(1)]],
  ['that reads -n as count:size', [FAULTS['ships-to-place'][0].slice(1)]],
])('a program %s fires until the fleet is sunk', async (_, edits) => {
  const { shots, problem } = await shotsOf(edits);
  expect(problem).toBeUndefined();
  expect(shots).toEqual(expect.arrayContaining(SHIPS.flat()));
  expect(SHIPS.flat()).toContainEqual(shots.at(-1));
});

test('a computer that needs the very last cell gets all its hundred shots', async () => {
  const everyCell = Array.from({ length: 100 }, (_, at) => ({
    row: Math.floor(at / 10),
    column: at % 10,
  }));
  expect(await shotsOf([[AIM, 'open[0]']])).toEqual({ shots: everyCell });
});

test.each([
  ['repeats itself', 'cells[0]', 99, /ended after 99 of its shots/],
  ['crashes', 'user.shots.length < 5 ? open[0] : null.cell', 5, /status 1/],
])('a computer that %s has its shots, and a reason', async (_, aim, count, reason) => {
  const { shots, problem } = await shotsOf([[AIM, aim]]);
  expect([shots.length, problem]).toEqual([count, expect.stringMatching(reason)]);
});

test('a computer that peeks is found out, and an honest one is not accused', async () => {
  const peeks = (computer) => computer.peeks();
  const peeking = [AIM, 'pick(open.filter((cell) => shipAt(user, cell)))'];
  expect(await withVariant([peeking], peeks)).toMatch(/look at the user's ships/);
  expect(await withVariant([], peeks)).toBeUndefined();
});

test('so is one that peeks before one searching shot in ten, whatever its luck', async () => {
  const peek = 'pick(io.random() < 0.1 ? open.filter((cell) => shipAt(user, cell)) : open)';
  const light = ['pick(near) : pick(open)', `pick(near) : ${peek}`];
  for (let seed = 1; seed <= 3; seed++) {
    expect(await withVariant([light], (computer) => computer.peeks(), seed)).toMatch(/look at/);
  }
});

test('a program that never prompts has no computer', async () => {
  const silent = ['  const left =', 'return; const left ='];
  expect(await withVariant([silent], async (computer) => computer)).toBeUndefined();
});
