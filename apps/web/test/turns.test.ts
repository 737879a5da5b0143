import { cellsOf, PRESETS, reveal, shotsOf } from '@battleship/engine';
import { App } from './support/app.ts';
import { nameOf, playedGame, rulesWith, SMALL, saveOf, unhitCells } from './support/games.ts';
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

test('a hit fires again, a repeat costs nothing, and empty cells are marked', async ({ app }) => {
  const game = playedGame({ rules: PRESETS.russian });
  const [target = ''] = unhitCells(game, 2, 'ship');
  await app.open(game);
  await app.fire(ENEMY, target);
  await app.cell(ENEMY, target).press('Enter');
  await expect(app.page.getByRole('log')).toContainText('That cell has already been fired at.');
  await expect(app.heading).toHaveText('Your turn');
  await expect(app.moves).toHaveCount(1);

  const marked = app.grid(ENEMY).locator('[aria-label$="must be empty"]');
  await expect(marked).toHaveCount(0);
  await app.button('Mark empty').click();
  await expect(marked).not.toHaveCount(0);
  const names = await marked.evaluateAll((cells) => cells.map((c) => c.ariaLabel?.split(',')[0]));
  expect(unhitCells(game, 2, 'water')).toEqual(expect.arrayContaining(names));
});

test('the status tells all of a turn of many shots', async ({ app, page }) => {
  const game = playedGame({ rules: rulesWith(6, '2:2', PRESETS.russian), level: null });
  const [first = '', second = ''] = reveal(game, 2).ships.flatMap(cellsOf).map(nameOf);
  const [water = ''] = unhitCells(game, 2, 'water');
  const [reply = ''] = unhitCells(game, 1, 'water');
  await app.open(game);
  for (const name of [first, second, water]) await app.fire('Player Two’s waters', name);
  await app.fire('Player One’s waters', reply);
  await expect(page.getByRole('log').locator('.turn')).toHaveText([
    `Player One: ${first}, hit; ${second}, sunk; ${water}, miss`,
    `Player Two: ${reply}, miss`,
  ]);
});

test('the page is the same wherever the unhit ships lie', async ({ app, page }) => {
  const markup = async (seed: number): Promise<string> => {
    await app.open(playedGame({ rules: PRESETS.slagskip, level: null, seed }));
    return page.locator('main').innerHTML();
  };
  expect(await markup(1)).toBe(await markup(2));
});

test('between two people the keys cross to the other board', async ({ app, page }) => {
  await app.open(playedGame({ rules: SMALL, level: null }));
  await app.cell('Player Two’s waters', 'A1').focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(app.cell('Player One’s waters', 'A1')).toBeFocused();
});

test('the expert answers, and wins against a player who misses', async ({ app }) => {
  const rules = { ...SMALL, fireAgain: true };
  const game = playedGame({ rules, level: 'expert' });
  await app.open(saveOf(game));
  for (const name of unhitCells(game, 2, 'water')) {
    await app.fire(ENEMY, name);
    await expect(app.heading).not.toHaveText('Computer’s turn');
    if ((await app.heading.textContent()) !== 'Your turn') break;
  }
  await expect(app.heading).toHaveText('The computer wins');
  expect(await app.shipCells(ENEMY)).toEqual(unhitCells(game, 2, 'ship'));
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
  await expect(app.problem).toContainText('The computer could not make its move.');
  await page.unrouteAll();
  await app.button('Try again').click();
  await expect(app.heading).toHaveText('Your turn');
});
