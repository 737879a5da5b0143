import { computerFleet, computerMoves, computerShots, infer, remember } from '@battleship/ai';
import {
  Board,
  historyOf,
  indexOf,
  LEVELS,
  makeCoordinate,
  momentsOf,
  newGame,
  PRESETS,
  parseCoordinate,
  parseFleet,
  play,
  replay,
  screenViewOf,
  shotMove,
  Target,
  turnOf,
  unwrap,
  viewOf,
} from '@battleship/engine';
import { describe, expect, test } from 'vitest';
import { calibrationOf, gatherEvidence } from '../scripts/evidence.ts';
import { playGame } from '../scripts/games.ts';
import { hintOf, review, reviewInSteps } from './index.ts';
import { judgeShots } from './judgement.ts';

const hintToMove = (game) => hintOf(viewOf(game, turnOf(game) ?? 1), 1);
const judgeShot = (chart, at, seed) => judgeShots(chart, [at], seed)[0];

const SMALL = { ...PRESETS.italian, rows: 5, columns: 5, fleet: unwrap(parseFleet('4:1,3:1,2:1')) };
const OWN = 'XXXX.....X.XX.X....X.....';
const ENEMY = 'X...XX...XX...XX.XX......';

const SALVO = { ...SMALL, salvo: true };

/** Moves are split by spaces, and the cells of a salvo by semicolons. */
function gameOf(enemy, moves = '', setup = {}) {
  let game = unwrap(newGame({ rules: SMALL, dialogue: 'slagskip', seed: 1, ...setup }));
  for (const [player, board] of [
    [1, new Board(OWN)],
    [2, new Board(enemy)],
  ]) {
    game = unwrap(play(game, { type: 'bring', player, board }, { type: 'ready', player }));
  }
  for (const move of moves.split(' ').filter(Boolean)) {
    const cells = move.split(';').map((cell) => unwrap(parseCoordinate(cell)));
    game = unwrap(play(game, shotMove({ player: turnOf(game) }, cells)));
  }
  return game;
}

describe('a hint', () => {
  test("counts the brief's 1,200 layouts and advises the likeliest cell", () => {
    const { player, exact, layouts, probabilities, best } = unwrap(hintToMove(gameOf(ENEMY)));
    expect([player, exact, layouts]).toEqual([1, true, 1200n]);
    expect(probabilities.reduce((sum, chance) => sum + chance)).toBeCloseTo(9, 9);
    expect(probabilities[indexOf(SMALL, best)]).toBeCloseTo(Math.max(...probabilities), 9);
  });

  test('is for the player to move, and never advises a cell that is already hit', () => {
    expect(unwrap(hintToMove(gameOf(ENEMY, '1,a'))).player).toBe(2);
    const { best, probabilities } = unwrap(hintToMove(gameOf(ENEMY, '1,a 5,a')));
    expect(probabilities[0]).toBe(1);
    expect(probabilities[indexOf(SMALL, best)]).toBeCloseTo(Math.max(...probabilities.slice(1)), 9);
    expect(makeCoordinate(best)).not.toBe('1,a');
  });

  test('assumes no habit', () => {
    const views = momentsOf(playGame({ ...SMALL, contact: 'any' }, 'hard', 1))
      .filter(turnOf)
      .map((game) => viewOf(game, turnOf(game)));
    const shotsUnder = (prior) =>
      views.map(({ enemy }) => computerShots(enemy, 'expert', 1, 1, prior)[0]);
    const hints = views.map((view) => unwrap(hintOf(view, 1)));
    expect(hints).toMatchObject(views.map(({ enemy }) => infer(enemy)));
    expect(hints.map(({ expert }) => expert)).toEqual(shotsUnder('uniform'));
    expect(shotsUnder('people')).not.toEqual(shotsUnder('uniform'));
  });

  test('is a whole salvo that the engine takes, likeliest cell first', () => {
    const game = gameOf(ENEMY, '', { rules: SALVO });
    const { advised, best, probabilities } = unwrap(hintToMove(game));
    const chances = advised.map((at) => probabilities[indexOf(SMALL, at)]);
    expect([advised.length, best]).toEqual([3, advised[0]]);
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
    expect(play(game, shotMove({ player: 1 }, advised)).ok).toBe(true);
  });

  test('is refused out of turn, and once the game is over', () => {
    expect(hintOf(viewOf(gameOf(ENEMY), 2)).refusal?.code).toBe('not-your-turn');
    expect(hintToMove(playGame(SMALL, 'hard', 1)).refusal?.code).toBe('game-over');
  });
});

