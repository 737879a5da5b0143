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
