import { readFile } from 'node:fs/promises';
import { type Game, parseSave, unwrap } from '@battleship/engine';
import { expect, type Locator, type Page } from '@playwright/test';
import { saveOf } from './games.ts';

/** The app as a player finds their way in it: by roles and English names. */
export class App {
  readonly page: Page;
  readonly heading: Locator;

  constructor(page: Page) {
    this.page = page;
    this.heading = page.getByRole('heading', { level: 1 });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  radio(name: string): Locator {
    return this.page.getByRole('radio', { name, exact: true });
  }

  grid(name: string): Locator {
    return this.page.locator(`[role=grid][aria-label="${name}"]`);
  }

  cell(grid: string, name: string): Locator {
    return this.grid(grid).locator(`[role=gridcell][aria-label^="${name},"]`);
  }

  /** The names of the cells that show an unhit ship. */
  async shipCells(grid: string): Promise<string[]> {
    const cells = this.grid(grid).locator('[aria-label$=", ship"]');
    return cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel?.split(',')[0] ?? ''));
  }

  get moves(): Locator {
    return this.page.locator('.moves li');
  }

  get problem(): Locator {
    return this.page.locator('.notices [role=alert]');
  }

  async goHome(): Promise<void> {
    await this.page.locator('.brand').click();
    await this.page.locator('.home').waitFor();
  }

  /** Lets so much time pass that the next tap is not the second half of a double one. */
  async hesitate(): Promise<void> {
    await this.page.waitForTimeout(500);
  }

  async chooseFile(content: string | Buffer): Promise<void> {
    const file = { name: 'partita', mimeType: '', buffer: Buffer.from(content) };
    await this.page.locator('header input[type=file]').setInputFiles(file);
  }

  /** Opens a game by the file picker, and waits until it is on the table. */
  async open(game: Game | string): Promise<void> {
    const before = this.page.url();
    await this.chooseFile(typeof game === 'string' ? game : saveOf(game));
    await this.page.waitForURL((url) => url.href !== before);
    await this.page.locator('.battle').waitFor();
  }

  /** Through the real clipboard, which the test must have leave to use. */
  async paste(text: string): Promise<void> {
    await this.page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
    await this.page.keyboard.press('ControlOrMeta+V');
  }

  async download(button = 'Download save'): Promise<string> {
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.button(button).click(),
    ]);
    return readFile(await download.path(), 'utf8');
  }

  async savedGame(): Promise<Game> {
    return unwrap(parseSave(await this.download()));
  }

  /** Waits until the board takes shots. */
  async ready(grid: string): Promise<void> {
    await expect(this.grid(grid)).toHaveAttribute('aria-readonly', 'false');
  }

  async fire(grid: string, name: string, how: 'click' | 'tap' = 'click'): Promise<void> {
    await this.ready(grid);
    await this.cell(grid, name)[how]();
    await expect(this.cell(grid, name)).toHaveAccessibleName(/miss|hit|sunk/);
  }

  /** Makes an online game under the rules that are chosen, and gives its link. */
  async invite(name = ''): Promise<string> {
    await this.button('Play a friend').click();
    await this.page.getByLabel('Your name').fill(name);
    await this.page.keyboard.press('Enter');
    return this.page.getByRole('textbox', { name: 'Link to the game' }).inputValue();
  }

  async customRules(side: number, fleet: string): Promise<void> {
    await this.radio('Custom').check();
    await this.page.getByLabel('Rows').fill(`${side}`);
    await this.page.getByLabel('Columns').fill(`${side}`);
    await this.page.getByLabel('Fleet').fill(fleet);
  }
}
