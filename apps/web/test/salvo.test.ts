import { cellsOf, PRESETS, reveal, shotsDueOf, shotsOf } from '@battleship/engine';
import { cellName } from '@battleship/session';
import { playedGame, rulesWith, unhitCells } from './support/games.ts';
import { expect, test } from './support/test.ts';
import { PHONE } from './support/touch.ts';

const ENEMY = 'Enemy waters';
const rules = rulesWith(6, '2:3', PRESETS.salvo);

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a salvo is marked, counted, changed, fired and told in full', async ({ app, page }) => {
    const game = playedGame({ rules });
    const [bow = '', stern = ''] = reveal(game, 2).ships.flatMap(cellsOf).map(cellName);
    const [water = '', other = ''] = unhitCells(game, 2, 'water');
    const [count, log] = [page.locator('.salvo [role=status]'), page.getByRole('log')];
    await app.open(game);
    await expect(count).toHaveText('Mark 3 cells.');
    await app.cell(ENEMY, bow).tap();
    await expect(app.cell(ENEMY, bow)).toHaveAccessibleName(`${bow}, not fired at, marked`);
    await page.reload();
    await expect(count).toHaveText(`Marked: ${bow}. 2 left to mark.`);
    await expect(app.button('Mark 2 more')).toBeDisabled();

    for (const name of [other, stern, water]) await app.cell(ENEMY, name).tap();
    await expect(log).toContainText('Every shot is marked.');
    for (const name of [other, water]) await app.cell(ENEMY, name).tap();
    await expect(app.moves).toHaveCount(0);
    await app.button('Fire').tap();
    await expect(log.locator('.turn')).toHaveText([
      `You: ${bow}, hit; ${stern}, sunk; ${water}, miss`,
      /^Computer: \w+, \w+; \w+, \w+$/,
    ]);

    await app.hesitate();
    await app.cell(ENEMY, water).tap();
    await expect(log).toContainText('That cell has already been fired at.');
    await expect(page.locator('[data-aim]')).toHaveCount(0);
  });
});

test('two people fire salvos by the keys, and a hint advises a whole one', async ({
  app,
  page,
}) => {
  const press = async (keys: string): Promise<void> => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await app.open(playedGame({ rules, level: null }));
  await app.cell('Player Two’s waters', 'A1').focus();
  await press('Enter f ArrowDown ArrowRight Space ArrowDown ArrowRight Enter Tab');
  await expect(app.button('Fire')).toBeFocused();
  await press('Enter');
  await expect(app.cell('Player One’s waters', 'A1')).toBeFocused();
  await press('End Enter ArrowDown Enter ArrowDown Enter f');
  await expect(app.cell('Player Two’s waters', 'C3')).toBeFocused();
  const game = await app.savedGame();
  const fired = shotsOf(game).map(({ at }) => cellName(at));
  expect(fired).toEqual(['A1', 'B2', 'C3', 'F1', 'F2', 'F3']);

  await app.button('Hint').click();
  const advised = page.locator('[data-advised]');
  await expect(advised).toHaveCount(shotsDueOf(game));
  const lookOfFirst = (): Promise<string> =>
    advised
      .first()
      .locator('.heat')
      .evaluate((disc) => getComputedStyle(disc).backgroundColor);
  const unmarked = await lookOfFirst();
  for (const cell of await advised.all()) await cell.click();
  expect(await lookOfFirst()).not.toBe(unmarked);
  await app.button('Fire').click();
  await expect(app.moves).toHaveCount(6 + shotsDueOf(game));
});
