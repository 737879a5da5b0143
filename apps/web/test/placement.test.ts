import { boardStringOf, Random, SAMPLE_LEVELS, setupOf } from '@battleship/engine';
import { expect, test } from './support/test.ts';

const OWN = 'Your waters';

test('a fleet that cannot fit is explained before the game starts', async ({ app, page }) => {
  const verdict = page.locator('.new-game [role=status]');
  await app.customRules(4, '4:3');
  await expect(verdict).toHaveText(/^The fleet does not fit.*no room to keep the ships apart/);
  await expect(app.button('Play now')).toBeDisabled();
  await page.getByLabel('Rows').fill('21');
  await expect(verdict).toContainText('Rows and columns run from 1 to 20');
  await page.getByLabel('Rows').fill('3');
  await app.radio('Anywhere').check();
  await app.button('One fewer ship of size 4').click();
  await app.button('One more ship of size 1').click();
  await page.getByLabel('Announce sinkings').uncheck();
  await page.getByLabel('Fire again after a hit').check();
  await app.button('Play now').click();

  const { rules, dialogue } = setupOf(await app.savedGame());
  expect(rules).toMatchObject({ rows: 3, columns: 4, announce: false, fireAgain: true });
  expect(rules.fleet.map(({ length }) => length)).toEqual([4, 4, 1]);
  expect(dialogue).toBe('slagskip');
});

test('the preview says why a spot is illegal, and a dead end is pointed out', async ({ app }) => {
  const advice = app.page.locator('.controls [role=status]');
  await app.customRules(3, '3:2');
  await app.button('Place ships first').click();
  await app.cell(OWN, 'B1').hover();
  await expect(advice).toHaveText('A ship would lie off the board.');
  await app.cell(OWN, 'A2').click();
  await expect(advice).toContainText('Dead end: no place is left for a ship of size 3.');
  await app.button('Undo').click();
  await app.cell(OWN, 'A1').click();
  await app.cell(OWN, 'A2').click();
  await expect(advice).toHaveText('A ship would touch another.');
  await app.button(/^Ship of size 3/).dragTo(app.cell(OWN, 'A1'));
  await expect(advice).toHaveText('A ship would overlap another.');
  expect(await app.shipCells(OWN)).toEqual(['A1', 'B1', 'C1']);
  await app.button('Random').click();
  await expect.poll(() => app.shipCells(OWN)).toEqual(['A1', 'B1', 'C1', 'A3', 'B3', 'C3']);
});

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

test('no mix of ways to place adds or loses a ship', async ({ app, page }) => {
  const random = new Random(2004);
  const anyCell = () => app.grid(OWN).locator(`[data-index="${random.below(36)}"]`);
  const anyDocked = () => page.locator('.dock button').nth(random.below(2));
  const force = { force: true };
  const actions = [
    () => anyCell().click(force),
    () => anyCell().dblclick(force),
    () => anyCell().press(random.pick(['Enter', 'r', 'Delete', 'Escape'])),
    () => anyCell().dragTo(anyCell(), force),
    () => anyDocked().dragTo(anyCell(), force),
    () => anyDocked().click(force),
    () => app.button(random.pick(['Rotate', 'Remove', 'Undo', 'Random'])).click(force),
  ];
  await app.customRules(6, '3:2,2:2');
  await app.button('Place ships first').click();
  for (let step = 0; step < 40; step++) {
    await random.pick(actions)();
    const cells = await page.evaluate(() => {
      const docked = [...document.querySelectorAll('.dock button')].map((button) => {
        const [size = 0, left = 0] = button.ariaLabel?.match(/\d+/g)?.map(Number) ?? [];
        return size * left;
      });
      return docked.reduce((a, b) => a + b, document.querySelectorAll('[data-ship]').length);
    });
    expect(cells).toBe(10);
  }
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

test('a brought board names its fleet and keeps its damage', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const status = page.locator('.controls [role=status]');
  await app.customRules(4, '3:1');
  await app.button('Place ships first').click();
  await expect(app.grid(OWN)).toBeVisible();
  await app.paste('X.?.');
  await expect(status).toContainText('Unknown character');
  await expect(app.problem).toBeEmpty();

  await app.paste('Xx..|....|X...|....');
  await expect(status).toContainText('This board brings its own fleet: 2, 1.');
  await app.cell(OWN, 'A3').dragTo(app.cell(OWN, 'D4'));
  await expect(app.cell(OWN, 'D4')).toHaveAccessibleName('D4, ship');
  await expect(app.cell(OWN, 'B1')).toHaveAccessibleName('B1, hit');
  await app.cell(OWN, 'A1').click();
  await expect(status).toContainText('Moving it repairs its damage.');
  await app.button('Clear').click();
  await expect(page.locator('.dock button')).toHaveAccessibleName('Ship of size 3, 1 left');
  await app.button('Undo').click();
  await app.button('Ready').click();
  expect(boardStringOf(await app.savedGame(), 1)).toBe('Xx.............X');
});
