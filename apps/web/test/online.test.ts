import { PRESETS } from '@battleship/engine';
import { createRoom, newToken } from '@battleship/online';
import type { Locator, Page } from '@playwright/test';
import { App } from './support/app.ts';
import { expectOneTap } from './support/double-tap.ts';
import { answerOf, Friend, member } from './support/friend.ts';
import { rulesWith } from './support/games.ts';
import { proxyUnder } from './support/server.ts';
import { blockStorage } from './support/storage.ts';
import { expect, test, watch } from './support/test.ts';
import { PHONE } from './support/touch.ts';

const [OWN, ENEMY] = ['Your waters', 'Enemy waters'];

test.use(PHONE);

async function visit(page: Page, url: string): Promise<App> {
  await page.goto(url);
  return new App(page);
}

async function place(app: App, ...cells: string[]): Promise<void> {
  for (const cell of cells) await app.cell(OWN, cell).tap();
  await app.button('Ready').tap();
}

const statusOf = ({ page }: App): Locator => page.locator('.connection [role=status]');

test('on plain HTTP, under a proxy’s sub-path, a link is shared, a seat moves and a room pairs', async ({
  page,
  browser,
  server,
}) => {
  const proxy = await proxyUnder('/games/', server.url);
  const site = `http://laptop.test:${proxy.port}/games/`;
  const host = await visit(page, site);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await host.customRules(4, '2:1');
  const link = await host.invite('Ada');
  const id = link.slice(-22);
  expect(link).toBe(`${site}#online=${id}`);
  await expect(page.getByRole('img', { name: 'QR code' })).toBeInViewport({ ratio: 1 });
  await host.button('Copy link').tap();
  await expect(page.getByText('Copied.')).toBeVisible();
  await expect(host.button('Copy link')).toBeFocused();
  const pasted = await page.evaluateHandle(() => {
    const texts: unknown[] = [];
    addEventListener('paste', (event) => texts.push(event.clipboardData?.getData('text/plain')));
    return texts;
  });
  await page.getByRole('textbox').press('ControlOrMeta+V');
  await expect.poll(() => pasted.jsonValue()).toEqual([link]);
  await host.button('Place ships meanwhile').tap();
  await host.cell(OWN, 'A1').tap();
  await page.reload();
  await expect.poll(() => host.shipCells(OWN)).toEqual(['A1', 'B1']);
  await place(host);

  const tab = await visit(await page.context().newPage(), link);
  await expect(tab.page.getByText('This is your own invitation')).toBeVisible();
  await tab.page.close();
  const friend = new Friend({ server: server.url, id });
  await friend.join('Bo');
  await friend.place('2:3,c,H');
  await expect(page).toHaveTitle(/^Your turn/);
  await host.fire('Bo’s waters', 'C3', 'tap');
  await expect(page).toHaveTitle(/^Bo’s turn/);
  await expect(page.getByLabel('Notify me')).toHaveCount(0);

  await host.button('Continue on another device').tap();
  const handover = await page.getByRole('dialog').getByRole('textbox').inputValue();
  const faults: string[] = [];
  const context = await browser.newContext(PHONE);
  watch(context, faults);
  const other = await visit(await context.newPage(), `${handover}.`);
  await other.button('Continue here').tap();
  await expect(other.page).toHaveURL(link);
  await expect(statusOf(host)).toContainText('Your seat has moved to another device.');
  await expect(page.locator('[data-ship], dialog')).toHaveCount(0);
  await friend.fire('D4');
  await other.fire('Bo’s waters', 'D3', 'tap');
  await expect(other.heading).toHaveText('You win!');

  const room = answerOf(await createRoom(server.url, newToken(), PRESETS.classic));
  await other.page.goto(`${site}#room=${room.id}`);
  await other.page.getByLabel('Your name').fill('Åse');
  await other.button('Join').tap();
  await other.button('Play').tap();
  await (await (await member(room, 'Bo'))()).resign();
  await other.button('Back to the room').tap();
  await expect(other.page.getByRole('row').nth(1)).toHaveText('1Åse10');
  const [csv] = await Promise.all([
    other.page.waitForEvent('download'),
    other.page.getByRole('link', { name: 'CSV' }).tap(),
  ]);
  expect(Buffer.concat(await (await csv.createReadStream()).toArray()).toString()).toMatch(
    /"Åse",1,0/,
  );
  await context.close();
  proxy.close();
  expect(faults).toEqual([]);
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a reload, flight mode, a lost answer, a restart and sleep cost no move', async ({
    page,
    context,
    server,
  }) => {
    // A browser without a screen shows no notification, so the page's requests are noted.
    await context.addInitScript(() => {
      Object.defineProperty(Notification, 'permission', { value: 'granted' });
      Notification.requestPermission = async () => 'granted';
      ServiceWorkerRegistration.prototype.showNotification = async (_, options) => {
        document.body.dataset.notified = `${document.body.dataset.notified ?? ''}${options?.body}`;
      };
    });
    const friend = await Friend.invite(server.url, rulesWith(5, '3:1'));
    const app = await visit(page, `${server.url}#online=${friend.id}`);
    await app.button('Join').tap();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await app.cell(OWN, 'A1').tap();
    await context.setOffline(true);
    await app.button('Ready').tap();
    await expect(statusOf(app)).toContainText('Reconnecting… Your move is not sent yet.');
    await expect(page.getByText('Your fleet is ready')).toHaveCount(0);
    await page.reload();
    await expect(statusOf(app)).toContainText('Your move is not sent yet.');
    await context.setOffline(false);
    await friend.place('3:1,a,H');
    await friend.fire('A5');

    await app.ready(ENEMY);
    await server.kill();
    await expect(statusOf(app)).toHaveText('Reconnecting…');
    await app.cell(ENEMY, 'A5').tap();
    await expect(app.cell(ENEMY, 'A5')).toHaveAttribute('data-aim');
    await server.start();
    friend.refresh();
    await friend.fire('B5');
    await expect(app.moves).toHaveCount(3);

    await context.route('**/moves', (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await app.fire(ENEMY, 'B5', 'tap');
    await expect(app.grid(ENEMY)).toHaveAttribute('aria-readonly', 'true');

    // A hidden tab holds no connection open, and still calls its player.
    const setHidden = (hidden: boolean): void => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    await page.getByLabel('Notify me when it is my turn').tap();
    await page.clock.install();
    await Promise.all([page.waitForResponse(/wait=0/), page.evaluate(setHidden, true)]);
    const asked = page.waitForRequest(/after=/);
    await friend.fire('C5');
    await page.clock.fastForward(5000);
    expect((await asked).url()).toContain('wait=0');
    await expect(page).toHaveTitle(/^● Your turn/);
    await expect(page.locator('body')).toHaveAttribute('data-notified', 'Your turn');
    await page.evaluate(setHidden, false);
    await expect(page).toHaveTitle(/^Your turn/);

    await app.fire(ENEMY, 'C5', 'tap');
    const session = await context.newCDPSession(page);
    await session.send('Page.setWebLifecycleState', { state: 'frozen' });
    await friend.fire('D5');
    await session.send('Page.setWebLifecycleState', { state: 'active' });
    await expect(app.moves).toHaveCount(7);
    await expect(page.locator('body')).toHaveAttribute('data-notified', 'Your turn');

    const cached = await page.evaluate(async () => {
      const cache = await caches.open(String((await caches.keys())[0]));
      return (await cache.keys()).map(({ url }) => url).join();
    });
    expect(cached).toContain('/assets/');
    expect(cached).not.toContain('/api/');
  });
});

