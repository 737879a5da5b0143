// The size of the JavaScript, and the longest task of the main thread. Fails over a budget.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { gzipSync } from 'node:zlib';
import { makeFleet } from '@battleship/engine';
import { chromium } from '@playwright/test';
import { App } from '../test/support/app.ts';
import { launchOptions } from '../test/support/chromium.ts';
import { LARGE } from '../test/support/games.ts';
import { serveSite } from '../test/support/site.ts';
import { type ThreadTask, tasksDuring } from './main-thread.ts';
import { filesIn } from './plugins.ts';

function report(name: string, value: number, unit: string, budget: number, note = ''): void {
  const verdict = value > budget ? 'OVER' : 'within';
  console.log(`${name}: ${value.toFixed(1)} ${unit}, ${verdict} ${budget}${note}`);
  if (value > budget) process.exitCode = 1;
}

function gzippedScripts(files: readonly string[]): number {
  const scripts = files.filter((file) => file.endsWith('.js'));
  return (
    scripts.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0) / 1e3
  );
}

const site = await serveSite();
const browser = await chromium.launch(launchOptions());
const viewport = { width: 1440, height: 900 };
const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
const app = new App(page);
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}`);

const fetched: string[] = [];
page.on('request', (request) => fetched.push(request.url().replace(site.url, '')));
await page.goto(site.url, { waitUntil: 'networkidle' });
await app.button('Play now').waitFor();
report('JavaScript for the first screen', gzippedScripts(fetched), 'kB gzipped', 50);
report('JavaScript in all', gzippedScripts(filesIn('dist')), 'kB gzipped', 200);

function reportTasks(name: string, tasks: readonly ThreadTask[]): void {
  const longest = (field: keyof ThreadTask): number =>
    tasks.reduce((most, task) => Math.max(most, task[field]), 0);
  const note = ` (${longest('clock').toFixed(0)} ms by the clock; ${tasks.length} tasks)`;
  report(`Longest task, ${name}`, longest('processor'), 'ms', 50, note);
}

async function measure(name: string, work: () => Promise<void>): Promise<void> {
  reportTasks(name, await tasksDuring(page, work));
}

// Playwright's own searches run on the main thread too, so these stay as light as they can be.
const shown = (selector: string): Promise<unknown> =>
  page.waitForFunction((query) => document.querySelector(query), selector, {
    polling: 50,
    timeout: 300_000,
  });

async function click(selector: string): Promise<void> {
  await shown(selector);
  const { x, y } = await page.evaluate((query) => {
    const box = document.querySelector(query)?.getBoundingClientRect() ?? new DOMRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, selector);
  await page.mouse.click(x, y);
}

await app.button('Settings').click();
await page.getByLabel('Quick turns').check();
await page.keyboard.press('Escape');
// Against the easy level a game lasts until the boards are nearly full, which is the hard case.
await app.radio('Easy').check();
await app.customRules(LARGE.rows, makeFleet(LARGE.fleet));
await page.locator('.starts').scrollIntoViewIfNeeded();

await measure('placing a 20×20 fleet', async () => {
  await click('.starts button:nth-child(2)');
  for (const row of [0, 4, 8]) await click(`[data-index="${row * LARGE.columns}"]`);
  await click('.edits button:nth-child(3)');
  await click('.ready > :not([aria-disabled])');
  await shown('.battle');
});
await app.button('Mark empty').click();
await shown('[aria-readonly=false]');
await measure('a hint', async () => {
  await click('.commands button');
  await shown('[data-advised]');
});

const OPEN = '[aria-readonly=false] [data-mark=unknown]';
const isOver = (): Promise<boolean> =>
  page.evaluate(() => document.querySelector('.report') !== null);
const stretches: ThreadTask[][] = [];
// Twenty turns at a time, or the trace would outgrow a string.
while (!(await isOver())) {
  const stretch = await tasksDuring(page, async () => {
    for (let turn = 0; turn < 20 && !(await isOver()); turn++) {
      await click(OPEN);
      await shown(`${OPEN}, .report`);
    }
  });
  stretches.push(stretch);
}
reportTasks(
  `a game of ${await app.moves.first().locator('small').textContent()} shots`,
  stretches.flat(),
);

await measure('its review', async () => {
  await click('.commands button:nth-child(2)');
  await click('.costliest button');
  for (const stop of [4, 2, 1]) await click(`.stops button:nth-child(${stop})`);
});
await page.goBack();
await measure('loading the page with that game', async () => {
  await page.reload();
  await shown('.report');
});

await browser.close();
await site.close();
