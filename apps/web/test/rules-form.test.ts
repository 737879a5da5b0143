import { App } from './support/app.ts';
import { expect, test } from './support/test.ts';

test('the custom rules keep what was typed', async ({ app, page }) => {
  const fleet = page.getByLabel('Fleet');
  await app.radio('Russian').check();
  await app.radio('Custom').check();
  await expect(fleet).toHaveValue('4:1,3:2,2:3,1:4');

  await app.customRules(7, '6:1,3;2,2:1');
  await app.button('One more ship of size 4').click();
  await expect(fleet).toHaveValue('6:1,4:1,2:1,3;2');
  await expect(page.locator('.verdict')).toContainText('3;2');

  await page.getByRole('link', { name: 'Logbook' }).click();
  await app.button('New game').click();
  await app.radio('Classic').check();
  await app.radio('Custom').check();
  await page.reload();
  await expect(fleet).toHaveValue('6:1,4:1,2:1,3;2');
  await expect(page.getByLabel('Rows')).toHaveValue('7');
});

test('a fleet may be typed as the summary writes it, and a blank side is named', async ({
  app,
  page,
}) => {
  const verdict = page.locator('.verdict');
  await app.radio('Custom').check();
  for (const [typed, summary] of [
    ['5,4,3,3,2', 'ships 5, 4, 3, 3, 2 ·'],
    ['2×3, 4, 6 of size 1', 'ships 2×3, 4, 6 of size 1 ·'],
    ['4 3 2:2,', 'ships 4, 3, 2, 2 ·'],
    ['5 and 4', '"5 and 4" is not'],
  ] as const) {
    await page.getByLabel('Fleet').fill(typed);
    await expect(verdict).toContainText(summary);
  }
  await page.getByLabel('Rows').clear();
  await expect(verdict).toHaveText('Rows needs a number from 1 to 20.');
});

test('salvo is a rule of its own, which the settings and a link keep', async ({
  app,
  page,
  browser,
}) => {
  const verdict = page.locator('.verdict');
  await app.customRules(5, '3:1,2:1');
  await page.getByLabel('Salvo:').check();
  await page.getByLabel('Fire again').check();
  await expect(verdict).toHaveClass(/refused/);
  await page.getByLabel('Fire again').uncheck();
  await expect(verdict).toContainText('a shot a turn for each ship afloat');
  await app.button('Play now').click();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.ready('Enemy waters');
  await app.button('Copy link').click();
  await expect(page.getByText('Copied.')).toBeVisible();

  const other = new App(await browser.newPage());
  await other.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(other.button('Mark 2 more')).toBeVisible();
  await other.page.close();
  const tab = await page.context().newPage();
  await tab.goto(page.url().replace(/#.*/, ''));
  await expect(tab.getByLabel('Salvo:')).toBeChecked();
});
