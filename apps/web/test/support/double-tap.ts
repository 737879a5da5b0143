import { expect, type Locator, type Page } from '@playwright/test';

// The page's clock is set by hand, so the gap is 300 ms however slow the machine is.
export async function twice(page: Page, press: () => Promise<void>, next: Locator): Promise<void> {
  const start = await page.evaluate(() => Date.now());
  await page.clock.setFixedTime(start);
  await press();
  await expect(next).toBeVisible();
  await page.clock.setFixedTime(start + 300);
  await press();
  await page.clock.setSystemTime(start + 1000);
}

/** Double-taps a control, and checks that it alone was pressed, once, and led to `next`. */
export async function expectOneTap(
  target: Locator,
  name: string,
  next: Locator,
  pointer: 'touch' | 'mouse' = 'touch',
): Promise<void> {
  const page = target.page();
  await target.click({ trial: true });
  const box = await target.boundingBox();
  let [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2] : [0, 0];
  const reached = await page.evaluateHandle(() => {
    const targets: string[] = [];
    document.querySelector('#app')?.addEventListener(
      'click',
      ({ target: pressed }) => {
        const control = (pressed as Element).closest('button, a, label, [role=gridcell]');
        if (control) targets.push(control.ariaLabel ?? `${control.textContent}`);
      },
      true,
    );
    return targets;
  });
  const tap = async (): Promise<void> => {
    await (pointer === 'touch' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    [x, y] = [x - 12, y + 12];
  };
  await twice(page, tap, next);
  expect(await reached.jsonValue(), name).toEqual([name]);
  await expect(next).toBeVisible();
}
