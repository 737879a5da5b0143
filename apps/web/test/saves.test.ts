import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { deflateSync } from 'node:zlib';
import { App } from './support/app.ts';
import { CLI, writePartita } from './support/cli.ts';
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

test('the content security policy stops a script in the page', async ({ browser, site }) => {
  const page = await browser.newPage();
  await page.goto(site.url);
  await expect(page.addScriptTag({ content: 'document.title = "run"' })).rejects.toThrow(/Policy/);
  await page.close();
});

test('`battleship web SAVE` opens with that save', async ({ page }) => {
  const folder = test.info().outputPath();
  writePartita(folder);
  const server = spawn(process.execPath, [CLI, 'web', 'partita', '--port', '0'], { cwd: folder });
  try {
    const [address] = await once(server.stdout, 'data');
    await page.goto(String(address).trim());
    await expect(new App(page).moves).toHaveCount(14);
  } finally {
    server.kill();
  }
});