test('a seat outlasts blocked storage, and no double tap reaches the next screen', async ({
  page,
  context,
  server,
}) => {
  const friend = await Friend.invite(server.url, rulesWith(4, '1:1'));
  await page.addInitScript(blockStorage);
  const app = await visit(page, `${server.url}#online=${friend.id}`);
  const dialog = page.getByRole('dialog');
  const doubleTap = (name: string, next: Locator): Promise<void> =>
    expectOneTap(app.button(name).last(), name, next);
  await page.route('**/join', (route) => route.abort(), { times: 1 });
  await doubleTap('Join', app.grid(OWN));
  await expect(app.heading).toBeFocused();
  await page.reload();

  // Without a service worker, Random must still work in flight mode.
  await expect.poll(() => page.workers().length).toBe(1);
  await page.workers()[0]?.evaluate(() => undefined);
  await context.setOffline(true);
  await app.button('Random').tap();
  await expect.poll(() => app.shipCells(OWN)).toHaveLength(1);
  await context.setOffline(false);

  await doubleTap('Ready', page.getByText('Your fleet is ready'));
  await doubleTap('Resign', dialog);
  // The battle begins behind the question, which stays under the finger.
  await friend.place();
  await expect(app.grid(ENEMY)).toBeAttached();
  await dialog.getByRole('button', { name: 'Cancel' }).tap();
  await expect(app.heading).toBeFocused();
  await app.button('Resign').tap();
  await doubleTap('Resign', app.button('Rematch'));
  await doubleTap('Rematch', app.button('Take back'));
  await friend.rematch();
  await expect(app.heading).toHaveText('Place your fleet');
  await page.goBack();
  await expect(app.heading).toHaveText('Your opponent wins');
  await page.goForward();
  await expect(app.heading).toHaveText('Place your fleet');
});

