import { PRESETS } from '@battleship/engine';
import { LANGUAGES } from '@battleship/messages';
import { LARGE, playedGame } from './support/games.ts';
import { expectSoundLayout, overflowingButtons, SIZES } from './support/layout.ts';
import { visitOnlineScreens, visitScreens } from './support/screens.ts';
import { expect, test } from './support/test.ts';

for (const rules of [PRESETS.italian, LARGE]) {
  test(`${rules.rows}×${rules.rows}: every screen shows its status and main action at every size`, async ({
    app,
    page,
    server,
  }) => {
    const look = async (screen: string): Promise<void> => {
      await expectSoundLayout(page, screen);
      if (screen !== 'room') return;
      // A projector shows the whole class.
      await page.setViewportSize({ width: 1280, height: 800 });
      await expect(page.locator('.standings')).toBeInViewport({ ratio: 1 });
    };
    await visitScreens(app, rules, look);
    await visitOnlineScreens(app, server.url, rules, look);
  });
}

test('a large board pans to its last cell with both rulers and the status in view', async ({
  app,
  page,
}) => {
  await app.open(playedGame({ rules: LARGE }));
  const enemy = page.getByRole('region', { name: 'Enemy waters' });
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await app.cell('Enemy waters', 'A1').press('Control+End');
    for (const part of [
      app.cell('Enemy waters', 'T20'),
      enemy.locator('.letters span').last(),
      enemy.locator('.numbers span').last(),
      app.heading,
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  }
});

test('at 320 pixels no label overflows its button, in any language', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const expectNoOverflow = async (): Promise<void> => {
    for (const language of LANGUAGES.toSorted().reverse()) {
      await page.evaluate((chosen) => {
        const key = 'battleship.settings';
        localStorage[key] = JSON.stringify({ version: 1, language: chosen });
        dispatchEvent(new StorageEvent('storage', { key }));
      }, language);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      expect(await page.evaluate(overflowingButtons), language).toEqual([]);
    }
  };
  await expectNoOverflow();
  await app.button('Place ships first').click();
  await app.button('Random').waitFor();
  await expectNoOverflow();
  for (const shots of [5, Infinity]) {
    await app.open(playedGame({ rules: PRESETS.salvo, shots }));
    await expectNoOverflow();
  }
});
