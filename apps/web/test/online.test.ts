import { AxeBuilder } from '@axe-core/playwright';
import { shotsOf, viewOf } from '@battleship/engine';
import type { BrowserContext, BrowserContextOptions, Locator } from '@playwright/test';
import { App } from './support/app.ts';
import { launchOptions } from './support/chromium.ts';
import { expectOneTap } from './support/double-tap.ts';
import { Server } from './support/server.ts';
import { blockStorage } from './support/storage.ts';
import { test as base, expect, watch } from './support/test.ts';
import { PHONE, SIDEWAYS } from './support/touch.ts';

const [OWN, ENEMY] = ['Your waters', 'Enemy waters'];

interface Fixtures {
  server: Server;
  /** Opens an address in a browser of its own. */
  visit(url: string, options?: BrowserContextOptions): Promise<App>;
}

const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from it
  async server({}, use, info) {
    const server = new Server(info.outputPath('games.db'), '--url', 'http://laptop.test/games/');
    await server.start();
    await use(server);
    await server.kill();
  },
  async visit({ browser }, use) {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (url, options) => {
      const context = await browser.newContext({ ...PHONE, ...options });
      contexts.push(context);
      watch(context, faults);
      const app = new App(await context.newPage());
      await app.page.goto(url);
      return app;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

// Under a name, loopback is no secure context: like a laptop on a home network.
const { args = [], ...launch } = launchOptions();
const NAMED = ['--host-resolver-rules=MAP laptop.test 127.0.0.1', '--no-proxy-server'];
test.use({ launchOptions: { ...launch, args: [...args, ...NAMED] } });

async function invite(host: App, fleet: string, isSalvo = false): Promise<string> {
  await host.customRules(4, fleet);
  await host.page.getByLabel('Salvo:').setChecked(isSalvo);
  await host.button('Play a friend').tap();
  return host.page.getByRole('textbox', { name: 'Link to the game' }).inputValue();
}

async function place(app: App, ...cells: string[]): Promise<void> {
  for (const cell of cells) await app.cell(OWN, cell).tap();
  await app.button('Ready').tap();
}

async function resign(app: App): Promise<void> {
  await app.button('Resign').tap();
  await app.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).tap();
}

async function expectAccessible({ page }: App): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]))).toEqual([]);
}

