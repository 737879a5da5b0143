import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { App } from './support/app.ts';
import { playedGame, SMALL, saveOf } from './support/games.ts';
import { expect, test } from './support/test.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const saveAfter = (shots: number): string => saveOf(playedGame({ rules: SMALL, shots }));
const linkTo = (text: string): string => `#save=1.${deflateSync(text).toString('base64url')}`;

test('a save opens by picker, drop or paste, and ends no game under way', async ({ app, page }) => {
  // As Notepad may write it.
  await app.chooseFile(Buffer.from(`\ufeff${saveAfter(2).replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(app.moves).toHaveCount(2);

  const dataTransfer = await page.evaluateHandle((save) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([save], 'partita'));
    return transfer;
  }, saveAfter(4));
  await page.dispatchEvent('main', 'dragover', { dataTransfer });
  await expect(page.getByText('Drop a save to open it')).toBeVisible();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(app.moves).toHaveCount(4);

  await app.paste(saveAfter(6));
  await expect(app.moves).toHaveCount(6);
  await app.paste(`https://example.org/${linkTo(saveAfter(2))}`);
  await expect(app.moves).toHaveCount(2);

  await page.getByRole('link', { name: 'Battleship' }).click();
  await expect(page.locator('.game-list a')).toHaveText([/6 shots/, /4 shots/, /2 shots/]);
  await page.getByRole('link', { name: /4 shots/ }).click();
  expect(await app.download()).toBe(saveAfter(4));
});

test('a link carries the game to another browser', async ({ app, page, browser }) => {
  await app.open(saveAfter(6));
  await app.button('Copy link').click();
  await expect(page.getByText('The link contains both fleets')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const other = new App(await browser.newPage());
  await other.page.goto(link);
  expect(await other.download()).toBe(saveAfter(6));
  await other.page.close();
});

test('a link of version 1 still opens', async ({ app, page, site }) => {
  const fragment = readFileSync(new URL('fixtures/link-1.txt', import.meta.url), 'utf8');
  await page.goto(site.url + fragment.trim());
  await expect(app.moves).toHaveCount(14);
  await expect(app.cell('Enemy waters', 'E3')).toHaveAccessibleName('E3, sunk');
});

test('a link to a replay opens the review at its first shot', async ({ page, site }) => {
  await page.goto(site.url + linkTo(saveAfter(4)).replace('save', 'replay'));
  await expect(page.locator('.headline')).toHaveText('ReviewShot 1 of 4');
});

test('a link is copied during the tap, as Safari demands', async ({ app, page }) => {
  await page.evaluate(() => {
    for (const method of ['write', 'writeText'] as const) {
      const real = navigator.clipboard[method].bind(navigator.clipboard);
      navigator.clipboard[method] = (data: never) =>
        window.event?.type === 'click' ? real(data) : Promise.reject(new Error('No gesture'));
    }
  });
  await app.open(saveAfter(2));
  await app.button('Copy link').click();
  await expect(page.getByText('Copied.')).toBeVisible();
});

test('a link opens from the midst of a message', async ({ app }) => {
  const link = (shots: number): string => `https://example.org/${linkTo(saveAfter(shots))}`;
  for (const [shots, message] of [
    [2, `[10:02] Ann: look at this ${link(2)} and tell me what you think`],
    [4, `Your move (${link(4)}).`],
    [6, `Ann wrote:\r\n> ${link(6).replace(/.{60}/g, '$&\r\n> ')}\r\n\r\nSent from my phone`],
  ] as const) {
    await app.paste(message);
    await expect(app.moves).toHaveCount(shots);
  }
});

test('without a clipboard the link is shown for copying', async ({ app, page }) => {
  await page.evaluate(() => {
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
    document.execCommand = () => false;
  });
  await app.open(saveAfter(2));
  await app.button('Copy link').click();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(/#save=1\./);
  await expect(page.getByRole('dialog')).toContainText('both fleets');
});

test('a bad file gets the engine’s reason, as text, and the game goes on', async ({ app }) => {
  const save = saveAfter(2);
  const markup = '<img src=x onerror=alert(1)>';
  await app.open(save);
  for (const [file, reason] of [
    ['', 'the save is empty'],
    ['hello', 'it is not JSON'],
    [save.slice(0, 200), 'cut short or damaged'],
    [save.replace('"version": 1', '"version": 7'), 'from a later version (7)'],
    [save.replace(/"(miss|hit)"/, '"sunk"'), 'shot 1 in the save is impossible'],
    [save.replace('{', `{ "${markup}": 1,`), `field "${markup}"`],
    [save + ' '.repeat(1_000_000), 'at most 1 MB'],
  ] as const) {
    await app.chooseFile(file);
    await expect(app.problem).toContainText(reason);
  }
  await app.fire('Enemy waters', 'E5');
});

test('a bad link gets a reason, and the first screen', async ({ app, page, site }) => {
  for (const [fragment, reason] of [
    [linkTo(saveAfter(2)).slice(0, -20), 'the link is cut short or damaged'],
    ['#save=2.AAAA', 'the link is from a later version'],
    [linkTo('{}'), 'its format is not "battleship-save"'],
    [linkTo(' '.repeat(20_000_000)), 'at most 1 MB'],
    ['#game=elsewhere', 'not stored in this browser'],
    ['#open=served', 'no save is being served'],
  ] as const) {
    await page.goto(site.url + fragment);
    await expect(app.problem).toContainText(reason);
    await expect(app.button('Play now')).toBeVisible();
  }
  await page.getByRole('link', { name: 'Logbook' }).click();
  await expect(app.problem).toBeEmpty();
});

test('the content security policy stops a script in the page', async ({ browser, site }) => {
  const page = await browser.newPage();
  await page.goto(site.url);
  await expect(page.addScriptTag({ content: 'document.title = "run"' })).rejects.toThrow(/Policy/);
  await page.close();
});
