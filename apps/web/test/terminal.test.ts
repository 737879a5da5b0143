import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeXy, parseCoordinate, unwrap } from '@battleship/engine';
import { App } from './support/app.ts';
import { CLI, runCli, writePartita } from './support/cli.ts';
import { unhitCells } from './support/games.ts';
import { expect, test } from './support/test.ts';

let folder: string;
test.beforeEach(() => {
  folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
});

test('the brief’s partita goes from the terminal to the browser and back', async ({ app }) => {
  writePartita(folder);
  await app.page.locator('input[type=file]').setInputFiles(join(folder, 'partita'));
  await expect(app.moves).toHaveCount(14);
  await expect(app.cell('Enemy waters', 'A1')).toHaveAccessibleName('A1, sunk');
  await app.fire('Enemy waters', 'C4');
  // The last of the shots that the command line scripted.
  await expect(app.page.getByRole('log')).toContainText('Computer: E2, hit');

  writeFileSync(join(folder, 'continued'), await app.download());
  expect(runCli(folder, ['-l', 'continued'], ['4,d'])).toMatch(/AFFONDATO\nHAI VINTO\n$/);
});

test('a game of Slagskip goes from the terminal to the browser and back', async ({ app }) => {
  runCli(folder, ['slagskip', '--board1', '1', '--board2', '2'], ['2 2', '5 6', 'save spill']);
  await app.page.locator('input[type=file]').setInputFiles(join(folder, 'spill'));
  await expect(app.cell('Player Two’s waters', 'C3')).toHaveAccessibleName('C3, miss');
  await expect(app.cell('Player One’s waters', 'F7')).toHaveAccessibleName('F7, hit');
  await app.fire('Player Two’s waters', 'B1');
  await app.fire('Player One’s waters', 'A1');

  writeFileSync(join(folder, 'continued'), await app.download());
  const game = await app.savedGame();
  const misses = unhitCells(game, 1, 'water');
  const xyOf = (name = ''): string =>
    makeXy(unwrap(parseCoordinate(`${name.slice(1)},${name[0]}`)));
  const lines = unhitCells(game, 2, 'ship').flatMap((hit, turn) => [xyOf(hit), xyOf(misses[turn])]);
  expect(runCli(folder, ['-l', 'continued'], lines)).toMatch(/That's a hit!\nPlayer One wins!\n$/);
});

test('`battleship web SAVE` opens with that save', async ({ page }) => {
  writePartita(folder);
  const server = spawn(process.execPath, [CLI, 'web', 'partita', '--port', '0'], { cwd: folder });
  try {
    const [address] = await once(server.stdout, 'data');
    await page.goto(String(address).trim());
    await expect(new App(page).moves).toHaveCount(14);
  } finally {
    server.kill();
  }
});
