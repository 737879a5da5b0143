// The whole app in a simulated DOM, which has no layout, no real input and no second tab.
import { type Game, parseSave, unwrap } from '@battleship/engine';
import { h, render } from 'preact';
import { expect, vi } from 'vitest';
import { App } from '../../src/app.tsx';
import { rulesChoice } from '../../src/home/form.ts';
import { notices } from '../../src/notices.ts';
import { openFile } from '../../src/open/open.ts';
import { settings } from '../../src/storage/settings.ts';
import { browserLanguage, loadLanguage } from '../../src/words.ts';
import { saveOf } from '../support/games.ts';

export const [OWN, ENEMY] = ['Your waters', 'Enemy waters'];
export const PROBLEM = '.notices [role=alert]';

export function close(): void {
  render(null, document.body);
}

export function follow(link: string): void {
  history.pushState(null, '', link);
  dispatchEvent(new Event('hashchange'));
}

/** Starts the app afresh from what is stored. */
export async function load(fragment = location.hash): Promise<void> {
  close();
  notices.value = [];
  rulesChoice.value = undefined;
  follow(fragment);
  dispatchEvent(new StorageEvent('storage', { key: 'battleship.settings' }));
  await loadLanguage(settings.value.language ?? browserLanguage());
  render(h(App, {}), document.body);
}

export function all(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)];
}

export function texts(selector: string): string[] {
  return all(selector).map(({ textContent }) => `${textContent}`.replace(/\s+/g, ' ').trim());
}

/** Waits until the elements' text holds this. */
export function shows(selector: string, text: string | RegExp): Promise<void> {
  return expect.poll(() => texts(selector).join(' ')).toMatch(text);
}

export function lists(selector: string, ...items: (string | RegExp)[]): Promise<void> {
  return expect
    .poll(() => texts(selector))
    .toEqual(items.map((item) => expect.stringMatching(item)));
}

export function counts(selector: string, count: number): Promise<void> {
  return expect.poll(() => all(selector).length).toBe(count);
}

export const nameOn = (element?: Element): string =>
  element?.getAttribute('aria-label') ?? `${element?.textContent}`.trim();

/** The last such element, which is a dialog's where one is open. */
export async function find(selector: string, name: string | RegExp = /^/): Promise<HTMLElement> {
  const isNamed = (element: Element): boolean =>
    typeof name === 'string' ? nameOn(element) === name : name.test(nameOn(element));
  await expect
    .poll(() => all(selector).some(isNamed), { message: `${selector} ${name}` })
    .toBe(true);
  return all(selector).findLast(isNamed) as HTMLElement;
}

/** Lets the page draw what has just happened. */
export const drawn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

export async function press(name: string | RegExp): Promise<void> {
  const control = await find('button:not([aria-disabled=true]), a, label, [role=option]', name);
  const href = control.getAttribute('href');
  if (href) control.addEventListener('click', (event) => event.preventDefault(), { once: true });
  (control.querySelector('input') ?? control).click();
  if (href) follow(href);
  await drawn();
}

export async function fill(label: RegExp, value: string): Promise<void> {
  const field = (await find('label', label)).querySelector('input, textarea');
  Object.assign(field ?? {}, { value });
  field?.dispatchEvent(new Event('input', { bubbles: true }));
  await drawn();
}

export async function customRules(side: number, fleet: string): Promise<void> {
  await press('Custom');
  for (const label of [/^Rows/, /^Columns/]) await fill(label, `${side}`);
  await fill(/^Fleet/, fleet);
}

export const gridOf = (waters: string): string => `[role=grid][aria-label="${waters}"]`;

export function cell(waters: string, name: string): Promise<HTMLElement> {
  return find(`${gridOf(waters)} [aria-label^="${name},"]`);
}

export async function pick(waters: string, ...names: string[]): Promise<void> {
  for (const name of names) {
    (await find(`${gridOf(waters)}[aria-readonly=false] [aria-label^="${name},"]`)).click();
    await drawn();
  }
}

/** The names of the cells that show an unhit ship. */
export function shipCells(waters: string): string[] {
  return all(`${gridOf(waters)} [aria-label$=", ship"]`).map((ship) =>
    nameOn(ship).replace(', ship', ''),
  );
}

export async function chooseFile(content: string | Uint8Array<ArrayBuffer>): Promise<void> {
  await openFile(new Blob([content]));
  await drawn();
}

export async function open(game: Game | string): Promise<void> {
  await chooseFile(typeof game === 'string' ? game : saveOf(game));
  await find('.battle');
}

export async function download(button = 'Download save'): Promise<string> {
  const made = vi.spyOn(URL, 'createObjectURL').mockReturnValue('#').mockClear();
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
  await press(button);
  await expect.poll(() => made.mock.lastCall).toBeDefined();
  return (made.mock.calls.flat()[0] as Blob).text();
}

export async function savedGame(): Promise<Game> {
  return unwrap(parseSave(await download()));
}
