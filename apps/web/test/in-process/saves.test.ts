import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { makeXy, parseCoordinate, unwrap } from '@battleship/engine';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openText } from '../../src/open/open.ts';
import { runCli, writePartita } from '../support/cli.ts';
import { playedGame, SMALL, saveOf, unhitCells } from '../support/games.ts';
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
  open,
  PROBLEM,
  pick,
  press,
  savedGame,
  shows,
} from './page.ts';

const saveAfter = (shots: number): string => saveOf(playedGame({ rules: SMALL, shots }));
const linkTo = (text: string): string => `#save=1.${deflateSync(text).toString('base64url')}`;

function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'battleship-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('a link to a replay opens the review at its first shot', async () => {
  await load(linkTo(saveAfter(4)).replace('save', 'replay'));
  await lists('.headline', 'ReviewShot 1 of 4');
});

test('a link opens from the midst of a message', async () => {
  const link = (shots: number): string => `https://example.org/${linkTo(saveAfter(shots))}`;
  for (const [shots, message] of [
    [2, `[10:02] Ann: look at this ${link(2)} and tell me what you think`],
    [4, `Your move (${link(4)}).`],
    [6, `Ann wrote:\r\n> ${link(6).replace(/.{60}/g, '$&\r\n> ')}\r\n\r\nSent from my phone`],
  ] as const) {
    await openText(message);
    await counts('.move', shots);
  }
});

test('a bad file gets the engine’s reason, as text, and the game goes on', async () => {
  const save = saveAfter(2);
  const markup = '<img src=x onerror=alert(1)>';
  await open(save);
  for (const [file, reason] of [
    ['', 'the save is empty'],
    ['hello', 'it is not JSON'],
    [save.slice(0, 200), 'cut short or damaged'],
    [save.replace('"version": 1', '"version": 7'), 'from a later version (7)'],
    [save.replace(/"(miss|hit)"/, '"sunk"'), 'shot 1 in the save is impossible'],
    [save.replace('{', `{ "${markup}": 1,`), `field "${markup}"`],
    [save + ' '.repeat(1_000_000), 'at most 1 MB'],
  ] as const) {
    await chooseFile(file);
    await shows(PROBLEM, reason);
  }
  await pick(ENEMY, 'E5');
  await counts('.move', 4);
});

test('a bad link gets a reason, and the first screen', async () => {
  vi.spyOn(globalThis, 'fetch').mockResolvedValue(new Response('', { status: 404 }));
  for (const [fragment, reason] of [
    [linkTo(saveAfter(2)).slice(0, -20), 'the link is cut short or damaged'],
    ['#save=2.AAAA', 'the link is from a later version'],
    [linkTo('{}'), 'its format is not "battleship-save"'],
    [linkTo(' '.repeat(20_000_000)), 'at most 1 MB'],
    ['#game=elsewhere', 'not stored in this browser'],
    ['#open=served', 'no save is being served'],
  ] as const) {
    await load(fragment);
    await shows(PROBLEM, reason);
    await find('.home');
  }
  await press('Logbook');
  await lists(PROBLEM, /^$/);
});

test('the brief’s partita goes from the terminal to the browser and back', async () => {
  const folder = newFolder();
  writePartita(folder);
  await open(readFileSync(join(folder, 'partita'), 'utf8'));
  await counts('.move', 14);
  expect(nameOn(await cell(ENEMY, 'A1'))).toBe('A1, sunk');
  await pick(ENEMY, 'C4');
  // The last of the shots that the command line scripted.
  await shows('[role=log]', 'Computer: E2, hit');

  writeFileSync(join(folder, 'continued'), await download());
  expect(runCli(folder, ['-l', 'continued'], ['4,d'])).toMatch(/AFFONDATO\nHAI VINTO\n$/);
});

test('a game of Slagskip goes from the terminal to the browser and back', async () => {
  const folder = newFolder();
  runCli(folder, ['slagskip', '--board1', '1', '--board2', '2'], ['2 2', '5 6', 'save spill']);
  await open(readFileSync(join(folder, 'spill'), 'utf8'));
  expect(nameOn(await cell('Player Two’s waters', 'C3'))).toBe('C3, miss');
  expect(nameOn(await cell('Player One’s waters', 'F7'))).toBe('F7, hit');
  await pick('Player Two’s waters', 'B1');
  await pick('Player One’s waters', 'A1');

  writeFileSync(join(folder, 'continued'), await download());
  const game = await savedGame();
  const misses = unhitCells(game, 1, 'water');
  const xyOf = (name = ''): string =>
    makeXy(unwrap(parseCoordinate(`${name.slice(1)},${name[0]}`)));
  const lines = unhitCells(game, 2, 'ship').flatMap((hit, turn) => [xyOf(hit), xyOf(misses[turn])]);
  expect(runCli(folder, ['-l', 'continued'], lines)).toMatch(/That's a hit!\nPlayer One wins!\n$/);
});
