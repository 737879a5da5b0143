import { cellsOf, PRESETS, reveal, shotsOf, winnerOf } from '@battleship/engine';
import { cellName } from '@battleship/session';
import { expect, test } from 'vitest';
import { playedGame, rulesWith, SMALL, unhitCells } from '../support/games.ts';
import {
  all,
  counts,
  customRules,
  ENEMY,
  find,
  gridOf,
  lists,
  load,
  nameOn,
  OWN,
  open,
  pick,
  press,
  savedGame,
  shipCells,
  shows,
  texts,
} from './page.ts';

const [ONE, TWO] = ['Player One’s waters', 'Player Two’s waters'];
const ANY_SHIP = '.ship.afloat, [data-ship], [aria-label$=", ship"]';

test('one press starts a game, and a spy wins it', async () => {
  await press('Play now');
  await shows('h1', 'Your turn');
  expect(shipCells(OWN)).toHaveLength(17);
  expect(shipCells(ENEMY)).toEqual([]);
  await shows('.footer', '10×10 · ships 5, 4, 3, 3, 2 · may touch at corners');

  await press('Spy');
  const targets = shipCells(ENEMY);
  await press('Spy');
  await counts(`${gridOf(ENEMY)} [data-ship]`, 0);
  await pick(ENEMY, ...targets);
  await shows('h1', 'You win!');
  await counts('.move', 33);
  await shows('.caption', 'Enemy waters0 of 5 afloat');
  await shows('tr', 'Shots1716');
  expect(winnerOf(await savedGame())).toBe(1);

  await press('Rematch');
  await shows('h1', 'Place your fleet');
});

test('two people place in private, and see no unhit ship until the end', async () => {
  await press('Two people');
  await customRules(4, '2:2');
  await press('Place ships first');
  await pick(OWN, 'A1', 'A3');
  expect(all(ANY_SHIP)).not.toEqual([]);
  await press('Ready');

  await shows('h1', 'Over to Player Two');
  expect(all(ANY_SHIP)).toEqual([]);
  await press('I am Player Two');
  await find('[aria-disabled=true]', 'Undo');
  await pick(OWN, 'C2');
  await load();
  await press('I am Player Two');
  await pick(OWN, 'C4');
  await press('Ready');

  await shows('h1', 'Player One’s turn');
  expect(texts('button')).not.toContain('Spy');
  const misses = unhitCells(await savedGame(), 1, 'water');
  for (const [turn, name] of ['C2', 'D2', 'C4'].entries()) {
    await pick(TWO, name);
    await shows('h1', 'Player Two’s turn');
    await pick(ONE, misses[turn] ?? '');
    expect(all(ANY_SHIP)).toEqual([]);
  }
  await pick(TWO, 'D4');
  await shows('h1', 'Player One wins!');
  expect(shipCells(ONE)).toEqual(['A1', 'B1', 'A3', 'B3']);
  expect(shotsOf(await savedGame())).toHaveLength(7);
});

test('a hit fires again, a repeat costs nothing, and empty cells are marked', async () => {
  const game = playedGame({ rules: PRESETS.russian });
  const [target = ''] = unhitCells(game, 2, 'ship');
  await open(game);
  await pick(ENEMY, target, target);
  await shows('[role=log]', 'That cell has already been fired at.');
  await shows('h1', 'Your turn');
  await counts('.move', 1);

  const marked = (): string[] =>
    all('[aria-label$="must be empty"]').map((empty) => nameOn(empty).replace(/,.*/, ''));
  expect(marked()).toEqual([]);
  await press('Mark empty');
  expect(marked()).not.toEqual([]);
  expect(unhitCells(game, 2, 'water')).toEqual(expect.arrayContaining(marked()));
});

test('the status tells all of a turn of many shots', async () => {
  const game = playedGame({ rules: rulesWith(6, '2:2', PRESETS.russian), level: null });
  const [first = '', second = ''] = reveal(game, 2).ships.flatMap(cellsOf).map(cellName);
  const [water = ''] = unhitCells(game, 2, 'water');
  const [reply = ''] = unhitCells(game, 1, 'water');
  await open(game);
  await pick(TWO, first, second, water);
  await pick(ONE, reply);
  await lists(
    '.turn',
    `Player One: ${first}, hit; ${second}, sunk; ${water}, miss`,
    `Player Two: ${reply}, miss`,
  );
});

test('the page is the same wherever the unhit ships lie', async () => {
  const markup = async (seed: number): Promise<string> => {
    await open(playedGame({ rules: PRESETS.slagskip, level: null, seed }));
    return (await find('main')).innerHTML;
  };
  expect(await markup(1)).toBe(await markup(2));
});

test('the expert answers, and wins against a player who misses', async () => {
  const game = playedGame({ rules: { ...SMALL, fireAgain: true }, level: 'expert' });
  await open(game);
  for (const name of unhitCells(game, 2, 'water')) {
    await pick(ENEMY, name);
    await shows('h1', /Your turn|wins/);
    if (texts('h1')[0] !== 'Your turn') break;
  }
  await shows('h1', 'The computer wins');
  expect(shipCells(ENEMY)).toEqual(unhitCells(game, 2, 'ship'));
});
