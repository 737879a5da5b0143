import { shotsOf, winnerOf } from '@battleship/engine';
import type { Locator } from '@playwright/test';
import type { App } from './support/app.ts';
import { unhitCells } from './support/games.ts';
import { expect, test } from './support/test.ts';

const [OWN, ENEMY] = ['Your waters', 'Enemy waters'];

// The player has as many ship cells as the computer, fires first and never misses, so always wins.
async function spiedCells(app: App): Promise<string[]> {
  await expect(app.grid(ENEMY).locator('[data-ship]').first()).toBeAttached();
  return app.shipCells(ENEMY);
}

test('one click starts a game, and the mouse wins it', async ({ app, page }) => {
  await app.button('Play now').click();
  await expect(app.heading).toHaveText('Your turn');
  expect(await app.shipCells(OWN)).toHaveLength(17);
  expect(await app.shipCells(ENEMY)).toEqual([]);
  await expect(page.getByText('10×10 · ships 5, 4, 3, 3, 2 · may touch at corners')).toBeVisible();

  await app.button('Spy').click();
  const targets = await spiedCells(app);
  await app.button('Spy').click();
  await expect(app.grid(ENEMY).locator('[data-ship]')).toHaveCount(0);
  for (const name of targets) await app.fire(ENEMY, name);

  await expect(app.heading).toHaveText('You win!');
  await expect(app.moves).toHaveCount(33);
  await expect(page.getByRole('region', { name: ENEMY })).toContainText('0 of 5 afloat');
  await expect(page.getByRole('row', { name: /^Shots/ })).toHaveText('Shots1716');
  expect(winnerOf(await app.savedGame())).toBe(1);

  await app.button('Rematch').click();
  await expect(app.heading).toHaveText('Place your fleet');
});

test('a whole game by keyboard alone', async ({ app, page }) => {
  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (target: Locator): Promise<void> => {
    await expect(target).toBeVisible();
    for (let tabs = 0; tabs < 40; tabs++) {
      if (await target.evaluate((element) => element.contains(document.activeElement))) return;
      await press('Tab');
    }
    throw new Error('Tab never gets there');
  };

  await tabTo(app.radio('Italian'));
  await press('ArrowLeft');
  for (const [label, text] of Object.entries({ Rows: '4', Columns: '4', Fleet: '3:1,2:1' })) {
    await tabTo(page.getByLabel(label));
    await page.keyboard.type(text);
  }
  await tabTo(app.button('Place ships first'));
  await press('Enter');
  await tabTo(app.grid(OWN));
  await press('Enter', 'End', 'PageDown', 'ArrowUp', 'r', 'Space');
  await expect.poll(() => app.shipCells(OWN)).toEqual(['A1', 'B1', 'C1', 'D3', 'D4']);
  await tabTo(app.button('Ready'));
  await press('Enter');

  await tabTo(app.button('Spy'));
  await press('Enter');
  await tabTo(app.grid(ENEMY));
  for (const name of await spiedCells(app)) {
    const rights = new Array('ABCD'.indexOf(name.charAt(0))).fill('ArrowRight');
    await press('Control+Home', ...rights, ...new Array(Number(name[1]) - 1).fill('ArrowDown'));
    await expect(app.cell(ENEMY, name)).toBeFocused();
    await app.ready(ENEMY);
    await press('Enter');
    await expect(page.getByRole('log')).toContainText(new RegExp(`You: ${name}, (hit|sunk)`));
  }
  await expect(app.heading).toHaveText('You win!');
});

test('two people place in private, and see no unhit ship until the end', async ({ app, page }) => {
  const [ONE, TWO] = ['Player One’s waters', 'Player Two’s waters'];
  const anyShip = page.locator('.ship.afloat, [data-ship], [aria-label$=", ship"]');
  await app.radio('Two people').check();
  await app.customRules(4, '2:2');
  await app.button('Place ships first').click();
  await app.cell(OWN, 'A1').click();
  await app.cell(OWN, 'A3').click();
  await expect(anyShip).not.toHaveCount(0);
  await app.button('Ready').click();

  await expect(app.heading).toHaveText('Over to Player Two');
  await expect(anyShip).toHaveCount(0);
  await app.button('I am Player Two').click();
  await expect(app.button('Undo')).toBeDisabled();
  await app.cell(OWN, 'C2').click();
  await page.reload();
  await expect(app.heading).toHaveText('Over to Player Two');
  await app.button('I am Player Two').click();
  await app.cell(OWN, 'C4').click();
  await app.button('Ready').click();

  await expect(app.heading).toHaveText('Player One’s turn');
  await expect(app.button('Spy')).toHaveCount(0);
  const misses = unhitCells(await app.savedGame(), 1, 'water');
  for (const [turn, name] of ['C2', 'D2', 'C4'].entries()) {
    await app.fire(TWO, name);
    await expect(app.heading).toHaveText('Player Two’s turn');
    await app.fire(ONE, misses[turn] ?? '');
    await expect(anyShip).toHaveCount(0);
  }
  await app.fire(TWO, 'D4');
  await expect(app.heading).toHaveText('Player One wins!');
  expect(await app.shipCells(ONE)).toEqual(['A1', 'B1', 'A3', 'B3']);
  expect(shotsOf(await app.savedGame())).toHaveLength(7);
});
