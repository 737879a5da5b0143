import { setupOf } from '@battleship/engine';
import { expect, test } from 'vitest';
import { playedGame, SMALL, unhitCells } from '../support/games.ts';
import {
  all,
  customRules,
  ENEMY,
  find,
  load,
  OWN,
  open,
  PROBLEM,
  pick,
  press,
  savedGame,
  shows,
} from './page.ts';

const NOTE = '.memory-note';

async function winAgainstExpert(): Promise<string[]> {
  await press('Expert');
  await shows(NOTE, 'Expert learns from your games on this device.');
  await customRules(4, '2:1');
  await press('Place ships first');
  await pick(OWN, 'C4');
  await press('Ready');
  const targets = unhitCells(await savedGame(), 2, 'ship');
  await pick(ENEMY, ...targets);
  await shows('h1', 'You win!');
  await expect.poll(() => localStorage.getItem('battleship.memory')).not.toBeNull();
  return targets;
}

test('expert says that it remembers, shows what, and forgets when told to', async () => {
  const [first] = await winAgainstExpert();
  await press('Rematch');
  await shows(NOTE, 'Expert remembers 1 game under these rules.');
  await press('What Expert remembers');
  await find('[role=img]', 'Where you hide: C4, D4');
  await find('[role=img]', new RegExp(`^Where you fire first: ${first}`));
  await press('Forget my games');
  await shows('dialog', 'Make Expert forget all your games?');
  await press('Forget my games');
  await press('What Expert remembers');
  await shows('dialog', 'Expert remembers no game under these rules yet.');

  // The game under way keeps the memory that it began with, also while its ships are placed.
  await load();
  await shows(NOTE, 'Expert remembers 1 game');
  await pick(OWN, 'A1');
  await press('Ready');
  expect(setupOf(await savedGame()).computer?.memory).toBeDefined();
});

test('a damaged memory is dropped with a message, and no game is lost', async () => {
  await open(playedGame({ rules: SMALL, level: 'expert', shots: 4 }));
  localStorage.setItem('battleship.memory', '{"version":1,"ga');
  await load('#');
  await press('Expert');
  await press('Place ships first');
  await shows('h1', 'Place your fleet');
  await shows(PROBLEM, 'Expert’s memory could not be read');
  expect(localStorage.getItem('battleship.memory')).toBeNull();
  await load('#');
  expect(all('.game-list a')).toHaveLength(2);
});
