import { ALL_RULES, VISUAL_RULES, violationsOn } from './support/axe.ts';
import { LARGE, playedGame, SMALL, unhitCells } from './support/games.ts';
import { visitOnlineScreens, visitScreens } from './support/screens.ts';
import { expect, test } from './support/test.ts';

const PHONE = { width: 360, height: 740 };
const DESK = { width: 1280, height: 800 };

test('axe finds nothing on any screen, by day at a desk or by night on a phone', async ({
  app,
  page,
  server,
}) => {
  const look = async (screen: string): Promise<void> => {
    for (const [colorScheme, viewport, rules] of [
      ['dark', PHONE, ALL_RULES],
      ['light', DESK, VISUAL_RULES],
    ] as const) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize(viewport);
      expect.soft(await violationsOn(page, rules), `${screen}, ${colorScheme}`).toEqual([]);
    }
    // A filter would grey out saves, which often have no extension.
    await expect(page.locator('header input[type=file]:not([accept])')).toHaveCount(1);
    await expect(page.locator('input[accept]')).toHaveCount(0);
  };
  await visitScreens(app, SMALL, look);
  await visitOnlineScreens(app, server.url, SMALL, look);
});

test('20×20 on a phone pans, with cells of 24 pixels and one tab stop', async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open(playedGame({ rules: LARGE }));
  const corner = app.cell('Enemy waters', 'T1');
  expect(await corner.boundingBox()).toMatchObject({ width: 24, height: 24 });
  await expect(corner).not.toBeInViewport();
  await expect(page.getByText('Slide the board').first()).toBeVisible();
  await app.cell('Enemy waters', 'A1').press('End');
  await expect(corner).toBeInViewport({ ratio: 1 });
  await expect(app.grid('Enemy waters').locator('[tabindex="0"]')).toHaveAccessibleName(/^T1,/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

test('a shot is animated and heard only for those who want it', async ({ app, page }) => {
  const game = playedGame({ rules: { ...SMALL, fireAgain: true } });
  const [first = '', second = ''] = unhitCells(game, 2, 'ship');
  const sounds = await page.evaluateHandle(() => {
    const heard: unknown[] = [];
    AudioBufferSourceNode.prototype.start = () => void heard.push(true);
    return heard;
  });
  await app.open(game);
  await app.fire('Enemy waters', first);
  await expect(page.locator('.blast')).toHaveCSS('animation-name', 'none');

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await app.button('Settings').click();
  await page.getByLabel('Sound').check();
  await page.keyboard.press('Escape');
  await expect(app.button('Settings')).toBeFocused();
  await app.fire('Enemy waters', second);
  await expect(page.locator('.blast').last()).toHaveCSS('animation-name', 'spread');
  await expect.poll(() => sounds.jsonValue()).toHaveLength(1);
});
