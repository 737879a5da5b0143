import { expect, test } from 'vitest';
import { wilsonInterval } from '../statistics.ts';
import { pairsOf } from './contest.ts';
import { standingsOf } from './standings.ts';

const score = (name, wins, shots = []) => ({ name, games: 4, wins, shots, faults: [] });

test('the ranking is by wins, equals share a rank, and the cross table follows its order', () => {
  const matches = [
    [score('a', 1, [40]), score('b', 3, [30, 20])],
    [score('c', 3), score('a', 1, [50])],
    [score('b', 2, [40]), score('c', 2)],
  ];
  const table = standingsOf(['a', 'b', 'c'], matches).map(
    ({ rank, name, share, shots, scores }) => [
      rank,
      name,
      share,
      shots,
      scores.map((each) => each?.wins),
    ],
  );
  expect(table).toEqual([
    [1, 'b', 5 / 8, 30, [undefined, 2, 3]],
    [1, 'c', 5 / 8, null, [2, undefined, 3]],
    [3, 'a', 2 / 8, 45, [1, 1, undefined]],
  ]);
});

// The bounds are the roots p of (wins / games - p)² = 1.96² p (1 - p) / games.
test.each([
  [81, 263],
  [0, 20],
  [20, 20],
  [1, 29],
])("Wilson's interval for %i of %i", (wins, games) => {
  const { low, high } = wilsonInterval(wins, games);
  for (const p of [low, high]) {
    expect((wins / games - p) ** 2).toBeCloseTo((1.96 ** 2 * p * (1 - p)) / games, 5);
  }
  expect([0, low, wins / games, high, 1]).toEqual(
    [0, low, wins / games, high, 1].sort((a, b) => a - b),
  );
  expect(high - low).toBeGreaterThan(0.1);
});

test('everyone meets everyone once, and is first in half of the pairs', () => {
  const pairs = pairsOf([...'abcde']);
  expect(new Set(pairs.map((pair) => pair.toSorted().join(''))).size).toBe(10);
  expect(
    pairs
      .map(([first]) => first)
      .sort()
      .join(''),
  ).toBe('aabbccddee');
});

test('everyone has played before anyone plays a third time', () => {
  const firstTwoRounds = pairsOf([...'abcdefg'])
    .slice(0, 6)
    .flat();
  expect(firstTwoRounds.sort().join('')).toMatch(/^aa?bb?cc?dd?ee?ff?gg?$/);
});

test('a contest that was cut short is ranked by shares, without those who have not played', () => {
  const begun = (name, wins) => ({ ...score(name, wins), games: 1 });
  const matches = [
    [score('a', 3), score('b', 1)],
    [begun('c', 1), begun('b', 0)],
  ];
  expect(standingsOf([...'abcd'], matches)).toMatchObject([
    { name: 'c', wins: 1, games: 1 },
    { name: 'a', wins: 3, games: 4 },
    { name: 'b', wins: 1, games: 5 },
  ]);
});

test("a hunter's range does not narrow as its shots are used again", () => {
  const matches = [...'bcd'].map((name) => [{ ...score('a', 3), isHunter: true }, score(name, 1)]);
  expect(standingsOf([...'abcd'], matches)[0]).toMatchObject({
    games: 12,
    ...wilsonInterval(3, 4),
  });
});
