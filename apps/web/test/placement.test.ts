import { boardStringOf, SAMPLE_LEVELS } from '@battleship/engine';
import { expect, test } from './support/test.ts';

const OWN = 'Your waters';

test('ships are dragged, turned, removed, cleared and brought back', async ({ app, page }) => {
  const expectShips = (names: string): Promise<void> =>
    expect.poll(async () => (await app.shipCells(OWN)).join(' ')).toBe(names);
  await app.button('Place ships first').click();
  await app.button(/^Ship of size 3/).dragTo(app.cell(OWN, 'C3'));
  await expectShips('C3 D3 E3');
  await app.cell(OWN, 'D3').dragTo(app.cell(OWN, 'G7'));
  await expectShips('F7 G7 H7');
  await app.cell(OWN, 'G7').dragTo(app.heading);
  await expect(page.getByText('That is outside the board')).toBeVisible();
  await expectShips('F7 G7 H7');
  await app.cell(OWN, 'G7').click();
  await app.button('Rotate').click();
  await expectShips('G6 G7 G8');
  await page.reload();
  await expectShips('G6 G7 G8');
  await app.button('Undo').click();
  await expectShips('F7 G7 H7');
  await app.cell(OWN, 'G7').click({ button: 'right' });
  await app.cell(OWN, 'G6').click({ button: 'right' });
  await expectShips('G6 H6 I6');
  await app.button('Undo').click();
  await app.cell(OWN, 'A1').hover();
  await page.keyboard.press('r');
  await expect(page.getByText('Ship of size 5, vertical: fits at A1.')).toBeVisible();
  await app.cell(OWN, 'G6').press('Delete');
  await expectShips('');
  await app.button('Undo').click();
  await app.button('Clear').click();
  await expectShips('');
  await app.button('Undo').click();
  await expectShips('G6 G7 G8');
});

test('what is drawn is played, after a ship is turned by the keys', async ({ app, page }) => {
  const press = async (keys: string): Promise<void> => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await app.customRules(10, '5:1');
  await app.button('Place ships first').click();
  await app.cell(OWN, 'A1').press('Enter');
  await press('Enter End ArrowDown ArrowDown');
  // What a resting mouse sends when the page changes beneath it.
  await app.cell(OWN, 'F9').dispatchEvent('pointerover');
  await press('r');
  await expect(page.getByText('vertical: fits at J3.')).toBeVisible();
  await press('Tab');
  await expect(page.locator('.ship')).toHaveClass(['ship afloat']);
  expect(await app.shipCells(OWN)).toEqual(['A1', 'B1', 'C1', 'D1', 'E1']);

  await press('Shift+Tab r Enter');
  await expect(page.getByText('A ship would lie off the board.')).toBeVisible();
  await press('r');
  await expect(page.locator('.ship')).toHaveClass(['ship afloat']);
  await app.button('Ready').press('Enter');
  await expect(app.heading).toHaveText('Your turn');
  expect(await app.shipCells(OWN)).toEqual(['J3', 'J4', 'J5', 'J6', 'J7']);
});

test('boards are picked, pasted and copied as strings', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const damaged = SAMPLE_LEVELS[2].replace('X', 'x');
  await app.radio('Two people').check();
  await app.radio('Slagskip').check();
  await app.button('Place ships first').click();
  await app.button('Paste or pick a board').click();
  await page.getByLabel('Board string').fill('XX..');
  await app.button('Use this board').click();
  await expect(page.getByRole('dialog')).toContainText("must be of the game's size, 10×10");
  await app.button('Sample 3').click();
  await app.button('Copy this board').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(SAMPLE_LEVELS[3]);

  await app.button('Ready').click();
  await app.button('I am Player Two').click();
  await expect(app.grid(OWN)).toBeVisible();
  await app.paste(`"${damaged}"\r\n`);
  await app.button('Ready').click();
  const game = await app.savedGame();
  expect([boardStringOf(game, 1), boardStringOf(game, 2)]).toEqual([SAMPLE_LEVELS[3], damaged]);
});
