import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unpackSave } from '@battleship/online/save-link';
import { expect, test, vi } from 'vitest';
import { storedGames } from '../../src/storage/games.ts';
import { playedGame, SMALL, unhitCells } from '../support/games.ts';
import {
  all,
  chooseFile,
  counts,
  customRules,
  download,
  ENEMY,
  find,
  gridOf,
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

// Release 1.2 wrote these: two finished games, a third in play and a fourth that is being placed.
const fixture = (name: string): string =>
  readFileSync(join(import.meta.dirname, '../fixtures/release-3', name), 'utf8');

async function restore(): Promise<void> {
  for (const [key, text] of Object.entries(JSON.parse(fixture('storage.json'))))
    localStorage.setItem(key, text as string);
  await load('#');
  // The app's first effects close any question, so they must have run before one is asked.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Every text in storage that tells of an earlier game's fleet and shots. */
const memoriesStored = (): string[] =>
  Object.keys(localStorage).filter((key) => localStorage.getItem(key)?.includes('misses'));

async function forget(): Promise<void> {
  await press('What Expert remembers');
  await press('Forget my games');
  await shows('dialog', 'Make Expert forget all your games?');
  await press('Forget my games');
}

const isOver = (): boolean => storedGames().games[0]?.winner !== undefined;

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
  await shows(NOTE, 'Expert remembers 1 game under these rules.');
  await press('Rematch');
  await shows('h1', 'Place your fleet');
  await shows(NOTE, 'Expert remembers 1 game under these rules.');
  await press('What Expert remembers');
  await find('[role=img]', /^Where it expects ships: (C4, D4|D4, C4)/);
  await find('[role=img]', 'Where you hide: C4, D4');
  await find('[role=img]', new RegExp(`^Where you fire first: ${first}`));
  await forget();
  await shows(NOTE, 'Expert learns from your games on this device.');
  await pick(OWN, 'A1');
  await press('Ready');
  await press('What Expert remembers');
  await shows('dialog', 'Expert remembers no game under these rules yet.');
  expect(memoriesStored()).toEqual([]);
});

test('the games of release 1.2 go on with their memory, which no save, link or export holds', async () => {
  await restore();
  await press(/Placing ships/);
  await shows(NOTE, 'Expert remembers 2 games');
  await load('#');
  await press(/2 shots/);
  await counts('.move', 2);
  const underWay = storedGames().games.filter(({ winner }) => !winner);
  expect(underWay).toMatchObject(Array(2).fill({ memory: { games: { length: 2 } } }));

  const copied = vi.spyOn(navigator.clipboard, 'write').mockResolvedValue();
  await press('Copy link');
  const link = await (await copied.mock.lastCall?.[0][0]?.getType('text/plain'))?.text();
  const linked = (await unpackSave(`${link?.split('#save=')[1]}`)) as Blob;
  const save = await download();
  expect(await linked.text()).toBe(save);
  await load('#history');
  const logbook = await download('Export JSON');
  expect([JSON.parse(save).shots.length, JSON.parse(logbook).games.length]).toEqual([2, 2]);
  expect(save + logbook).not.toMatch(/memory|misses/);
  expect(await download('Export CSV')).toMatch(
    new RegExp(`^${fixture('logbook.csv').split(/\r?\n/)[0]}`),
  );

  await chooseFile(fixture('logbook.json'));
  expect(storedGames().games).toHaveLength(4);
});

test('forgetting reaches every game that release 1.2 stored, and loses none', async () => {
  await restore();
  const before = storedGames().games.map(({ id, shots, updated }) => ({ id, shots, updated }));
  expect(memoriesStored()).toHaveLength(4);
  await forget();
  expect(memoriesStored()).toEqual([]);
  expect(storedGames().games).toMatchObject(before);
});

test('a second try is against the same opponent', async () => {
  await restore();
  await press(/2 shots/);
  await press('Review');
  await press('Try again from here');
  await expect
    .poll(() => storedGames().games[0])
    .toMatchObject({ practice: true, memory: { games: { length: 2 } } });
});

test("finishing somebody else's link teaches nothing", async () => {
  await load(fixture('link.txt').trim());
  await counts('.move', 2);
  // It remembers the sender's fleet, so it may well win first.
  for (const name of unhitCells(await savedGame(), 2, 'ship')) {
    await expect
      .poll(() => all(`${gridOf(ENEMY)}[aria-readonly=false]`).length > 0 || isOver())
      .toBe(true);
    if (!isOver()) await pick(ENEMY, name);
  }
  await expect.poll(isOver).toBe(true);
  expect(localStorage.getItem('battleship.memory')).toBeNull();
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
