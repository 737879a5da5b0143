import { writeFileSync } from 'node:fs';
import { review } from '@battleship/coach';
import { parseSave, shotsOf, unwrap } from '@battleship/engine';
import { logbookOf, playedGame, rulesWith, SMALL, unhitCells } from './support/games.ts';
import { expect, test } from './support/test.ts';

const LOST = playedGame({ rules: SMALL, skill: 'easy', level: 'hard', shots: Infinity });
const WON = playedGame({ rules: SMALL, skill: 'hard', level: 'easy', shots: Infinity });
const TWO_PEOPLE = playedGame({ rules: SMALL, level: null, shots: Infinity });

test('the logbook counts wins, plots accuracy, exports, clears and imports', async ({
  app,
  page,
}) => {
  const accuracies = [LOST, WON, TWO_PEOPLE].map((game) =>
    Number(review(game).players[0]?.accuracy),
  );
  const rows = page.locator('.game-list a');
  await app.open(playedGame({ rules: SMALL }));
  await app.chooseFile(logbookOf(LOST, WON, TWO_PEOPLE));
  await expect(page.locator('.wins li')).toHaveText([
    'Easy 1 of 1',
    'Medium 0 of 0',
    'Hard 0 of 1',
    'Expert 0 of 0',
  ]);
  const trend = accuracies.slice(0, 2).map((accuracy) => `${Math.round(100 * accuracy)}%`);
  await expect(page.getByRole('img')).toHaveAccessibleName(
    new RegExp(`first. ${trend.join(', ')}$`),
  );

  // Nothing but the export has had reason to review the game between two people.
  const exported = await app.download('Export JSON');
  const { games } = JSON.parse(exported);
  expect(games.map((game: { accuracy1: number }) => game.accuracy1)).toEqual(
    accuracies.toReversed(),
  );
  expect(shotsOf(unwrap(parseSave(JSON.stringify(games[1].save))))).toEqual(shotsOf(WON));
  const [, , second] = (await app.download('Export CSV')).split('\r\n');
  expect(second).toMatch(
    /Z,easy,1,\d+,\d+,[\d.]+,false,5,5,"4:1,3:1,2:1",corners,true,false,false,false,false,,$/,
  );

  const dialog = page.getByRole('dialog', { name: 'Clear the logbook?' });
  await app.button('Clear').click();
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await app.button('Delete this game').first().click();
  await expect(rows).toHaveText([/^Won/, /^Lost/]);
  await app.chooseFile(exported);
  await expect(page.getByText('Games imported: 1. Here already: 2.')).toBeVisible();
  await app.button('Clear').click();
  await dialog.getByRole('button', { name: 'Clear' }).click();
  await page.reload();
  await expect(page.getByText('Games that you finish are entered here')).toBeVisible();

  // As Notepad may write it.
  const buffer = Buffer.from(`\ufeff${exported.replaceAll('\n', '\r\n')}`, 'utf16le');
  await page.getByLabel('Import').setInputFiles({ name: 'logbook', mimeType: '', buffer });
  await expect(rows).toHaveCount(3);
  expect(await app.download('Export JSON')).toBe(exported);
  await page.goto(page.url().replace('history', ''));
  await expect(rows).toHaveCount(1);
});

test('only one’s own first tries count, and the others say what they are', async ({
  app,
  page,
}) => {
  await app.radio('Easy').check();
  await app.customRules(3, '1:1');
  await app.button('Play now').click();
  await app.fire('Enemy waters', String(unhitCells(await app.savedGame(), 2, 'ship')[0]));
  await app.button('Review').click();
  await app.button('Try again from here').click();
  await app.ready('Enemy waters');
  await app.open(playedGame({ rules: rulesWith(3, '2:1'), level: 'easy', shots: Infinity }));

  await page.getByRole('link', { name: 'Battleship' }).click();
  await expect(page.locator('.game-list a')).toHaveText([/second try, not counted/]);
  await page.getByRole('link', { name: 'Logbook' }).click();
  await expect(page.locator('.game-list a')).toHaveText([
    /opened from a save, not counted/,
    /^Won/,
  ]);
  await expect(page.locator('.wins li').first()).toHaveText('Easy 1 of 1');
});

test('a bad logbook gets its reason, and its sound games are kept', async ({ app, page }) => {
  const logbook = logbookOf(LOST, WON);
  const huge = test.info().outputPath('huge.json');
  writeFileSync(huge, logbook + ' '.repeat(20_000_000));
  await page.getByLabel('Open a save').setInputFiles(huge);
  await expect(app.problem).toContainText('at most 20 MB');
  for (const [file, reason] of [
    ['finished,level,winner\r\n', 'only the logbook’s JSON export can be imported'],
    [logbook.slice(0, -9), 'the logbook is cut short or damaged'],
    [logbook.replace('"version":1', '"version":2'), 'the logbook is from a later version'],
    ['\ufeff"finished";"level";"winner"\r\n', 'only the logbook’s JSON export can be imported'],
    [logbook.replace('"miss"', '"sunk"'), 'left out: 1. The first is number 1'],
  ] as const) {
    await app.chooseFile(file);
    await expect(app.problem).toContainText(reason);
  }
  await expect(page.locator('.game-list a')).toHaveText([/^Won/]);
});
