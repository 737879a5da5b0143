import { hintOf, review } from '@battleship/coach';
import { momentsOf, PRESETS, setupOf, unwrap, viewOf } from '@battleship/engine';
import { COACH_WORDS } from '@battleship/messages/coach';
import { nameOf, playedGame, SMALL, saveOf } from './support/games.ts';
import { expect, test } from './support/test.ts';
import { SIDEWAYS, UPRIGHT } from './support/touch.ts';

const ENEMY = 'Enemy waters';
const FINISHED = playedGame({ rules: SMALL, skill: 'easy', level: 'hard', shots: Infinity });

test('a hint gives every cell’s chance in figures and in words', async ({ app, page }) => {
  const game = playedGame({ rules: SMALL, shots: 4 });
  const { best, probabilities, layouts } = unwrap(hintOf(viewOf(game, 1), setupOf(game).seed));
  await app.open(game);
  await app.button('Hint').click();
  await expect(page.getByRole('log')).toContainText(`Advised shot: ${nameOf(best)}`);
  await expect(page.getByText(`Exact. Layouts that fit: ${layouts}`)).toBeVisible();
  await expect(app.cell(ENEMY, nameOf(best))).toHaveAccessibleName(/advised shot$/);

  const cells = await app
    .grid(ENEMY)
    .locator('[data-mark=unknown]')
    .evaluateAll((all) =>
      all.map((cell) => [cell.dataset.index, cell.textContent, cell.ariaLabel]),
    );
  expect(cells).toHaveLength(23);
  for (const [index, figure, name] of cells) {
    expect(Math.abs(Number(figure) - 100 * Number(probabilities[Number(index)]))).toBeLessThan(1);
    expect(name).toContain(`${Number(figure)}% chance`);
  }
  await app.fire(ENEMY, nameOf(best));
  await expect(page.locator('.heat')).toHaveCount(0);
});

test('a review is the coach’s, on a timeline that scrubs', async ({ app, page }) => {
  const { shots, players } = review(FINISHED);
  const slider = page.getByRole('slider');
  const struck = page.locator('[role=gridcell]:not([data-mark=unknown])');
  await app.open(FINISHED);
  await app.button('Review').click();
  await expect(page.getByRole('row', { name: /^Accuracy/ }).getByRole('cell')).toHaveText(
    players.map(({ accuracy }) => `${Math.round(100 * Number(accuracy))}%`),
  );
  await expect(page.getByRole('row', { name: /^Expert/ }).getByRole('cell')).toHaveText(
    players.map(({ expertShots }) => `${expertShots}`),
  );
  await expect(struck).toHaveCount(0);
  for (const key of ['Right', 'Right', 'Right', 'Left']) await page.keyboard.press(`Arrow${key}`);
  await expect(struck).toHaveCount(2);
  await slider.press('End');
  await expect(struck).toHaveCount(shots.length);
  await expect(page.getByRole('img', { name: /^Hits/ })).toHaveAccessibleName(
    `Hits: You ${players[0]?.hits}, Computer 9`,
  );
  await expect(page.getByRole('img', { name: /^Luck/ })).toHaveAccessibleName(
    new RegExp(`You .?${Math.abs(Number(players[0]?.luck)).toFixed(1)},`),
  );

  const worst = shots[Number(players[0]?.costliest[0]) - 1];
  if (!worst) throw new Error('The easy level made no mistake');
  await page.locator('.costliest button').first().click();
  await expect(slider).toHaveValue(`${worst.number - 1}`);
  await expect(app.cell(ENEMY, nameOf(worst.at))).toHaveAccessibleName(/next shot$/);
  await expect(page.locator('.commentary')).toContainText(COACH_WORDS.en.verdicts[worst.verdict], {
    ignoreCase: true,
  });
  await page.getByText('What the figures mean').click();
  await expect(page.getByRole('term')).toHaveText(['Accuracy', 'Luck']);

  const best = shots.findIndex(({ verdict }) => verdict === 'best');
  await slider.fill(`${best}`);
  await expect(page.locator('.commentary .tip')).toHaveText(/^Chance \d+%$/);

  await page.locator('.costliest button').first().click();
  await app.button('Chances').click();
  await page.reload();
  await expect(slider).toHaveValue(`${worst.number - 1}`);
  await expect(page.locator('.commentary')).toContainText(`at ${nameOf(worst.best)}`);
  await expect(page.locator('[data-advised]')).toHaveAccessibleName(
    new RegExp(`^${nameOf(worst.best)},`),
  );
});

test('trying again branches a new game and leaves the original alone', async ({ app, page }) => {
  await app.open(FINISHED);
  const original = page.url();
  await app.button('Review').click();
  await page.getByRole('option').nth(6).click();
  await app.button('Try again from here').click();
  await expect(app.heading).toHaveText('Your turn');
  expect(await app.download()).toBe(saveOf(momentsOf(FINISHED)[6] ?? FINISHED));
  await app.grid(ENEMY).locator('[data-mark=unknown]').last().click();
  await expect(app.moves).toHaveCount(8);

  await page.goto(original);
  await expect(app.heading).toHaveText('The computer wins');
  expect(await app.download()).toBe(saveOf(FINISHED));
});

test('the review of an unfinished game shows no hidden ship', async ({ app, page }) => {
  for (const level of [null, 'easy'] as const) {
    await app.open(playedGame({ rules: SMALL, level, shots: 6 }));
    await app.button('Review').click();
    await expect(page.getByText('shown when the game is over')).toBeVisible();
    // Played to its end, a second try would show both people's fleets.
    await expect(app.button('Try again from here')).toHaveCount(level ? 1 : 0);
    for (const stop of ['To the end', 'One shot back']) {
      await app.button(stop).click();
      const hidden = level ? page.getByRole('region', { name: ENEMY }) : page;
      await expect(hidden.locator('.ship.afloat, [aria-label*=", ship"]')).toHaveCount(0);
    }
  }
});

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
});

test('a salvo is reviewed on the board as it stood before it, and tried again whole', async ({
  app,
  page,
}) => {
  const game = playedGame({ rules: { ...SMALL, salvo: true }, shots: Infinity });
  const struck = page.locator('[role=gridcell]:not([data-mark=unknown])');
  await app.open(game);
  await app.button('Review').click();
  await page.getByRole('option').nth(4).click();
  await expect(page.locator('.headline')).toContainText(/Shot 5 of \d+ · salvo 2\/[23]/);
  await expect(struck).toHaveCount(3);
  await app.button('Try again from here').click();
  await expect(page.getByText('second try, not counted')).toBeVisible();
  await expect(app.heading).toHaveText('Your turn');
  await page.reload();
  await expect(app.moves.last()).toContainText(/^1 You/);
});
