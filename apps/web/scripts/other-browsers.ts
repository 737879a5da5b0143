// Plays a short game in WebKit and in Firefox, which Playwright cannot drive as Debian builds them:
// `xvfb-run pnpm browsers [webkit|firefox]`. It needs `WebKitWebDriver` and `geckodriver` on the PATH.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { serveSite } from '../test/support/site.ts';
import { WebDriver } from './web-driver.ts';

const DRIVERS = {
  webkit: { command: 'WebKitWebDriver', port: 4471 },
  firefox: { command: 'geckodriver', port: 4472 },
};

const button = (name: string): string => `//button[normalize-space()="${name}"]`;
const heading = (text: string): string => `//h1[.="${text}"]`;
const cells = (waters: string, test: string): string =>
  `//*[@aria-label="${waters}"]//*[@role="gridcell"][${test}]`;
const ownCell = (name: string): string =>
  cells('Your waters', `starts-with(@aria-label, "${name},")`);

async function playShortGame(browser: WebDriver, url: string): Promise<void> {
  await browser.send('url', { url });
  await browser.click('//label[.="Easy"]');
  await browser.click(button('Place ships first'));
  for (const [size, cell] of [
    [5, 'A1'],
    [4, 'A3'],
    [3, 'A5'],
    [3, 'A7'],
    [2, 'H9'],
  ] as const) {
    await browser.drag(`//button[starts-with(@aria-label, "Ship of size ${size}")]`, ownCell(cell));
    await browser.find(`${ownCell(cell)}[@data-ship]`);
  }
  await browser.drag(ownCell('H9'), ownCell('A9'));
  await browser.find(`${ownCell('B9')}[@data-ship]`);

  await browser.click(button('Ready'), 2);
  await browser.find(heading('Your turn'));
  assert.equal(
    await browser.count('//li[@class="move"] | //*[@aria-pressed="true"]'),
    0,
    'The second press went through',
  );

  await browser.click(button('Hint'));
  await browser.find('//*[@data-advised]');
  await browser.click(button('Spy'));
  for (let hits = 1; hits <= 17; hits++) {
    await browser.click(
      cells('Enemy waters', '../../@aria-readonly="false" and @data-ship and @data-mark="unknown"'),
    );
    await browser.find(`(${cells('Enemy waters', '@data-mark!="unknown"')})[${hits}]`);
  }
  await browser.find(heading('You win!'));
  await browser.send('refresh', {});
  await browser.click(button('Review'));
  await browser.find('//th[.="Accuracy"]');
}

const site = await serveSite();
mkdirSync('test-results/screens', { recursive: true });
for (const [name, { command, port }] of Object.entries(DRIVERS)) {
  if (process.argv[2] && process.argv[2] !== name) continue;
  const driver = spawn(command, [`--port=${port}`], { stdio: 'ignore' });
  await once(driver, 'spawn');
  try {
    const browser = await WebDriver.connect(port);
    try {
      await playShortGame(browser, site.url);
      console.log(`${name}: played in ${browser.version}`);
    } finally {
      writeFileSync(`test-results/screens/${name}.png`, await browser.screenshot());
      await browser.quit();
    }
  } finally {
    driver.kill();
  }
}
await site.close();
