import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { settings } from '../../src/storage/settings.ts';
import { unhitCells } from '../support/games.ts';
import {
  cell,
  chooseFile,
  counts,
  download,
  ENEMY,
  find,
  lists,
  load,
  nameOn,
  OWN,
  pick,
  press,
  savedGame,
  shipCells,
  shows,
} from './page.ts';

// The builds of earlier releases wrote the fixtures. Every later release must read them.
const fixture = (name: string): string =>
  readFileSync(join(import.meta.dirname, '../fixtures', name), 'utf8');
const ROWS = '.game-list a';

async function restore(name: string): Promise<Record<string, string>> {
  const stored = JSON.parse(fixture(name));
  for (const [key, item] of Object.entries(stored)) {
    localStorage.setItem(key, typeof item === 'string' ? item : JSON.stringify(item));
  }
  await load();
  return stored;
}

async function resume(name: RegExp): Promise<void> {
  await load('#');
  await press(name);
}

const expectShips = (names: string): Promise<void> =>
  expect.poll(() => shipCells(OWN).join(' ')).toBe(names);

test('storage of version 1 opens', async () => {
  await restore('storage-1.json');
  expect(settings.value.theme).toBe('dark');
  await find('label:has(:checked)', 'Slagskip');
  await resume(/Placing ships/);
  await press('I am Player Two');
  await expectShips('B2 C2 D2 B3 C3 D3');
  await resume(/14 shots/);
  await counts('.move', 14);
  await press('Logbook');
  await lists(ROWS, /Won 5×5 · Computer · Easy.*Accuracy/);
});

test('the settings, drafts and games that release 1 stored open', async () => {
  const stored = await restore('release-1/storage.json');
  expect(settings.value).toMatchObject({ theme: 'dark', sound: true, level: null });
  await shows('.verdict', /ships 3, 2 .* a hit fires again/);
  await resume(/Two people.*Placing/);
  await press('I am Player One');
  await expectShips('A1 C1 A3 A4');
  expect(nameOn(await cell(OWN, 'B1'))).toBe('B1, hit');
  await resume(/Medium.*Placing/);
  await expectShips('A2 B2 C2');
  await resume(/Russian/);
  await find('[aria-pressed=true]', 'Mark empty');
  const { content } = JSON.parse(stored['battleship.game.italm4139zpqi'] ?? '');
  expect(await download()).toBe(content);
  await resume(/4 shots/);
  await counts('.move', 4);
  await press('Logbook');
  await lists(ROWS, /^Won.*second try/, /^Won.*Accuracy 83%/);
  await shows('.wins', 'Easy 1 of 1');

  localStorage.clear();
  await load(fixture('release-1/link.txt').trim());
  expect(await download()).toBe(content);
});

test('the draft, the salvo game and the online result that release 2 stored open', async () => {
  await restore('release-2/storage.json');
  await resume(/Two people.*Placing/);
  await press('I am Player Two');
  await expectShips('C2 D2');
  await pick(OWN, 'C4');
  await press('Ready');
  expect(unhitCells(await savedGame(), 1, 'ship')).toEqual(['A1', 'B1', 'A3', 'B3']);
  await resume(/Hard.*0 shots/);
  await shows('.salvo', 'Mark 2 more');
  await press('Logbook');
  await lists(ROWS, /^Won 4×4 · Online.*by resignation/);
});

test('a link of version 1 opens', async () => {
  await load(fixture('link-1.txt').trim());
  await counts('.move', 14);
  expect(nameOn(await cell(ENEMY, 'E3'))).toBe('E3, sunk');
});

test.each([
  ['release-1', 2, [/^Won.*second try/, /^Won.*Accuracy 83%/]],
  ['release-2', 1, [/^Won.*by resignation/]],
])(
  'the logbook of %s is imported, and exports with the same columns',
  async (release, row, rows) => {
    await chooseFile(fixture(`${release}/logbook.json`));
    await lists(ROWS, ...rows);
    const lines = (await download('Export CSV')).split('\r\n');
    const released = fixture(`${release}/logbook.csv`).split(/\r?\n/);
    for (const index of [0, row])
      expect(`${lines[index]},`.startsWith(`${released[index]},`)).toBe(true);
  },
);
