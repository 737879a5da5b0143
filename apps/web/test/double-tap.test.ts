import type { Locator } from '@playwright/test';
import { expectOneTap, twice } from './support/double-tap.ts';
import { playedGame, SMALL } from './support/games.ts';
import { expect, test } from './support/test.ts';
import { PHONE } from './support/touch.ts';

test.use(PHONE);

for (const pointer of ['touch', 'mouse'] as const) {
  test(`a double tap by ${pointer} reaches nothing on the next screen`, async ({ app, page }) => {
    const doubleTap = (name: string, next: Locator, target = app.button(name)): Promise<void> =>
      expectOneTap(target, name, next, pointer);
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
