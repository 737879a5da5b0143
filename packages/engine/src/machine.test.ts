import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { getShortestPaths, getSimplePaths } from 'xstate/graph';
import { afterShots, at, rulesOf, shipsOf, start, withBoards } from '../test/games.ts';
import {
  Board,
  battleshipMachine,
  layoutOf,
  makeSave,
  newGame,
  PLAYERS,
  parseSave,
  phaseOf,
  play,
  setupOf,
  turnOf,
  unwrap,
  viewOf,
  winnerOf,
} from './index.ts';

const COLUMNS = [0, 1, 2];
const shipAt = (column) => ({ row: 0, column, rows: 1, columns: 2 });

/** Everything that either player could try on a 1×3 board with one ship of 2, legal or not. */
const MOVES = PLAYERS.flatMap((player) => [
  ...COLUMNS.map((column) => ({ type: 'place', player, ship: shipAt(column) })),
  ...[...COLUMNS, 3].map((column) => ({ type: 'fire', player, at: { row: 0, column } })),
  { type: 'takeBack', player },
  { type: 'ready', player },
]);

/** The same game, written without the engine. */
function model(fireAgain) {
  const state = { phase: 'placement', player: 1, bow: {}, fired: { 1: [], 2: [] } };
  const allows = ({ type, player, ship, at }) => {
    if (player !== state.player || state.phase !== (type === 'fire' ? 'play' : 'placement'))
      return false;
    if (type === 'fire') return at.column < 3 && !state.fired[player].includes(at.column);
    const isPlaced = state.bow[player] !== undefined;
    return type === 'place' ? !isPlaced && ship.column < 2 : isPlaced;
  };
  const apply = ({ type, player, ship, at }) => {
    const other = 3 - player;
    if (type === 'place' || type === 'takeBack') state.bow[player] = ship?.column;
    if (type === 'ready')
      Object.assign(state, { player: other, phase: player === 1 ? 'placement' : 'play' });
    if (type !== 'fire') return;
    const hull = [state.bow[other], state.bow[other] + 1];
    state.fired[player].push(at.column);
    if (hull.every((column) => state.fired[player].includes(column))) state.phase = 'won';
    else if (!(fireAgain && hull.includes(at.column))) state.player = other;
  };
  return { state, allows, apply };
}

describe.each([false, true])('with fire-again %s', (fireAgain) => {
  const rules = rulesOf(1, 3, '2:1', { fireAgain });
  const traversal = {
    input: setupOf(start(rules)),
    events: (game) => MOVES.filter((move) => game.can(move)),
  };

  test('every state that can be reached agrees with the model on every move', () => {
    const paths = getShortestPaths(battleshipMachine, traversal);
    for (const { steps, state: game } of paths) {
      const { state, allows, apply } = model(fireAgain);
      for (const { event } of steps.slice(1)) apply(event);
      expect([phaseOf(game), turnOf(game) ?? winnerOf(game)]).toEqual([state.phase, state.player]);
      expect(MOVES.map((move) => play(game, move).ok)).toEqual(MOVES.map(allows));
    }
    expect(new Set(paths.map(({ state }) => JSON.stringify(state.value))).size).toBe(6);
  });

  test('the machine has as many whole games as the model', () => {
    const countGames = (moves) => {
      const { state, allows, apply } = model(fireAgain);
      moves.forEach(apply);
      if (state.phase === 'won') return 1;
      return MOVES.filter((move) => move.type !== 'takeBack' && allows(move))
        .map((move) => countGames([...moves, move]))
        .reduce((sum, count) => sum + count);
    };
    const toState = (game) => phaseOf(game) === 'won';
    expect(getSimplePaths(battleshipMachine, { ...traversal, toState })).toHaveLength(
      countGames([]),
    );
  });
});

describe('a refused move says why', () => {
  const placing = start(rulesOf(2, 3, '2:1'));
  const playing = withBoards(placing, new Board('XX.|...'), new Board('xX.|...'));
  const stray = { rows: 2, columns: 3, ships: shipsOf('2:1,a,h'), damage: [at('2,c')] };

  test.each([
    ['wrong-phase', placing, { type: 'fire', at: at('1,a') }],
    ['wrong-phase', playing, { type: 'takeBack' }],
    ['nothing-to-take-back', placing, { type: 'takeBack' }],
    ['ships-left-to-place', placing, { type: 'ready' }],
    ['ship-not-available', placing, { type: 'arrange', ships: shipsOf('3:1,a,h') }],
    ['board-mismatch', placing, { type: 'bring', board: new Board('X...') }],
    ['ship-touches', placing, { type: 'bring', board: new Board('AB.|...') }],
    ['damage-off-ship', placing, { type: 'bring', board: stray }],
    [
      'nothing-afloat',
      placing,
      { type: 'bring', board: { ...stray, damage: [at('1,a'), at('1,b')] } },
    ],
    [
      'damage-off-ship',
      placing,
      { type: 'bring', board: { ...stray, damage: [{ row: 0, column: 0.5 }] } },
    ],
    ['ships-left-to-place', placing, { type: 'fleet', ships: [] }],
    ['ship-not-available', placing, { type: 'fleet', ships: shipsOf('1:1,a,h') }],
    ['not-your-turn', placing, { type: 'fleet', player: 2, ships: shipsOf('2:1,a,h') }],
    ['invalid-field', placing, { type: 'place', ship: { ...stray.ships[0], letter: 'a' } }],
    ['invalid-field', playing, { type: 'fire', at: '1,a' }],
    ['invalid-field', playing, { type: 'surrender' }],
    ['shots-due', playing, { type: 'salvo', at: [at('1,b'), at('2,a')] }],
    ['not-your-turn', playing, { type: 'fire', player: 2, at: at('1,a') }],
    ['shot-off-board', playing, { type: 'fire', at: at('3,a') }],
    ['shot-off-board', playing, { type: 'fire', at: { row: 0.5, column: 0 } }],
    ['shot-repeated', playing, { type: 'fire', at: at('1,a') }],
    ['game-over', afterShots(playing, '1,b'), { type: 'fire', at: at('2,a') }],
  ])('%s (%#)', (code, game, move) => {
    expect(play(game, { player: 1, ...move }).refusal?.code).toBe(code);
  });
});

