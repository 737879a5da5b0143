// Photographs every screen: `pnpm screenshots [PATTERN]` writes those whose name matches to
// test-results/screens. Names are like `battle-10-390-dark`, with the board's side and the width.
import { PRESETS } from '@battleship/engine';
import { chromium } from '@playwright/test';
import { App } from '../test/support/app.ts';
import { launchOptions } from '../test/support/chromium.ts';
import { LARGE } from '../test/support/games.ts';
import { SIZES } from '../test/support/layout.ts';
import { visitScreens } from '../test/support/screens.ts';
import { serveSite } from '../test/support/site.ts';

const wanted = new RegExp(process.argv[2] ?? '');
const site = await serveSite();
const browser = await chromium.launch(launchOptions());

for (const rules of [PRESETS.italian, LARGE]) {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  page.on('pageerror', console.error);
  await page.goto(site.url);
  await visitScreens(new App(page), rules, async (screen) => {
    for (const size of SIZES) {
      for (const colorScheme of ['light', 'dark'] as const) {
        const name = `${screen}-${rules.rows}-${size.width}-${colorScheme}`;
        if (!wanted.test(name)) continue;
        await page.setViewportSize(size);
        await page.emulateMedia({ colorScheme });
        await page.evaluate(() => scrollTo(0, 0));
        await page.screenshot({ path: `test-results/screens/${name}.png` });
      }
    }
  });
  await page.close();
}
await browser.close();
await site.close();
