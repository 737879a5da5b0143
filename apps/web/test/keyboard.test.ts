import type { Locator } from '@playwright/test';
import type { App } from './support/app.ts';
import { playedGame, SMALL } from './support/games.ts';
import { expect, test } from './support/test.ts';

const [OWN, ENEMY] = ['Your waters', 'Enemy waters'];

// The player has as many ship cells as the computer, fires first and never misses, so always wins.
async function spiedCells(app: App): Promise<string[]> {
  await expect(app.grid(ENEMY).locator('[data-ship]').first()).toBeAttached();
  return app.shipCells(ENEMY);
}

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

test('between two people the keys cross to the other board', async ({ app, page }) => {
  await app.open(playedGame({ rules: SMALL, level: null }));
  await app.cell('Player Two’s waters', 'A1').focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(app.cell('Player One’s waters', 'A1')).toBeFocused();
});
