import { PRESETS } from '@battleship/engine';
import type { App } from './support/app.ts';
import { twice } from './support/double-tap.ts';
import { playedGame } from './support/games.ts';
import { expect, test } from './support/test.ts';
import { PHONE, SIDEWAYS, touchDrag, UPRIGHT } from './support/touch.ts';

const [OWN, ENEMY] = ['Your waters', 'Enemy waters'];

test.use(PHONE);

function expectShips(app: App, names: string): Promise<void> {
  return expect.poll(async () => (await app.shipCells(OWN)).join(' ')).toBe(names);
}

test('a whole game by touch', async ({ app, page }) => {
  await app.customRules(5, '3:1,2:1');
  await app.button('Place ships first').tap();
  await app.button(/^Ship of size 2/).tap();
  await app.button('Rotate').tap();
  await app.cell(OWN, 'E1').tap();
  await app.button(/^Ship of size 3/).tap();
  await app.button('Rotate').tap();
  await touchDrag(app.button(/^Ship of size 3/), app.cell(OWN, 'A4'));
  await expectShips(app, 'E1 E2 A4 B4 C4');
  await page.setViewportSize(SIDEWAYS);
  await touchDrag(app.cell(OWN, 'B4'), app.cell(OWN, 'C5'));
  await expectShips(app, 'E1 E2 B5 C5 D5');

  await app.button('Ready').tap();
  await app.button('Spy').tap();
  await expect(app.grid(ENEMY).locator('[data-ship]')).toHaveCount(5);
  for (const name of await app.shipCells(ENEMY)) await app.fire(ENEMY, name, 'tap');
  await expect(app.heading).toHaveText('You win!');
});

test('what is drawn is played, after a refused ship is turned', async ({ app, page }) => {
  await app.customRules(10, '5:1');
  await app.button('Place ships first').tap();
  await app.cell(OWN, 'A1').tap();
  await app.hesitate();
  await app.cell(OWN, 'A1').tap();
  await app.cell(OWN, 'I2').tap();
  await expect(page.locator('.ship')).toHaveClass(['ship afloat', 'ship refused']);
  await app.button('Rotate').tap();
  await expectShips(app, 'I2 I3 I4 I5 I6');
  await app.button('Undo').tap();

  await touchDrag(app.cell(OWN, 'A1'), app.cell(OWN, 'J3'));
  await expect(page.getByText('A ship would lie off the board.')).toBeVisible();
  await app.button('Rotate').tap();
  await expect(page.locator('.ship')).toHaveClass(['ship afloat']);
  await app.button('Ready').tap();
  await expect(app.heading).toHaveText('Your turn');
  await expectShips(app, 'J3 J4 J5 J6 J7');
});

test('a finger turns and removes ships, and leaves no preview behind', async ({ app, page }) => {
  const preview = page.locator('.ship:not(.afloat)');
  await app.button('Place ships first').tap();
  await expect(page.getByText('tap it and then Remove')).toBeVisible();
  await expect(page.getByText('R rotates')).toBeHidden();
  await app.cell(OWN, 'A1').tap();
  await app.hesitate();
  await app.cell(OWN, 'A1').tap();
  await app.button('Rotate').tap();
  await expectShips(app, 'A1 A2 A3 A4 A5');
  await app.button('Rotate').tap();
  await expectShips(app, 'A1 B1 C1 D1 E1');
  await app.button('Remove').tap();
  await expectShips(app, '');
  await app.button('Undo').tap();
  await touchDrag(app.cell(OWN, 'C1'), page.locator('.dock'));
  await expectShips(app, '');

  for (const button of ['Undo', 'Clear']) {
    await app.cell(OWN, 'C3').tap();
    await app.cell(OWN, 'J9').tap();
    await expect(preview).toHaveCount(1);
    await app.button(button).tap();
    await expect(preview).toHaveCount(0);
  }
  await touchDrag(app.cell(OWN, 'B9'), app.cell(OWN, 'B5'));
  await expect(preview).toHaveCount(0);
  await expectShips(app, '');
});

test('Rotate turns the ship just placed, and a double tap is one tap', async ({ app, page }) => {
  await app.button('Place ships first').tap();
  await app.cell(OWN, 'A1').tap();
  await app.button('Rotate').tap();
  await expectShips(app, 'A1 A2 A3 A4 A5');
  await twice(page, () => app.cell(OWN, 'C7').tap(), app.button('Ship of size 4, 0 left'));
  await app.cell(OWN, 'C9').tap();
  await expectShips(app, 'A1 A2 A3 A4 A5 C7 D7 E7 F7 C9 D9 E9');

  await app.open(playedGame({ rules: PRESETS.salvo }));
  await twice(page, () => app.cell(ENEMY, 'C7').tap(), app.button('Mark 4 more'));
  await expect(app.cell(ENEMY, 'C7')).toHaveAccessibleName(/marked$/);
});

test('a drop on the row numbers does not reach the columns under them', async ({ app, page }) => {
  await app.customRules(20, '2:1');
  await app.button('Place ships first').tap();
  await app.cell(OWN, 'S1').tap();
  await expect(app.cell(OWN, 'B5')).not.toBeInViewport();
  await touchDrag(app.cell(OWN, 'S1'), page.locator('.numbers').getByText('5', { exact: true }));
  await expect(page.getByText('That is outside the board')).toBeVisible();
  await expectShips(app, 'S1 T1');
});

test('a 10×10 game needs no scrolling, upright or on its side', async ({ app, page }) => {
  const expectInView = async (selector: string): Promise<void> => {
    for (const viewport of [SIDEWAYS, UPRIGHT]) {
      await page.setViewportSize(viewport);
      const overhangs = await page.locator(selector).evaluateAll((elements) =>
        elements.map((element) => {
          const { right, bottom } = element.getBoundingClientRect();
          return Math.max(0, right + scrollX - innerWidth, bottom + scrollY - innerHeight);
        }),
      );
      expect(Math.max(...overhangs), `${viewport.width} wide`).toBe(0);
    }
  };
  await expectInView('.starts');
  await app.button('Place ships first').tap();
  await expect(app.grid(OWN)).toBeVisible();
  await expectInView('.frame, .ready');

  for (const recipe of [
    { rules: PRESETS.italian, shots: 20 },
    { rules: PRESETS.russian, shots: 40, level: null },
    { rules: PRESETS.salvo, shots: 10 },
  ]) {
    await app.open(playedGame(recipe));
    await expectInView('.frame, .status, .commands, .salvo');
  }
});