describe('a verdict', () => {
  const LONG = { ...PRESETS.italian, rows: 7, columns: 7, fleet: unwrap(parseFleet('4:1,2:1')) };
  const targetAfter = (cells) => {
    const ships = [
      { row: 3, column: 2, rows: 1, columns: 4 },
      { row: 6, column: 0, rows: 1, columns: 2 },
    ];
    const target = new Target(LONG, { ...LONG, ships });
    for (const cell of cells) target.fire(unwrap(parseCoordinate(cell)));
    return target;
  };

  test.each([
    ['best', ['4,d', '4,e', '4,f', '4,g'], '4,c'],
    ['impossible', ['4,d', '4,e'], '3,d'],
    ['left-wounded', ['4,d', '4,e'], '1,a'],
    ['poor', [], '1,a'],
  ])('is %s after %j for %s', (verdict, before, cell) => {
    expect(judgeShot(targetAfter(before).chart, unwrap(parseCoordinate(cell)), 1).verdict).toBe(
      verdict,
    );
  });

  test('names another cell as best only if it does not call the shot best', () => {
    // Ties among counted chances, near ties among estimates, and salvos.
    const games = [
      playGame(SMALL, 'easy', 1),
      playGame(PRESETS.classic, 'hard', 1, { moves: 4 }),
      playGame(SALVO, 'medium', 1),
    ];
    for (const game of games) {
      const { shots } = review(game);
      for (const { at, best, verdict, probability, bestProbability } of shots) {
        if (verdict === 'best') expect([best, bestProbability]).toEqual([at, probability]);
        else expect(bestProbability).toBeGreaterThan(probability);
      }
      expect(shots.map(({ verdict }) => verdict)).toContain('best');
    }
  });

  test('is best for each of the four central cells, whose estimates differ only by noise', () => {
    const { chart } = new Target(PRESETS.classic, {
      ...PRESETS.classic,
      ships: computerFleet('easy', PRESETS.classic, 1),
    });
    for (const cell of ['5,e', '5,f', '6,e', '6,f']) {
      const at = unwrap(parseCoordinate(cell));
      expect(judgeShot(chart, at, 1)).toMatchObject({ exact: false, verdict: 'best', best: at });
    }
  });

  test("finds no fault with any of expert's shots", () => {
    const target = targetAfter([]);
    while (!target.isDefeated) {
      const at = computerShots(target.chart, 'expert', 3, 1, 'uniform')[0];
      expect(judgeShot(target.chart, at, 3)).toMatchObject({ accuracy: 1, cost: 0 });
      target.fire(at);
    }
  });
});

describe('a review', () => {
  test('of an unfinished game is the same wherever the hidden ships lie', () => {
    const shots = '1,a 5,a 2,a 1,a 3,c 2,b';
    const reviews = [ENEMY, 'X.XX.X....X...XX...X....X'].map((enemy) =>
      review(gameOf(enemy, shots)),
    );
    expect(reviews[1]).toEqual(reviews[0]);
    expect(reviews[0].shots).toHaveLength(6);
  });

  test('judges a shot alike whether it hit or missed', () => {
    const [hit, miss] = [ENEMY, '..XX.X....X...XX...XX...X'].map(
      (enemy) => review(gameOf(enemy, '1,a')).shots[0],
    );
    expect([hit.result, { ...hit, result: 'miss' }]).toEqual(['hit', miss]);
  });

  test('adds up each side, and names the costliest shots', () => {
    const { winner, shots, players } = review(playGame(SMALL, 'easy', 1));
    const own = shots.filter(({ player }) => player === winner);
    const { hits, luck, costliest, expertShots } = players[winner - 1];
    expect(hits).toBe(9);
    expect(luck).toBeCloseTo(9 - own.reduce((sum, shot) => sum + shot.probability, 0));
    expect(costliest.map((number) => shots[number - 1].cost)).toEqual(
      own
        .map(({ cost }) => cost)
        .sort((a, b) => b - a)
        .slice(0, 3),
    );
    expect(expertShots).toBeGreaterThanOrEqual(9);
    expect(expertShots).toBeLessThan(25);
  });

  test('names the likeliest cell of the chances that it carries for the heat map', () => {
    const game = playGame(PRESETS.classic, 'easy', 1, { moves: 1 });
    const [{ exact, best, bestProbability, probabilities }] = review(game).shots;
    expect([exact, probabilities[indexOf(PRESETS.classic, best)]]).toEqual([
      false,
      bestProbability,
    ]);
    expect(bestProbability).toBe(Math.max(...probabilities));
  });

  test("forgives a shot that reads a person's habits, but not against the computer", () => {
    const rules = { ...SMALL, contact: 'any' };
    const game = playGame(rules, 'expert', 1);
    const history = historyOf(game);
    const setup = { ...history.setup, computer: { level: 'hard' } };
    const accuracies = (played) => review(played).players.map(({ accuracy }) => accuracy);
    expect(accuracies(game)).toEqual([1, 1]);
    const [person, computer] = accuracies(unwrap(replay({ ...history, setup })));
    expect([person < 1, computer]).toEqual([true, 1]);
  });

  test('forgives expert the shots that it fires from memory, though the game does not hold that', () => {
    const rules = { ...SMALL, contact: 'any' };
    const earlier = screenViewOf(playGame(rules, 'easy', 1), 2);
    const memory = remember(remember(undefined, earlier), earlier);
    let game = playGame(rules, 'easy', 1, { moves: 0 });
    for (let player = 1; player; player = turnOf(game)) {
      const moves = computerMoves(
        viewOf(game, player),
        player === 1 ? 'easy' : 'expert',
        1,
        memory,
      );
      game = unwrap(play(game, ...moves));
    }
    const { setup, moves } = historyOf(game);
    const [expert, hard] = ['expert', 'hard'].map((level) =>
      review(unwrap(replay({ setup: { ...setup, computer: { level } }, moves }))),
    );
    expect([expert.players[1].accuracy, hard.players[1].accuracy < 1]).toEqual([1, true]);
    for (const { probability, par, accuracy } of [...expert.shots, ...hard.shots]) {
      expect(accuracy).toBeCloseTo(Math.min(1, probability / par || 0));
    }
  });

  test('covers a game that was resigned, in play or before it', () => {
    const resign = { type: 'resign', player: 2 };
    const played = review(unwrap(play(gameOf(ENEMY, '1,a 5,a'), resign)));
    expect([played.winner, played.shots.length]).toEqual([1, 2]);
    expect(played.players[0].expertShots).toBeGreaterThanOrEqual(9);
    const start = unwrap(
      newGame({ rules: SMALL, dialogue: 'slagskip', seed: 1, placement: 'together' }),
    );
    expect(review(unwrap(play(start, resign)))).toMatchObject({
      winner: 1,
      shots: [],
      players: [{ expertShots: null }, { expertShots: null }],
    });
  });

  test('pauses after every shot', () => {
    expect([...reviewInSteps(gameOf(ENEMY, '1,a 5,a'))]).toEqual([
      { done: 1, total: 2 },
      { done: 2, total: 2 },
    ]);
  });

  test('of a game with no shots has no accuracy', () => {
    expect(review(gameOf(ENEMY)).players[0]).toMatchObject({ shots: 0, luck: 0, accuracy: null });
  });
});

