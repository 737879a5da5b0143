// Photographs every screen: `pnpm screenshots [PATTERN]` writes those whose name matches to
// test-results/screens. Names are like `battle-10-phone-dark`.
import { PRESETS, type Rules } from '@battleship/engine';
import { chromium } from '@playwright/test';
import { App } from '../test/support/app.ts';
import { launchOptions } from '../test/support/chromium.ts';
import { LARGE, SMALL } from '../test/support/games.ts';
import { SCREENS } from '../test/support/screens.ts';
import { serveSite } from '../test/support/site.ts';
import { SIDEWAYS, UPRIGHT } from '../test/support/touch.ts';

const VIEWPORTS = { phone: UPRIGHT, sideways: SIDEWAYS, desk: { width: 1440, height: 900 } };
const BOARDS: Rules[] = [SMALL, PRESETS.italian, LARGE];

const wanted = new RegExp(process.argv[2] ?? '');
const site = await serveSite();
const browser = await chromium.launch(launchOptions());

for (const [screen, reach] of Object.entries(SCREENS)) {
  for (const rules of BOARDS) {
    const nameOf = (device: string, theme: string): string =>
      `${screen}-${rules.rows}-${device}-${theme}`;
    const views = Object.entries(VIEWPORTS)
      .flatMap((view) => (['light', 'dark'] as const).map((theme) => [...view, theme] as const))
      .filter(([device, , theme]) => wanted.test(nameOf(device, theme)));
    if (views.length === 0) continue;

    const page = await browser.newPage({ reducedMotion: 'reduce', viewport: views[0]?.[1] });
    page.on('pageerror', console.error);
    await page.goto(site.url);
    await reach(new App(page), rules);
    for (const [device, viewport, colorScheme] of views) {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      await page.evaluate(() => scrollTo(0, 0));
      const path = `test-results/screens/${nameOf(device, colorScheme)}.png`;
      await page.screenshot({ path, fullPage: true });
    }
    await page.close();
  }
}
await browser.close();
await site.close();
