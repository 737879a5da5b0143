import { App } from './support/app.ts';
import { playedGame, SMALL } from './support/games.ts';
import { blockStorage, fillStorage } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const ENEMY = 'Enemy waters';

async function playsOn(app: App): Promise<void> {
  await app.button('Play now').click();
  await app.fire(ENEMY, 'A1');
  await expect(app.moves).toHaveCount(2);
  await app.page.getByRole('link', { name: 'Battleship' }).click();
  await app.page.getByRole('link', { name: /2 shots/ }).click();
  await expect(app.moves).toHaveCount(2);
}

test('damaged storage is reported, left alone and played past', async ({ app, page }) => {
  await app.open(playedGame({ rules: SMALL, shots: 4 }));
  await page.evaluate(() => {
    const key = `battleship.game.${location.hash.split('=')[1]}`;
    localStorage[key] = localStorage[key].replace('battleship-save', 'other');
    localStorage['battleship.game.torn'] = '{"version":1,"upd';
    localStorage['battleship.settings'] = '[';
  });
  await page.reload();
  await expect(app.problem).toContainText('cannot be resumed');
  await expect(page.getByText('A stored game is damaged')).toBeVisible();
  await page.reload();
  await expect(app.problem).toContainText('settings could not be read');
  await playsOn(app);
  expect(await page.evaluate(() => localStorage['battleship.game.torn'])).toBe('{"version":1,"upd');
});

test('full storage is told for each game, covers nothing, and loses nothing once there is room', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.evaluate(fillStorage);
  await playsOn(app);
  await expect(app.problem).toContainText('storage is full');
  const [warning, screen] = [
    await app.problem.boundingBox(),
    await page.locator('main').boundingBox(),
  ];
  expect(Number(warning?.y) + Number(warning?.height)).toBeLessThanOrEqual(Number(screen?.y));

  await app.problem.getByRole('button').click();
  await app.open(playedGame({ rules: SMALL, shots: 4 }));
  await app.chooseFile('');
  await expect(app.problem).toContainText(/storage is full.*save is empty/);
  await page.getByRole('link', { name: 'Battleship' }).click();
  await expect(page.getByRole('link', { name: /not stored/ })).toHaveCount(2);

  await page.evaluate(() => localStorage.removeItem('0'));
  await expect(app.problem).not.toContainText('storage is full');
  await page.reload();
  await expect(page.locator('.game-list a')).toHaveText([/4 shots/, /2 shots/]);
});

test('play that waits for room is kept beside what another tab has stored since', async ({
  app,
  page,
  context,
}) => {
  await app.open(playedGame({ rules: SMALL }));
  const second = new App(await context.newPage());
  await second.page.goto(page.url());
  const setItem = await page.evaluateHandle(() => {
    const real = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    return real;
  });
  for (const cell of ['A1', 'B1']) await app.fire(ENEMY, cell);
  await expect(app.moves).toHaveCount(4);
  await second.fire(ENEMY, 'E5');
  await expect(app.moves).toHaveCount(2);
  await setItem.evaluate((real) => void Object.assign(Storage.prototype, { setItem: real }));
  await second.page.getByRole('link', { name: 'Battleship' }).click();
  await expect(second.page.locator('.game-list a')).toHaveText([/2 shots/, /4 shots/]);
});

test('the first game asks for persistent storage, and a double tap starts only one', async ({
  app,
  page,
}) => {
  const asked = await page.evaluateHandle(() => {
    const calls: unknown[] = [];
    navigator.storage.persist = async () => calls.push(true) > 0;
    return calls;
  });
  await app.button('Play now').evaluate((button: HTMLElement) => [button.click(), button.click()]);
  await app.fire(ENEMY, 'A1');
  expect(await asked.jsonValue()).toHaveLength(1);
  await page.getByRole('link', { name: 'Battleship' }).click();
  await expect(page.locator('.game-list a')).toHaveCount(1);
});

test('blocked storage is reported and played past', async ({ page, site }) => {
  await page.addInitScript(blockStorage);
  await page.goto(site.url);
  const app = new App(page);
  await playsOn(app);
  await expect(app.problem).toContainText('blocks storage');
});

test('a second tab follows the game, and plays its own beside it', async ({ app, context }) => {
  await app.open(playedGame({ rules: SMALL }));
  const second = new App(await context.newPage());
  await second.page.goto(app.page.url());
  await app.fire(ENEMY, 'A1');
  await expect(second.moves).toHaveCount(2);
  await second.fire(ENEMY, 'B1');
  await expect(app.moves).toHaveCount(4);

  await second.page.getByRole('link', { name: 'Battleship' }).click();
  await playsOn(second);
  await app.page.reload();
  await expect(app.moves).toHaveCount(4);
});

test("a salvo's marks follow between two tabs", async ({ app, context }) => {
  await app.open(playedGame({ rules: { ...SMALL, salvo: true } }));
  const second = new App(await context.newPage());
  await second.page.goto(app.page.url());
  await second.ready(ENEMY);
  await app.cell(ENEMY, 'A1').click();
  await expect(second.cell(ENEMY, 'A1')).toHaveAccessibleName(/marked$/);
  await second.cell(ENEMY, 'B2').click();
  await expect(app.button('Mark 1 more')).toBeVisible();
});

test('a tab that has missed a move goes on with a copy', async ({ app, context }) => {
  await app.open(playedGame({ rules: SMALL }));
  const frozen = new App(await context.newPage());
  await frozen.page.addInitScript(() =>
    addEventListener('storage', (event) => event.stopImmediatePropagation()),
  );
  await frozen.page.goto(app.page.url());
  await frozen.ready(ENEMY);
  await app.fire(ENEMY, 'A1');
  await app.ready(ENEMY);
  await frozen.page.waitForFunction(() => JSON.stringify(localStorage).includes('[1,1]'));

  await frozen.fire(ENEMY, 'E5');
  await expect(frozen.page.getByText('here you play a copy')).toBeVisible();
  await app.page.reload();
  await expect(app.moves.last()).toContainText('A1');
  await frozen.page.reload();
  await expect(frozen.moves.last()).toContainText('E5');
});

test('the language, the theme and rules that are half typed outlast a reload', async ({
  app,
  page,
}) => {
  await app.customRules(7, '6:1,3;2');
  await app.button('Settings').click();
  await app.radio('Night').click();
  await app.radio('Italiano').click();
  await page.reload();
  await expect(page.getByLabel('Flotta')).toHaveValue('6:1,3;2');
  await expect(page.getByLabel('Righe')).toHaveValue('7');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});