describe('the review of a salvo', () => {
  const shotsOf = (moves) => review(gameOf(ENEMY, moves, { rules: SALVO })).shots;

  test('judges each shot by the chart before the salvo, whatever the order', () => {
    const merits = (moves) =>
      shotsOf(moves).map(({ at, probability, verdict, cost }) => [at, probability, verdict, cost]);
    expect(merits('1,a;2,a;3,c')).toEqual(merits('3,c;2,a;1,a').reverse());
    const { probabilities } = unwrap(hintToMove(gameOf(ENEMY)));
    for (const shot of shotsOf('1,a;2,a;3,c')) expect(shot.probabilities).toEqual(probabilities);
  });

  test('numbers the turns, and names no best cell that the salvo has already', () => {
    const shots = shotsOf('1,b;2,a;3,c 1,a;5,a;5,e');
    expect(shots.map(({ turn }) => turn)).toEqual([1, 1, 1, 2, 2, 2]);
    expect(['1,b', '2,a']).not.toContain(makeCoordinate(shots[2].best));
  });

  test("finds no fault with expert's salvos, nor with shots that only make up the number", () => {
    const reviews = [1, 2, 3, 4].map((seed) => review(playGame(SALVO, 'expert', seed)));
    const judged = reviews.flatMap(({ shots }) => shots);
    expect(judged.filter(({ accuracy }) => accuracy < 1)).toEqual([]);

    const target = new Target(SALVO, new Board(ENEMY));
    for (const cell of '1,a 2,a 3,a 4,a 1,e 2,e 3,e 4,c'.split(' '))
      target.fire(unwrap(parseCoordinate(cell)));
    const rest = computerShots(target.chart, 'hard', 1, 6);
    const fillers = judgeShots(target.chart, rest, 1).filter(
      ({ probability }) => probability === 0,
    );
    expect(new Set(fillers.map(({ verdict }) => verdict))).toEqual(new Set(['best']));
  });
});

test('accuracy rises with the level, luck is nil, and chances come true', () => {
  const rules = { ...SMALL, rows: 6, columns: 6, contact: 'any' };
  const levels = LEVELS.map((level, index) =>
    gatherEvidence(
      Array.from({ length: 20 }, (_, game) => playGame(rules, level, 20 * index + game)),
    ),
  );
  const accuracies = levels.map(({ accuracy }) => accuracy.mean);
  expect(accuracies).toEqual(accuracies.toSorted((a, b) => a - b));
  for (const { luck } of levels) expect(Math.abs(luck.mean)).toBeLessThan(3.5 * luck.error);
  for (const { expected, hit, error } of calibrationOf(levels.flatMap(({ shots }) => shots))) {
    expect(Math.abs(hit - expected)).toBeLessThan(3.5 * error);
  }
});
