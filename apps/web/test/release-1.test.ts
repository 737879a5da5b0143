import { readFileSync } from 'node:fs';
import { expect, test } from './support/test.ts';

// Release 1's build wrote everything in fixtures/release-1. Every later release must read it.
const fixture = (name: string): string =>
  readFileSync(new URL(`fixtures/release-1/${name}`, import.meta.url), 'utf8');

test('the settings, drafts and games that release 1 stored open', async ({ app, page }) => {
  const stored: Record<string, string> = JSON.parse(fixture('storage.json'));
  await page.evaluate((items) => void Object.assign(localStorage, items), stored);
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(app.radio('Two people')).toBeChecked();
  await expect(page.getByLabel('Fleet')).toHaveValue('3:1,2:1');
  await expect(page.getByLabel('Fire again')).toBeChecked();
  await app.button('Settings').click();
  await expect(page.getByLabel('Sound')).toBeChecked();
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: /Two people.*Placing/ }).click();
  await app.button('I am Player One').click();
  await expect.poll(() => app.shipCells('Your waters')).toEqual(['A1', 'C1', 'A3', 'A4']);
  await expect(app.cell('Your waters', 'B1')).toHaveAccessibleName(/hit/);
  await page.goBack();
  await page.getByRole('link', { name: /Medium.*Placing/ }).click();
  await expect.poll(() => app.shipCells('Your waters')).toEqual(['A2', 'B2', 'C2']);
  await page.goBack();
  await page.getByRole('link', { name: /Russian/ }).click();
  await expect(app.button('Mark empty')).toHaveAttribute('aria-pressed', 'true');
  const { content } = JSON.parse(stored['battleship.game.italm4139zpqi'] ?? '');
  expect(await app.download()).toBe(content);
  await page.goBack();
  await page.getByRole('link', { name: /4 shots/ }).click();
  await expect(app.moves).toHaveCount(4);

  await page.getByRole('link', { name: 'Logbook' }).click();
  await expect(page.locator('.game-list a')).toHaveText([/^Won.*second try/, /^Won.*Accuracy 83%/]);
  await expect(page.locator('.wins li').first()).toHaveText('Easy 1 of 1');
});

test('a link that release 1 made opens', async ({ app, page, site }) => {
  const stored = JSON.parse(fixture('storage.json'))['battleship.game.italm4139zpqi'];
  await page.goto(site.url + fixture('link.txt').trim());
  expect(await app.download()).toBe(JSON.parse(stored).content);
});

test('a logbook that release 1 exported is imported, and exports with the same columns', async ({
  app,
  page,
}) => {
  await app.chooseFile(fixture('logbook.json'));
  await expect(page.locator('.game-list a')).toHaveText([/^Won.*second try/, /^Won.*Accuracy 83%/]);
  const lines = (await app.download('Export CSV')).split('\r\n');
  const [header, , reviewed] = fixture('logbook.csv').split(/\r?\n/);
  expect(lines[0]?.startsWith(`${header},`)).toBe(true);
  expect(lines[2]?.startsWith(`${reviewed},`)).toBe(true);
});
