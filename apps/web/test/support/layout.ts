import { expect, type Page } from '@playwright/test';

export const SIZES = [
  { width: 360, height: 640 },
  { width: 390, height: 720 },
  { width: 844, height: 390 },
  { width: 1366, height: 657 },
  { width: 1280, height: 800 },
];

/** A screen's status and main action, wherever it has them. A dialog is a screen of its own. */
const ESSENTIALS = [
  'h1, .verdict, .latest, .commentary, .connection > *',
  '.primary, .salvo .button, .stops, .commands:not(.review *, [data-large] *) > :first-child',
  '.editor .letters, [data-target]:not([data-own]) .letters',
].join();

/** Resizes the page to each size, and checks what shows without scrolling. */
export async function expectSoundLayout(page: Page, screen: string): Promise<void> {
  // A page that nobody sees is laid out and takes input as ever, but need not be painted.
  await page.evaluate(() => document.documentElement.style.setProperty('opacity', '0'));
  // Back and forth, which saves a resize each time.
  const isAtEnd = page.viewportSize()?.width === SIZES.at(-1)?.width;
  for (const size of isAtEnd ? SIZES.toReversed() : SIZES) {
    await page.setViewportSize(size);
    const faults = await page.evaluate(layoutFaults, ESSENTIALS);
    expect.soft(faults, `${screen} at ${size.width}×${size.height}`).toEqual([]);
  }
}

// These run in the page.

function layoutFaults(essentials: string): string[] {
  scrollTo(0, 0);
  const screen = document.querySelector('dialog[open]') ?? document.querySelector('main');
  const faults = document.documentElement.scrollWidth > innerWidth ? ['the page is too wide'] : [];
  const wanted = [...(screen?.querySelectorAll(`${essentials}, dialog h2`) ?? [])];
  if (wanted.length === 0) faults.push('nothing to check');
  for (const element of wanted) {
    const { left, top, bottom, height } = element.getBoundingClientRect();
    // A ruler may be panned, so it is probed where it meets its board's left edge.
    const x = Math.max(left, element.closest('.board')?.getBoundingClientRect().left ?? 0) + 24;
    const seen = document
      .elementsFromPoint(x, top + height / 2)
      .find((above) => !above.matches('.double-tap-cover'));
    const isCovered = !element.contains(seen ?? null);
    if (height > 0 && (top < 0 || bottom > innerHeight + 1 || isCovered)) {
      faults.push(`out of view: ${element.tagName}.${element.className}`);
    }
  }
  for (const list of screen?.querySelectorAll('.window, .board, .game-list, .dock, .standings') ??
    []) {
    if (list.clientHeight < Math.min(list.scrollHeight - 1, 120))
      faults.push(`collapsed: ${list.className}`);
  }
  return faults;
}

export function overflowingButtons(): string[] {
  const buttons = [...document.querySelectorAll('main .button, .choice label')];
  return buttons.flatMap(({ scrollWidth, clientWidth, textContent }) =>
    scrollWidth > clientWidth ? [`${textContent}`] : [],
  );
}