test('friends play on plain HTTP under a sub-path, watched, and again with seats swapped', async ({
  server,
  visit,
}) => {
  const page = `http://laptop.test:${server.port}/games/`;
  const host = await visit(page);
  expect(await host.page.evaluate(() => isSecureContext)).toBe(false);
  const link = await invite(host, '2:1');
  expect(link.replace(/[\w-]{22}$/, 'ID')).toBe(`${page}#online=ID`);
  await expect(host.page.getByRole('img', { name: 'QR code' })).toBeInViewport({ ratio: 1 });
  await expectAccessible(host);
  await host.button('Copy link').tap();
  await expect(host.page.getByText('Copied.')).toBeVisible();
  await expect(host.button('Copy link')).toBeFocused();
  const pasted = await host.page.evaluateHandle(() => {
    const texts: unknown[] = [];
    addEventListener('paste', (event) => texts.push(event.clipboardData?.getData('text/plain')));
    return texts;
  });
  await host.page.getByRole('textbox').press('ControlOrMeta+V');
  await expect.poll(() => pasted.jsonValue()).toEqual([link]);
  await host.button('Place ships meanwhile').tap();
  await host.cell(OWN, 'A1').tap();
  await host.page.reload();
  await expect.poll(() => host.shipCells(OWN)).toEqual(['A1', 'B1']);

  // Like a chat's preview, this visitor opens the link first and takes no seat.
  const watcher = await visit(`${link}.`, { viewport: SIDEWAYS });
  await expect(watcher.page.getByText('4×4 · ships 2')).toBeVisible();
  await expect(watcher.button('Join')).toBeInViewport({ ratio: 1 });
  await expectAccessible(watcher);
  const guest = await visit(link);
  await guest.button('Join').tap();
  await place(guest, 'C3');
  await expect(guest.heading).toHaveText('Waiting for your opponent');
  await expectAccessible(guest);
  await expect(watcher.page.getByText('Player Two is ready.')).toBeVisible();
  await expect(watcher.page.getByText('You are watching')).toBeVisible();
  await expect(host.page.getByRole('status').getByText('Your opponent is ready.')).toBeVisible();
  await place(host);

  await expect(host.page).toHaveTitle(/^Your turn/);
  await expect(guest.page).toHaveTitle(/^Opponent’s turn/);
  await expect(host.button(/Hint|Spy|Review|Download save/)).toHaveCount(0);
  await host.fire(ENEMY, 'C3', 'tap');
  await guest.fire(ENEMY, 'D4', 'tap');
  await expectAccessible(guest);
  await expect(watcher.moves).toHaveCount(2);
  await expect(
    watcher.page.locator('.ship.afloat, [data-ship], [aria-readonly=false]'),
  ).toHaveCount(0);
  expect(await guest.shipCells(ENEMY)).toEqual([]);
  await host.fire(ENEMY, 'D3', 'tap');
  await expect(guest.heading).toHaveText('Your opponent wins');
  expect(await guest.shipCells(ENEMY)).toEqual(['A1', 'B1']);
  expect(shotsOf(await guest.savedGame())).toHaveLength(3);

  await guest.button('Review').tap();
  await expect(guest.page.getByRole('columnheader')).toHaveText(['Opponent', 'You']);
  await guest.page.getByRole('link', { name: 'Logbook' }).tap();
  await expect(guest.page.locator('.game-list a')).toHaveText([/^Lost 4×4 · Online.*Accuracy/]);
  await host.button('Rematch').tap();
  await place(host, 'A4');
  await watcher.button('Watch rematch').tap();
  await guest.page.getByRole('link', { name: 'Battleship' }).tap();
  await guest.page.getByRole('link', { name: /Online A rematch is offered/ }).tap();
  await guest.button('Accept rematch').tap();
  await place(guest, 'A2');
  await expect(guest.heading).toHaveText('Your turn');

  await resign(host);
  await expect(watcher.page.getByText('Player Two resigned.')).toBeVisible();
  await expect(host.heading).toBeFocused();
  await guest.button('Rematch').tap();
  await host.button('Accept rematch').tap();
  await resign(guest);
  await expect(host.heading).toHaveText('The game was called off');
  await host.page.getByRole('link', { name: 'Logbook' }).tap();
  await expect(host.page.locator('.game-list a')).toHaveText([/^Lost.*by resignation/, /^Won/]);

  // Without the server the logbook's copy is shown, from the same seat.
  await host.page.getByRole('link', { name: /^Lost/ }).tap();
  await expect(host.heading).toHaveText('Review');
  await server.kill();
  await host.button('Back to the game').tap();
  await expect(host.page).toHaveURL(/#game=/);
  await expect(host.heading).toHaveText('Your opponent wins');
  expect(await host.shipCells(OWN)).toEqual(['A4', 'B4']);
  await expect(host.button('Rematch')).toHaveCount(0);
});

test('a reload, flight mode, a lost answer, a restart and sleep cost no move', async ({
  server,
  visit,
}) => {
  const host = await visit(`http://127.0.0.1:${server.port}/`, { serviceWorkers: 'allow' });
  const guest = await visit(await invite(host, '3:1'));
  await guest.button('Join').tap();
  await Promise.all([place(host, 'A1'), place(guest, 'A1')]);
  const reconnecting = (app: App) => app.page.getByRole('status').getByText('Reconnecting…');
  const bothHave = async (count: number): Promise<void> => {
    for (const app of [host, guest]) await expect(app.moves).toHaveCount(count);
  };

  await host.fire(ENEMY, 'A4', 'tap');
  await host.page.reload();
  await expect(host.heading).toHaveText('Opponent’s turn');
  await expect(host.grid(ENEMY)).toHaveAttribute('aria-readonly', 'true');

  await guest.ready(ENEMY);
  await guest.page.context().setOffline(true);
  await expect(reconnecting(guest)).toBeVisible();
  await guest.cell(ENEMY, 'A4').tap();
  await guest.page.context().setOffline(false);
  await bothHave(2);
  await expect(reconnecting(guest)).toHaveCount(0);

  await server.kill();
  await expect(reconnecting(host)).toBeVisible();
  await host.cell(ENEMY, 'B4').tap();
  await server.start();
  await bothHave(3);

  await guest.page.route('**/moves', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await guest.fire(ENEMY, 'B4', 'tap');
  await bothHave(4);

  // A hidden tab holds no connection open, and still tells whose turn it is.
  const isHidden = (hidden: boolean): void => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  await host.fire(ENEMY, 'C4', 'tap');
  await guest.fire(ENEMY, 'C4', 'tap');
  await host.ready(ENEMY);
  await guest.page.clock.install();
  await Promise.all([guest.page.waitForResponse(/wait=0/), guest.page.evaluate(isHidden, true)]);
  const asked = guest.page.waitForRequest(/after=/);
  await host.fire(ENEMY, 'D4', 'tap');
  await guest.page.clock.fastForward(5000);
  expect((await asked).url()).toContain('wait=0');
  await expect(guest.page).toHaveTitle(/^Your turn/);
  await guest.page.evaluate(isHidden, false);

  const session = await host.page.context().newCDPSession(host.page);
  await session.send('Page.setWebLifecycleState', { state: 'frozen' });
  await guest.fire(ENEMY, 'D4', 'tap');
  await session.send('Page.setWebLifecycleState', { state: 'active' });
  await bothHave(8);

  // Days later, in a new tab.
  await guest.page.close();
  await host.fire(ENEMY, 'A3', 'tap');
  const later = new App(await guest.page.context().newPage());
  await later.page.goto(`http://127.0.0.1:${server.port}/`);
  await later.page.getByRole('link', { name: /Your turn · 9 shots/ }).tap();
  await later.ready(ENEMY);

  await host.page.waitForFunction(() => navigator.serviceWorker.controller);
  const cached = await host.page.evaluate(async () => {
    const cache = await caches.open(String((await caches.keys())[0]));
    return (await cache.keys()).map(({ url }) => url).join();
  });
  expect(cached).toContain('/assets/');
  expect(cached).not.toContain('/api/');
});

test('a salvo game is played online with double taps, and its resigned save is reviewed', async ({
  server,
  visit,
}) => {
  const host = await visit(`http://127.0.0.1:${server.port}/`);
  const link = await invite(host, '2:2', true);
  const guest = await visit(`http://127.0.0.1:${server.port}/`, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await guest.paste(`Play Battleship with me ${link} tonight`);
  await expect(guest.page.getByText('a shot a turn for each ship afloat')).toBeVisible();
  const dialog = guest.page.getByRole('dialog');
  const doubleTap = (name: string, next: Locator): Promise<void> =>
    expectOneTap(guest.button(name).last(), name, next);
  await doubleTap('Join', guest.grid(OWN));
  for (const cell of ['A1', 'A3']) await guest.cell(OWN, cell).tap();
  await doubleTap('Ready', guest.page.getByText('Your fleet is ready'));
  await doubleTap('Resign', dialog);
  // The battle begins behind the question, which stays under the finger.
  await place(host, 'A1', 'A3');
  await expect(guest.grid(ENEMY)).toBeAttached();
  await dialog.getByRole('button', { name: 'Cancel' }).tap();
  await expect(guest.heading).toBeFocused();

  await host.ready(ENEMY);
  for (const cell of ['A1', 'D4']) await host.cell(ENEMY, cell).tap();
  await host.button('Fire').tap();
  await expect(guest.page.getByRole('log')).toContainText('Opponent: A1, hit; D4, miss');
  await guest.button('Resign').tap();
  await doubleTap('Resign', guest.button('Rematch'));
  await doubleTap('Rematch', guest.heading.getByText('Place your fleet'));
  await expect(host.heading).toHaveText('You win!');
  expect(viewOf(await host.savedGame(), 1).resigned).toBe(2);

  await host.button('Review').tap();
  await host.button('To the end').tap();
  await expect(host.page.getByText('Your opponent resigned.')).toBeVisible();
  await host.button('Back to the game').tap();
  await expect(host.button('Accept rematch')).toBeVisible();
  await host.page.getByRole('link', { name: 'Logbook' }).tap();
  expect(await host.download('Export CSV')).toMatch(/,true,true,false,1,\r\n$/);

  await guest.page.goto(link.replace(/.{22}$/, 'A'.repeat(22)));
  await expect(guest.page.getByText('There is no such game')).toBeVisible();
});

test('a seat outlasts blocked storage, a server that is away, and two rematches at once', async ({
  server,
  visit,
}) => {
  const host = await visit(`http://127.0.0.1:${server.port}/`);
  // The server is away when the code is fetched, and then when the game is asked for.
  for (const request of ['**/assets/*.js', '**/api/games']) {
    await expect(host.heading).toBeVisible();
    await host.page.route(request, (route) => route.abort());
    await host.button('Play a friend').tap();
    await expect(host.page.getByRole('dialog')).toContainText('The server does not answer.');
    await host.page.unrouteAll();
    await host.page.reload();
  }
  const link = await invite(host, '1:1');
  await host.button('Place ships meanwhile').tap();
  await place(host, 'A1');

  const tab = new App(await host.page.context().newPage());
  await tab.page.goto(link);
  await expect(tab.page.getByText('This is your own invitation')).toBeVisible();
  await expect(tab.page.getByText('Your fleet is ready. Nobody has joined yet.')).toBeVisible();

  const guest = await visit('about:blank');
  await guest.page.addInitScript(blockStorage);
  await guest.page.goto(link);
  await guest.page.route('**/join', (route) => route.abort(), { times: 1 });
  await guest.button('Join').tap();
  await expect(guest.heading).toHaveText('Place your fleet');
  await expect(guest.heading).toBeFocused();
  await guest.page.reload();
  await place(guest, 'B2');
  await tab.fire(ENEMY, 'B2', 'tap');
  await expect(host.heading).toHaveText('You win!');

  // Neither request goes on until both are made.
  const players = [host, guest];
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  for (const app of players) {
    await app.page.route('**/rematch', (route) => released.then(() => route.continue()));
    await app.button('Rematch').tap();
  }
  release();
  for (const app of players) await expect(app.heading).toHaveText('Place your fleet');
  expect(guest.page.url()).toBe(host.page.url());
  await guest.page.goBack();
  await expect(guest.heading).toHaveText('Your opponent wins');
  await guest.page.goForward();
  await expect(guest.heading).toHaveText('Place your fleet');

  await expect.poll(() => guest.page.workers().length).toBe(1);
  await guest.page.workers()[0]?.evaluate(() => undefined);
  await guest.page.context().setOffline(true);
  await guest.button('Random').tap();
  await expect.poll(() => guest.shipCells(OWN)).toHaveLength(1);
});

test('as static files, the page says how to get online play', async ({ app, page, site }) => {
  await app.button('Play a friend').click();
  await expect(page.getByRole('dialog')).toContainText('battleship serve --host');
  await page.goto(`${site.url}#online=${'A'.repeat(22)}`);
  await expect(page.getByText('No Battleship server runs at that address')).toBeVisible();
});
