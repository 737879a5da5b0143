import type { Page } from '@playwright/test';
import axe from 'axe-core';

/** The tags of every rule that the app is held to. */
export const ALL_RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
/** Those that a change of theme or of width can break. */
export const VISUAL_RULES = [
  'color-contrast',
  'link-in-text-block',
  'scrollable-region-focusable',
  'target-size',
];

export async function violationsOn(page: Page, rules: string[]): Promise<string[][]> {
  // Once for each page, since loading it takes longer than a run.
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async (runOnly) => {
    const loaded = Reflect.get(window, 'axe') as typeof axe;
    const { violations } = await loaded.run({
      runOnly,
      resultTypes: ['violations'],
      selectors: false,
    });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]));
  }, rules);
}