test.each([
  ['board-size', { rules: rulesOf(21, 5, '2:1') }],
  ['invalid-field', { rules: rulesOf(5, 5, '2:1', { contact: 'corner' }) }],
  ['invalid-field', { rules: rulesOf(5, 5, '2:1', { fireAgain: 'yes' }) }],
  ['invalid-field', { computer: { level: 'master' } }],
  ['invalid-field', { dialogue: 'english' }],
  ['salvo-with-fire-again', { rules: rulesOf(5, 5, '2:1', { salvo: true, fireAgain: true }) }],
  [
    'salvo-needs-announce',
    { rules: rulesOf(5, 5, '2:1', { salvo: true, announce: false }), dialogue: 'slagskip' },
  ],
  ['seed-range', { seed: -1 }],
  ['dialogue-needs-announce', { rules: rulesOf(5, 5, '2:1', { announce: false }) }],
  ['dialogue-needs-computer', { computer: undefined }],
  ['script-off-board', { computer: { level: 'easy', script: [at('6,a')] } }],
  ['script-repeats', { computer: { level: 'easy', script: [at('1,a'), at('1,a')] } }],
])('a setup is refused with %s', (code, change) => {
  const setup = setupOf(start(rulesOf(5, 5, '2:1'), { level: 'easy' }));
  expect(newGame({ ...setup, ...change }).refusal?.code).toBe(code);
});

test.each([
  [1, 2],
  [2, 1],
])('placing together, player %i may be ready before player %i', (first, second) => {
  const together = unwrap(
    newGame({ ...setupOf(start(rulesOf(2, 3, '2:1'))), placement: 'together' }),
  );
  const ships = shipsOf('2:1,a,h');
  expect([phaseOf(together), turnOf(together)]).toEqual(['placement', undefined]);
  const waiting = unwrap(
    play(
      together,
      { type: 'arrange', player: second, ships },
      { type: 'fleet', player: first, ships },
    ),
  );
  expect(viewOf(waiting, second)).toMatchObject({
    turn: second,
    ready: { [first]: true, [second]: false },
  });
  expect(play(waiting, { type: 'fleet', player: first, ships }).ok).toBe(false);
  expect(unwrap(play(waiting, { type: 'ready', player: second })).value).toEqual({
    play: 'playerOne',
  });
});

test.each(PLAYERS)('player %i may resign at any time before the end, and loses', (player) => {
  const placing = start(rulesOf(2, 3, '2:1'));
  const resign = { type: 'resign', player };
  for (const game of [placing, withBoards(placing, new Board('XX.|...'), new Board('XX.|...'))]) {
    const over = unwrap(play(game, resign));
    expect(viewOf(over, 1)).toMatchObject({ winner: 3 - player, resigned: player });
    expect(makeSave(over).ok).toBe(game !== placing);
    expect(play(over, resign).refusal.code).toBe('game-over');
  }
});

test('moving one ship leaves the damage of the others', () => {
  const board = new Board('xX.|...|xXX');
  const ships = shipsOf('3:3,a,h 2:1,b,h');
  const game = play(
    start(rulesOf(3, 3, '1:1')),
    { type: 'bring', player: 1, board },
    { type: 'arrange', player: 1, ships },
  );
  expect(layoutOf(unwrap(game), 1).damage).toEqual([at('3,a')]);
});

test('damage that is listed twice, or lies under a scripted shot, still saves and loads', () => {
  const board = {
    rows: 1,
    columns: 3,
    ships: shipsOf('2:1,a,h'),
    damage: new Array(500).fill(at('1,a')),
  };
  const game = withBoards(
    start(rulesOf(1, 3, '2:1'), { level: 'easy', script: [at('1,a')] }),
    board,
    board,
  );
  expect(parseSave(unwrap(makeSave(game))).ok).toBe(true);
});

test('a snapshot restored from JSON runs on', () => {
  const board = new Board('XX.|...');
  const game = afterShots(withBoards(start(rulesOf(2, 3, '2:1')), board, board), '1,a 2,a');
  const snapshot = JSON.parse(JSON.stringify(battleshipMachine.getPersistedSnapshot(game)));
  const actor = createActor(battleshipMachine, { snapshot }).start();
  expect(viewOf(actor.getSnapshot(), 1)).toEqual(viewOf(game, 1));
  actor.send({ type: 'fire', player: 1, at: at('1,b') });
  expect(makeSave(actor.getSnapshot())).toEqual(makeSave(afterShots(game, '1,b')));
  expect(winnerOf(actor.getSnapshot())).toBe(1);
});
