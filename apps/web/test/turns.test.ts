import { shotsOf } from '@battleship/engine';
import { App } from './support/app.ts';
import { playedGame, SMALL } from './support/games.ts';
import { expect, test } from './support/test.ts';

const ENEMY = 'Enemy waters';

test.describe('with the clock stopped between turns', () => {
  let app: App;
  test.beforeEach(async ({ page, site }) => {
    app = new App(page);
    await page.clock.install({ time: 0 });
    await page.goto(site.url);
  });

  test('neither more clicks nor a reload give or cost a shot', async ({ page }) => {
    await app.open(playedGame({ rules: SMALL }));
    await page.clock.pauseAt(3_600_000);
    await app.cell(ENEMY, 'A1').dblclick();
    await app.cell(ENEMY, 'B1').click();
    await expect(app.heading).toHaveText('Computer’s turn');
    await expect(app.moves).toHaveCount(1);

    await page.reload();
    await page.clock.resume();
    await app.ready(ENEMY);
    const [own, reply, ...others] = shotsOf(await app.savedGame());
    expect(own?.at).toEqual({ row: 0, column: 0 });
    expect(reply).toEqual(shotsOf(playedGame({ rules: SMALL, shots: 2 }))[1]);
    expect(others).toEqual([]);
  });

  test('input is locked while the turn passes between two people', async ({ page }) => {
    await app.open(playedGame({ rules: SMALL, level: null }));
    await page.clock.pauseAt(3_600_000);
    await app.fire('Player Two’s waters', 'A1');
    await app.cell('Player Two’s waters', 'B1').click();
    await app.cell('Player One’s waters', 'B1').click();
    await page.clock.resume();
    await app.ready('Player One’s waters');
    await expect(app.moves).toHaveCount(1);
  });
});

test('a computer that cannot be loaded says so, and moves when tried again', async ({
  app,
  page,
}) => {
  await page.route('**/worker-*.js', (route) => route.abort());
  await app.customRules(2, '2:1');
  await app.button('Place ships first').click();
  await app.cell('Your waters', 'A1').click();
  await app.button('Ready').click();
  await expect(app.problem).toContainText('The computer could not finish working that out.');
  await page.unrouteAll();
  await app.button('Try again').click();
  await expect(app.heading).toHaveText('Your turn');
});
