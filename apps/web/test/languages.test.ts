import { expect, test } from './support/test.ts';

for (const [locale, language, play, turn, empty] of [
  ['it-CH', 'it', 'Gioca subito', 'Tocca a te', /vuoto/],
  ['nn-NO', 'nb', 'Spill nå', 'Din tur', /tom/],
  ['ja-JP', 'en', 'Play now', 'Your turn', /empty/],
] as const) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });

    test(`plays in ${language}, and is refused in it`, async ({ app, page }) => {
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await app.button(play).click();
      await expect(app.heading).toHaveText(turn);
      await app.chooseFile('');
      await expect(app.problem).toContainText(empty);
    });
  });
}

test('a chosen language and theme outlast a reload', async ({ app, page }) => {
  await app.button('Settings').click();
  await app.radio('Night').click();
  await app.radio('Italiano').click();
  await page.reload();
  await expect(app.button('Gioca subito')).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});
