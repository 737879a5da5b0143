import {
  coordinateOf,
  isSameCell,
  LEVELS,
  newGame,
  PLAYERS,
  PRESETS,
  play,
  screenViewOf,
  Target,
  unwrap,
  viewOf,
  winnerOf,
} from '@battleship/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expertWith, rulesOf, tinyRules, turnsOfGame, uniformFleet } from '../../test/games.ts';
import { computerMoves, heatMapsOf, parseMemory, remember } from '../index.ts';

const { classic } = PRESETS;

/** Player Two is the one that remembers. */
function start(rules, fleet = 1) {
  const laid = PLAYERS.map((player) => ({
    type: 'fleet',
    player,
    ships: uniformFleet(rules, player === 1 ? fleet : 0),
  }));
  return unwrap(play(unwrap(newGame({ rules, seed: 1 })), ...laid));
}

function playOn(game, levels, seed = 1, memory = undefined, turns = Infinity) {
  for (let turn = 0; turn < turns && !winnerOf(game); turn++) {
    const moves = PLAYERS.flatMap((player) =>
      computerMoves(viewOf(game, player), levels[player - 1], seed, memory),
    );
    game = unwrap(play(game, ...moves));
  }
  return game;
}

const resigned = (game) => unwrap(play(game, { type: 'resign', player: 1 }));
const finished = playOn(start(classic), ['medium', 'hard']);
const once = remember(undefined, screenViewOf(finished, 2));

/** As version 1 stores it: three games that were lost, with one ship of the enemy's never found. */
const STORED = {
  version: 1,
  games: Array(3).fill({
    rules: {
      rows: 4,
      columns: 4,
      fleet: '3:1,2:1',
      contact: 'any',
      announce: true,
      fireAgain: false,
    },
    ships: 'aaac',
    hits: 'dd',
    misses: 'cdbb',
    own: 'babcdadb',
    shots: 'adbabbbcdadb',
  }),
};

const ONES = Array(16).fill(1);
const TOTALS = {
  rules: STORED.games[0].rules,
  games: 1,
  fired: ONES,
  found: ONES,
  hunted: ONES,
  struck: ONES,
};

/** The end of a game in which both players fired at every cell but one. */
function endUnder(rules) {
  const ships = uniformFleet(rules, 1);
  const target = new Target(rules, { ...rules, ships });
  for (let cell = 0; cell < rules.rows * rules.columns; cell++) {
    const at = coordinateOf(rules, cell);
    if (!isSameCell(at, ships[0])) target.fire(at);
  }
  const { chart } = target;
  return { ...viewOf(finished, 2), enemy: chart, own: { ...chart, ships } };
}

const after = (memory, view, games) => Array(games).fill(view).reduce(remember, memory);

describe('a memory', () => {
  test('is plain JSON, and remembering leaves the earlier one as it was', () => {
    const copy = JSON.parse(JSON.stringify(once));
    expect(parseMemory(copy)).toEqual(once);
    expect(remember(copy, viewOf(finished, 2)).games).toHaveLength(2);
    expect(copy).toEqual(once);
  });

  test('of version 1 opens, and gives the two heat maps', () => {
    const { games, hiding, firing } = heatMapsOf(parseMemory(STORED), rulesOf(4, '3:1,2:1'));
    const rounded = (map) => map.map((heat) => Math.round(100 * heat));
    expect(games).toBe(3);
    // The ship on the corner can only lie along the last row.
    expect(rounded(hiding)).toEqual([100, 100, 100, 0, ...Array(10).fill(0), 100, 100]);
    // Three of the six shots hunted, and the others finished a ship.
    expect(rounded(firing)).toEqual([0, 0, 0, 100, 67, 0, 0, 0, 0, 0, 0, 0, 33, 0, 0, 0]);
  });

  test('of version 1 loses nothing as its games pass into the totals', () => {
    const rules = rulesOf(4, '3:1,2:1');
    const { games, firing } = heatMapsOf(parseMemory(STORED), rules);
    const later = after(STORED, viewOf(finished, 2), 12);
    expect([later.version, later.games.length]).toEqual([2, 12]);
    expect(heatMapsOf(parseMemory(JSON.parse(JSON.stringify(later))), rules)).toMatchObject({
      games,
      firing,
    });
  });

  test('halves its totals before their numbers grow long', () => {
    const full = { version: 2, games: [], totals: [{ ...TOTALS, games: 4999 }] };
    expect(after(full, endUnder(rulesOf(4, '3:1,2:1')), 13).totals).toMatchObject([
      { games: 2500 },
    ]);
  });

  test('stays within its bound on the largest boards, by forgetting the rules played longest ago', () => {
    const played = [20, 19, 18, 17, 16, 15].map((side) => rulesOf(side, '2:1'));
    const memory = played.reduce((before, rules) => after(before, endUnder(rules), 5), once);
    expect(JSON.stringify(memory).length).toBeLessThanOrEqual(20_000);
    expect([classic, played[0], played[3]].map((rules) => heatMapsOf(memory, rules).games)).toEqual(
      [0, 0, 5],
    );
  });

  test('holds nothing of ships that were not seen', () => {
    const [one, other] = [1, 2].map((fleet) =>
      resigned(playOn(start(classic, fleet), ['easy', 'easy'], 1, undefined, 1)),
    );
    const of = (view) => remember(undefined, view);
    expect(of(viewOf(one, 2))).toEqual(of(viewOf(other, 2)));
    expect(of(screenViewOf(one, 2))).not.toEqual(of(screenViewOf(other, 2)));
  });

  test('takes no game that is not over, and gains nothing from one without a shot', () => {
    expect(() => remember(once, viewOf(start(classic), 2))).toThrow('finished game');
    expect(remember(once, screenViewOf(resigned(start(classic)), 2))).toEqual(once);
  });

  const withTotals = (fields) => ({ version: 2, games: [], totals: [{ ...TOTALS, ...fields }] });
  const withGame = (fields) => ({ ...STORED, games: [{ ...STORED.games[0], ...fields }] });
  test.each([
    ['text', JSON.stringify(STORED)],
    ['a later version', { ...STORED, version: 3, totals: [] }],
    ['totals of another board', withTotals({ fired: [0] })],
    ['a total below zero', withTotals({ found: Array(16).fill(-1) })],
    ['too many games', { ...STORED, games: Array(13).fill(STORED.games[0]) }],
    ['a missing field', withGame({ shots: undefined })],
    ['half a cell', withGame({ hits: 'd' })],
    ['a shot off the board', withGame({ shots: 'ae' })],
    ['a ship that the fleet lacks', withGame({ ships: 'aaad' })],
    ['a ship inside out', withGame({ ships: 'acaa' })],
    ['ships on each other', withGame({ ships: 'aaacaaab' })],
    ['an own ship inside out', withGame({ own: 'ddaa' })],
    ['no fleet', withGame({ rules: { ...STORED.games[0].rules, fleet: '0:0' } })],
  ])('is damaged by %s', (_, damaged) => {
    expect(parseMemory(damaged)).toBeUndefined();
    expect(() => remember(damaged, viewOf(finished, 2))).toThrow('memory is damaged');
  });
});

