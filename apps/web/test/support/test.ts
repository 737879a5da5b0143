import { type BrowserContext, test as base, expect } from '@playwright/test';
import { App } from './app.ts';
import { dismissFriends } from './friend.ts';
import { Server } from './server.ts';
import { type Site, serveSite } from './site.ts';

export { expect };

interface Fixtures {
  /** The first screen, with quick turns. */
  app: App;
  watchdog: undefined;
}

export const test = base.extend<Fixtures, { site: Site; server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from it
    async ({}, use) => {
      const server = await new Server().start();
      await use(server);
      await server.close();
    },
    { scope: 'worker' },
  ],

  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from it
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      await site.close();
    },
    { scope: 'worker' },
  ],

  /** Every test also fails on what `watch` finds. */
  watchdog: [
    async ({ context }, use) => {
      const faults: string[] = [];
      watch(context, faults);
      await use(undefined);
      dismissFriends();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  async app({ page, site }, use) {
    await page.addInitScript(() => {
      localStorage['battleship.settings'] ??= JSON.stringify({ version: 1, quick: true });
    });
    await page.goto(site.url);
    const app = new App(page);
    await expect(app.heading).toBeVisible();
    await use(app);
  },
});

/** Notes each uncaught error, breach of the policy and foreign request. */
export function watch(context: BrowserContext, faults: string[]): void {
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('console', (message) => {
    if (/Content Security Policy/i.test(message.text())) faults.push(message.text());
  });
  context.on('request', (request) => {
    const from = request.serviceWorker()?.url() ?? request.frame().url();
    const { origin } = new URL(request.url());
    if (!request.isNavigationRequest() && origin !== new URL(from).origin) faults.push(origin);
  });
}
