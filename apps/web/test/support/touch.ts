import type { Locator } from '@playwright/test';

export const UPRIGHT = { width: 390, height: 720 };
export const SIDEWAYS = { width: 720, height: 390 };
export const PHONE = { viewport: UPRIGHT, hasTouch: true, isMobile: true };

/** Playwright can only tap, so the finger is moved through the browser's own protocol. */
export async function touchDrag(from: Locator, to: Locator): Promise<void> {
  const page = from.page();
  const session = await page.context().newCDPSession(page);
  const centreOf = (target: Locator): Promise<{ x: number; y: number }> =>
    target.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  const [start, end] = [await centreOf(from), await centreOf(to)];
  const halfway = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  const steps = [
    ['touchStart', [start]],
    ['touchMove', [halfway]],
    ['touchMove', [end]],
    ['touchEnd', []],
  ] as const;
  // Dated as a slow drag, since the browser would take the tap after a fling as stopping it.
  const began = Date.now() / 1000 - 1;
  for (const [index, [type, points]] of steps.entries()) {
    const timestamp = began + index / 3;
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: [...points], timestamp });
  }
}
