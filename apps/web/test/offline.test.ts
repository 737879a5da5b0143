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
