// Plays a short game in WebKit and in Firefox, which Playwright cannot drive as Debian builds them:
// `xvfb-run pnpm browsers [webkit|firefox]`. It needs `WebKitWebDriver` and `geckodriver` on the PATH.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { Builder, By, until, type WebDriver, type WebElement } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote';
import { serveSite } from '../test/support/site.ts';

const DRIVERS = {
  webkit: { command: 'WebKitWebDriver', browserName: 'MiniBrowser', port: 4471 },
  firefox: { command: 'geckodriver', browserName: 'firefox', port: 4472 },
};
const PATIENCE_MS = 60_000;

const button = (name: string): string => `//button[normalize-space()="${name}"]`;
const heading = (text: string): string => `//h1[.="${text}"]`;
const cells = (waters: string, test: string): string =>
  `//*[@aria-label="${waters}"]//*[@role="gridcell"][${test}]`;
const ownCell = (name: string): string =>
  cells('Your waters', `starts-with(@aria-label, "${name},")`);

async function playShortGame(browser: WebDriver, url: string): Promise<void> {
  const find = (path: string): Promise<WebElement> =>
    browser.wait(until.elementLocated(By.xpath(path)), PATIENCE_MS);
  const moveTo = async (path: string): Promise<{ origin: WebElement }> => {
    const origin = await find(path);
    // The app covers the page for a moment after a change of screen, against double taps.
    await find('//body[not(*[@class="double-tap-cover"])]');
    await browser.executeScript('arguments[0].scrollIntoView({ block: "nearest" })', origin);
    return { origin };
  };
  const click = async (path: string, times = 1): Promise<void> => {
    const actions = browser.actions().move(await moveTo(path));
    for (let count = 0; count < times; count++) actions.press().release().pause(200);
    await actions.perform();
  };
  const drag = async (from: string, to: string): Promise<void> =>
    browser
      .actions()
      .move(await moveTo(from))
      .press()
      .move(await moveTo(to))
      .release()
      .perform();

  await browser.get(url);
  await click('//label[.="Easy"]');
  await click(button('Place ships first'));
  for (const [size, cell] of [
    [5, 'A1'],
    [4, 'A3'],
    [3, 'A5'],
    [3, 'A7'],
    [2, 'H9'],
  ] as const) {
    await drag(`//button[starts-with(@aria-label, "Ship of size ${size}")]`, ownCell(cell));
    await find(`${ownCell(cell)}[@data-ship]`);
  }
  await drag(ownCell('H9'), ownCell('A9'));
  await find(`${ownCell('B9')}[@data-ship]`);

  await click(button('Ready'), 2);
  await find(heading('Your turn'));
  assert.equal(
    (await browser.findElements(By.xpath('//li[@class="move"] | //*[@aria-pressed="true"]')))
      .length,
    0,
    'The second press went through',
  );

  await click(button('Hint'));
  await find('//*[@data-advised]');
  await click(button('Spy'));
  for (let hits = 1; hits <= 17; hits++) {
    await click(
      cells('Enemy waters', '../../@aria-readonly="false" and @data-ship and @data-mark="unknown"'),
    );
    await find(`(${cells('Enemy waters', '@data-mark!="unknown"')})[${hits}]`);
  }
  await find(heading('You win!'));
  await browser.navigate().refresh();
  await click(button('Review'));
  await find('//th[.="Accuracy"]');
}

const site = await serveSite();
mkdirSync('test-results/screens', { recursive: true });
for (const [name, { command, browserName, port }] of Object.entries(DRIVERS)) {
  if (process.argv[2] && process.argv[2] !== name) continue;
  const driver = new DriverService(command, { port, args: [`--port=${port}`], loopback: true });
  try {
    const browser = await new Builder()
      .usingServer(await driver.start())
      .withCapabilities({ browserName })
      .build();
    try {
      await playShortGame(browser, site.url);
      console.log(
        `${name}: played in version ${(await browser.getCapabilities()).getBrowserVersion()}`,
      );
    } finally {
      writeFileSync(`test-results/screens/${name}.png`, await browser.takeScreenshot(), 'base64');
      await browser.quit();
    }
  } finally {
    await driver.kill();
  }
}
await site.close();