describe('the computer', () => {
  /** Its fleet, and its first shots at the fleet that `once` has seen. */
  const opening = (rules, level, memory) => [
    computerMoves(viewOf(unwrap(newGame({ rules, seed: 1 })), 1), level, 1, memory),
    viewOf(playOn(start(rules), ['easy', level], 1, memory, 6), 2).enemy.shots,
  ];

  test('refuses a memory that is still JSON text, as it hides and as it fires', () => {
    for (const game of [unwrap(newGame({ rules: classic, seed: 1 })), start(classic)]) {
      const move = () => computerMoves(viewOf(game, 1), 'expert', 1, JSON.stringify(once));
      expect(move).toThrow('it is still text');
    }
  });

  test.each(LEVELS)('at %s fires and hides by a memory only if that is expert', (level) => {
    const [without, remembering] = [undefined, once].map((known) => opening(classic, level, known));
    const differ = without.map(
      (part, at) => JSON.stringify(part) !== JSON.stringify(remembering[at]),
    );
    expect(differ).toEqual(Array(2).fill(level === 'expert'));
  });

  test.each([PRESETS.italian, PRESETS.slagskip, { ...classic, rows: 9 }])(
    'ignores games under other rules (%#)',
    (rules) => {
      expect(opening(rules, 'expert', once)).toEqual(opening(rules, 'expert'));
    },
  );

  test('carries what it knows from single shots to salvos', () => {
    const twice = remember(once, screenViewOf(finished, 2));
    const [, shots] = opening(PRESETS.salvo, 'expert', twice);
    expect(shots.filter(({ result }) => result === 'miss')).toEqual([]);
  });

  test('learns a fleet whose sinkings were never announced', () => {
    const rules = PRESETS.slagskip;
    const view = viewOf(playOn(start(rules), ['easy', 'hard']), 2);
    const memory = remember(remember(undefined, view), view);
    // The fleet has 18 cells.
    expect(turnsOfGame(rules, 2, expertWith(memory), uniformFleet(rules, 1)).length).toBeLessThan(
      21,
    );
  });

  test('plays whole series under any rules, whether it wins or loses', () => {
    const playsOn = fc.property(tinyRules, fc.nat(), (rules, seed) => {
      let memory;
      for (let game = 0; game < 3; game++) {
        const begun = unwrap(newGame({ rules, seed }));
        const ended = playOn(begun, ['hard', 'expert'], seed + game, memory);
        memory = remember(memory, viewOf(ended, 2));
      }
      const { games, hiding, firing, expected } = heatMapsOf(parseMemory(memory), rules);
      expect(games).toBe(3);
      expect(
        [...hiding, ...firing, ...expected].filter((heat) => !(heat >= 0 && heat <= 1)),
      ).toEqual([]);
      expect(hiding.reduce((sum, heat) => sum + heat)).toBeGreaterThan(0);
    });
    fc.assert(playsOn, { numRuns: 30 });
  });
});
