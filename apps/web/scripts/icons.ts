// Draws public/icon.svg as the PNG files that installing needs: `pnpm exec tsx scripts/icons.ts`.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../test/support/chromium.ts';

// Square to the edge, since the system cuts an icon to a shape of its own.
const icon = readFileSync('public/icon.svg', 'utf8').replace(/ rx="\d+"/, '');
const browser = await chromium.launch(launchOptions());
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid">${icon}</body>`);
  await page.screenshot({ path: `public/icon-${size}.png` });
}
await browser.close();
