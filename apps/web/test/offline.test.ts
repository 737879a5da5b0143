import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { App } from './support/app.ts';
import { serveSite } from './support/site.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

test('after one visit the app installs, and plays with its server gone', async ({ page }) => {
  const site = await serveSite();
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // Every test runs in a private window, from which nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await site.close();
  await session.send('Network.clearBrowserCache');
  await page.context().setOffline(true);
  await page.reload();
  const app = new App(page);
  await app.button('Play now').click();
  await app.fire('Enemy waters', 'C3');
  await expect(app.moves).toHaveCount(2);
  await page.reload();
  await expect(app.moves).toHaveCount(2);
  await app.button('Review').click();
  await expect(page.getByRole('row', { name: /^Accuracy/ })).toBeVisible();
  await page.goBack();
  await app.button('Settings').click();
  await app.radio('Norsk').click();
  await expect(app.heading).toHaveText('Din tur');
});

test('one visit after each deploy is enough, from release 1’s worker on', async ({
  page,
  context,
}) => {
  const root = fileURLToPath(new URL('..', import.meta.url));
  const [hosted, other] = ['hosted', 'other'].map((name) => test.info().outputPath(name)) as [
    string,
    string,
  ];
  // A second real build, in which every script has another name.
  const rolldownOptions = { output: { hashCharacters: 'hex' } } as const;
  await build({
    root,
    logLevel: 'silent',
    build: { outDir: other, rolldownOptions },
    worker: { rolldownOptions },
  });
  const deploy = (folder: string): void => {
    rmSync(hosted, { recursive: true, force: true });
    cpSync(folder, hosted, { recursive: true });
  };

  // A worker's first line lists its build's files, and the rest is its code.
  deploy(other);
  const [files] = readFileSync(join(other, 'sw.js'), 'utf8').split('\n');
  const released = readFileSync(join(root, 'test/fixtures/release-1/sw.js.txt'), 'utf8');
  writeFileSync(
    join(hosted, 'sw.js'),
    released.replace(/.*/, String(files).replace('"hash":"', '$&1-')),
  );
  const site = await serveSite(hosted);
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.addInitScript(() =>
    navigator.serviceWorker?.addEventListener('controllerchange', () => {
      document.documentElement.dataset.updated = 'true';
    }),
  );
  const session = await context.newCDPSession(page);
  const app = new App(page);
  const earlierTab = new App(await context.newPage());

  for (const folder of [join(root, 'dist'), other]) {
    await earlierTab.page.goto(site.url);
    deploy(folder);
    await page.goto(site.url);
    await page.locator('html[data-updated]').waitFor();
    const script = String(await page.locator('script').getAttribute('src'));
    expect(readFileSync(join(folder, 'index.html'), 'utf8')).toContain(script);

    await session.send('Network.clearBrowserCache');
    site.state = 'down';
    for (const tab of [earlierTab, app]) {
      await tab.button('Play now').click();
      await tab.ready('Enemy waters');
    }
    await page.reload();
    await app.ready('Enemy waters');
    await expect(page.locator('script')).toHaveAttribute('src', script);
    site.state = 'up';
  }

  site.state = 'silent';
  await page.reload();
  await app.fire('Enemy waters', 'C3');
  await site.close();
});
