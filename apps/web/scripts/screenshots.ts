// Photographs every screen: `pnpm screenshots [PATTERN]` writes those whose name matches to
// test-results/screens. Names are like `battle-10-390-dark`, with the board's side and the width.
import { PRESETS } from '@battleship/engine';
import { chromium } from '@playwright/test';
import { App } from '../test/support/app.ts';
import { launchOptions } from '../test/support/chromium.ts';
import { LARGE } from '../test/support/games.ts';
import { SIZES } from '../test/support/layout.ts';
import { visitOnlineScreens, visitScreens } from '../test/support/screens.ts';
import { Server } from '../test/support/server.ts';

const wanted = new RegExp(process.argv[2] ?? '');
const server = await new Server().start();
const browser = await chromium.launch(launchOptions());

for (const rules of [PRESETS.italian, LARGE]) {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  page.on('pageerror', console.error);
  await page.goto(server.url);
  const look = async (screen: string): Promise<void> => {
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
  };
  await visitScreens(new App(page), rules, look);
  await visitOnlineScreens(new App(page), server.url, rules, look);
  await page.close();
}
await browser.close();
await server.close();
