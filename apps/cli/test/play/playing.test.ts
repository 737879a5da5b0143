import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SAMPLES, sandbox } from '../run.ts';
import {
  BACKSPACE,
  clickCell,
  ctrl,
  DOWN,
  ENTER,
  ESCAPE,
  LAY,
  LEFT,
  RIGHT,
  SCRIPTED,
  started,
  TAB,
  UP,
} from './keys.ts';

test('a whole game by typing, arrows and mouse, then its review and a rematch', async () => {
  const game = await started(sandbox(), SCRIPTED);
  await game.type(`${LAY}${ENTER}`).shows('Aim with the arrow keys');
  await game.type(`z9${ENTER}`).shows('That shot is off the board.');
  await game.type(`hello${ENTER}`).shows('"hello" is not a cell');
  await game.type(`1,A${ENTER}`).shows(/You: A1 hit\n Computer: A2 miss/);
  await game.type(ENTER).shows('already been fired at');
  await game.type(`${DOWN}${RIGHT}${UP}${ENTER}`).shows(/You: B1 sunk\n Computer: B2 miss/);

  const target = clickCell(game, 'Enemy waters', 'D3');
  expect(await game.type(target).shows('Fire at D3')).toContain('You: B1 sunk');
  await game.type(target).shows('You win!');

  expect(await game.type('!').shows('Shot 1 of 3')).toMatch(/Shots fired +3/);
  await game.type(RIGHT).shows(/B1 sunk \(\d+%, par \d+%\)/);
  await game.type(TAB).shows('Computer · Shot 1 of 2');
  await game.type(ESCAPE).shows('+ rematch');
  await game.type('+').shows('Place a ship of 2 at A1');
});

test('ships are moved, rotated, refused with the reason, undone, lifted and placed at random', async () => {
  const game = await started(sandbox(), ['play', '--seed', '1']);
  const ships = () =>
    game.lines.slice(4, 14).map((line) => line.slice(4, 34).replace(/[ [\]]/g, ''));
  await game.type(`j1${ENTER}`).shows('A ship would lie off the board.');
  await game.type(` ${RIGHT.repeat(20)}${ENTER}`).shows('Place a ship of 4');
  expect(
    ships()
      .map((row) => row[9])
      .join(''),
  ).toBe('■■■■■·····');
  await game.type(`i1${ENTER}`).shows('A ship would touch another.');
  await game.type(`${TAB}a7 ${ENTER}*`).shows('The whole fleet is placed.');
  expect(ships()[6]).toMatch(/^■■■/);
  expect(ships().join('').match(/■/g)).toHaveLength(17);

  await game.type(BACKSPACE + BACKSPACE).shows('Place a ship of 3 at A7');
  await game.type(clickCell(game, 'Your waters', 'J3')).shows('Place a ship of 5 at J1');
  expect(ships().join('')).not.toContain('■');
});

test('a salvo is marked, changed and then fired whole', async () => {
  const game = await started(sandbox(), [...SCRIPTED, '--salvo']);
  await game.type(LAY).shows('Salvo of 2, 2 left to mark');
  await game.type(`a1 b1 c1${ENTER}`).shows('2 shots are due');
  await game.type(`c2; c3${ENTER}`).shows('Enter fires at C2, C3');
  await game.type(`${BACKSPACE}${UP} `).shows('2 left to mark');
  await game.type(`${UP}${LEFT}${ENTER}`).shows('1 left to mark');
  await game.type(clickCell(game, 'Enemy waters', 'D3')).shows('Enter fires at B1, D3');
  await game.type(ENTER).shows(/You: B1 hit, D3 sunk\n Computer: A2 miss\n/);
  await game.type('!').shows(/Advised salvo: \w\d, \w\d/);
});

test("a dialogue's save opens, and a copy is saved without replacing other work unasked", async () => {
  const box = sandbox();
  box.run(SAMPLES, '2 2\nsave game\n');
  writeFileSync(box.path('notes'), 'mine');
  const game = await started(box, ['play', 'game']);
  await game.shows('Player One: C3 miss');
  await game.type(`${ctrl('s')}notes${ENTER}`).shows('is not a save');
  expect(box.read('notes')).toBe('mine');
  await game.type(ENTER).shows('Saved as notes');
  expect(box.read('notes')).toBe(box.read('game'));
});
