import { expect, test } from './support/test.ts';

for (const [locale, language, play, turn, review, accuracy, empty] of [
  ['it-CH', 'it', 'Gioca subito', 'Tocca a te', 'Analisi', 'Precisione', /vuoto/],
  ['nn-NO', 'nb', 'Spill nå', 'Din tur', 'Analyse', 'Presisjon', /tom/],
  ['ja-JP', 'en', 'Play now', 'Your turn', 'Review', 'Accuracy', /empty/],
] as const) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });

    test(`plays in ${language}, and is refused in it`, async ({ app, page }) => {
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await app.button(play).click();
      await expect(app.heading).toHaveText(turn);
      await app.button(review).click();
      await expect(page.getByRole('rowheader', { name: accuracy })).toBeVisible();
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
