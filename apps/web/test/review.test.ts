import { PRESETS } from '@battleship/engine';
import { playedGame } from './support/games.ts';
import { expect, test } from './support/test.ts';
import { SIDEWAYS, UPRIGHT } from './support/touch.ts';

test('a long game replays while its review is under way or cancelled', async ({ app, page }) => {
  const game = playedGame({ rules: PRESETS.classic, skill: 'easy', level: 'easy', shots: 120 });
  await app.open(game);
  await expect(app.moves.first()).toContainText('120');
  await page.getByRole('list', { name: 'Moves' }).press('End');
  await expect(app.moves.last()).toContainText(/^1 You/);

  // A worker that never arrives stands for a review that takes long.
  await page.route('**/worker-*.js', () => undefined);
  await app.button('Review').click();
  for (const viewport of [SIDEWAYS, UPRIGHT]) {
    await page.setViewportSize(viewport);
    for (const stop of ['One shot on', 'One shot back']) {
      await app.button(stop).click();
      await page.evaluate(() => scrollTo(0, 0));
      const wanted = [
        page.locator('[data-target] [role=grid]'),
        page.getByRole('progressbar'),
        app.button('Cancel'),
        page.getByRole('slider'),
      ];
      for (const part of wanted) await expect(part).toBeInViewport({ ratio: 1 });
    }
  }
  await page.getByRole('option').nth(3).click();
  await expect(page.locator('[data-aim]')).toBeInViewport({ ratio: 1 });
  await app.button('Cancel').click();
  await expect(page.getByText('The review is stopped.')).toBeVisible();
  await page.getByRole('listbox').press('End');
  await expect(page.getByRole('option', { selected: true })).toHaveAccessibleName(/^120, Computer/);
  await app.button('Start again').click();
  await expect(page.getByRole('progressbar')).toBeVisible();

  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.getByRole('slider').press('ArrowLeft');
  await page.reload();
  await expect(page.getByRole('slider')).toHaveValue('118');
});
