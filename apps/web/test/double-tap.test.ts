import type { Locator, Page } from '@playwright/test';
import { playedGame, SMALL } from './support/games.ts';
import { expect, test } from './support/test.ts';
import { PHONE } from './support/touch.ts';

test.use(PHONE);

// The page's clock is set by hand, so the gap is 300 ms however slow the machine is.
async function twice(page: Page, press: () => Promise<void>, next: Locator): Promise<void> {
  const start = await page.evaluate(() => Date.now());
  await page.clock.setFixedTime(start);
  await press();
  await expect(next).toBeVisible();
  await page.clock.setFixedTime(start + 300);
  await press();
  await page.clock.setSystemTime(start + 1000);
}

for (const pointer of ['touch', 'mouse'] as const) {
  test(`a double tap by ${pointer} reaches nothing on the next screen`, async ({ app, page }) => {
    const reached = await page.evaluateHandle(() => {
      const targets: string[] = [];
      document.querySelector('#app')?.addEventListener(
        'click',
        ({ target }) => {
          const control = (target as Element).closest('button, a, label, [role=gridcell]');
          if (control) targets.push(control.ariaLabel ?? `${control.textContent}`);
        },
        true,
      );
      return targets;
    });
    const doubleTap = async (
      name: string,
      next: Locator,
      target = app.button(name),
    ): Promise<void> => {
      await target.click({ trial: true });
      const box = await target.boundingBox();
      let [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2] : [0, 0];
      await reached.evaluate((targets) => void targets.splice(0));
      const tap = async (): Promise<void> => {
        await (pointer === 'touch' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
        [x, y] = [x - 12, y + 12];
      };
      await twice(page, tap, next);
      expect(await reached.jsonValue(), name).toEqual([name]);
      await expect(next).toBeVisible();
    };
    const heading = (name: string): Locator => app.heading.getByText(name);

    await doubleTap('Play now', heading('Your turn'));
    await expect(app.moves).toHaveCount(0);

    await page.getByRole('link', { name: 'Battleship' }).click();
    await app.radio('Two people').check();
    await app.button('Place ships first').click();
    await app.button('Random').click();
    await doubleTap('Ready', heading('Over to Player Two'));
    await doubleTap('I am Player Two', heading('Player Two, place your fleet'));
    await doubleTap('Paste or pick a board', page.getByRole('dialog'));
    await app.button('Sample 1').click();
    await doubleTap('Ready', heading('Player One’s turn'));
    await expect(app.moves).toHaveCount(0);
    const cell = app.cell('Player Two’s waters', 'E5');
    const swapped = app.grid('Player One’s waters').and(page.locator('[aria-readonly=false]'));
    await doubleTap('E5, not fired at', swapped, cell);
    await expect(app.moves).toHaveCount(1);

    await app.open(playedGame({ rules: SMALL, shots: Infinity }));
    await doubleTap('Review', heading('Review'));

    await page.getByRole('link', { name: 'Battleship' }).click();
    const remove = app.button('Delete this game').first();
    await doubleTap('Delete this game', page.getByText('Game deleted.'), remove);
    await doubleTap('Undo', page.locator('.game-list li').nth(1));
  });
}

test('a key pressed twice presses nothing on the next screen', async ({ app, page }) => {
  const dialog = page.getByRole('dialog');
  for (const key of ['Enter', 'Space']) {
    const press = (): Promise<void> => page.keyboard.press(key);
    await app.button('Settings').focus();
    await twice(page, press, dialog);
    await expect(app.button('Close')).toBeFocused();
    await twice(page, press, page.locator('body:not(:has(dialog))'));
    await expect(dialog).toHaveCount(0);
  }
});