test('neither a clock that runs out nor a list of games puts anything under the finger', async ({
  page,
  server,
}) => {
  const app = new App(page);
  const invite = (): Promise<Friend> =>
    Friend.invite(server.url, rulesWith(4, '2:1'), { turnSeconds: 600 });
  const friends = await Promise.all([invite(), invite()]);
  for (const { id } of friends) {
    await page.goto(`${server.url}#online=${id}`);
    await page.getByLabel('Your name').press('Enter');
    await app.button('Random').waitFor();
    await page.goto('about:blank');
  }
  const [friend] = friends;
  await page.goto(`${server.url}#online=${friend.id}`);
  await place(app, 'A1');
  await friend.place();
  await friend.fire('D4');
  await app.ready(ENEMY);
  const before = await app.grid(ENEMY).boundingBox();
  await page.route(`**/games/${friend.id}`, async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), secondsLeft: 0 } }),
  );
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await page.getByText('Your time is up.').waitFor();
  expect(await app.grid(ENEMY).boundingBox()).toEqual(before);

  await app.goHome();
  const isAboveButtons = async (control: Locator): Promise<boolean> => {
    const [box, bar] = [await control.boundingBox(), await page.locator('.launch').boundingBox()];
    return box !== null && bar !== null && box.y + box.height <= bar.y;
  };
  await expect(page.locator('.online-games li')).toHaveCount(2);
  expect(await isAboveButtons(app.radio('Custom'))).toBe(true);
  // Playwright's own tap would scroll first.
  await app.radio('Custom').dispatchEvent('click');
  await expect.poll(() => isAboveButtons(page.getByLabel('Rows'))).toBe(true);
});

test('the page says when its server is away, and as static files how to get one', async ({
  app,
  page,
  site,
}) => {
  await page.route('**/assets/*.js', (route) => route.abort());
  await app.button('Play a friend').tap();
  await expect(app.problem).toContainText('The server does not answer.');
  await page.unrouteAll();
  await page.reload();
  await app.button('Play a friend').tap();
  await expect(page.getByRole('dialog')).toContainText('battleship serve --host');
  await page.goto(`${site.url}#online=${'A'.repeat(22)}`);
  await expect(page.getByText('No Battleship server runs at that address')).toBeVisible();
});
