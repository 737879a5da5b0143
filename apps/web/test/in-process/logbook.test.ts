import { review } from '@battleship/coach';
import { parseSave, shotsOf, unwrap } from '@battleship/engine';
import { expect, test } from 'vitest';
import { logbookOf, playedGame, rulesWith, SMALL, unhitCells } from '../support/games.ts';
import {
  chooseFile,
  counts,
  customRules,
  download,
  ENEMY,
  find,
  follow,
  lists,
  load,
  open,
  PROBLEM,
  pick,
  press,
  savedGame,
  shows,
  texts,
} from './page.ts';

const LOST = playedGame({ rules: SMALL, skill: 'easy', level: 'hard', shots: Infinity });
const WON = playedGame({ rules: SMALL, skill: 'hard', level: 'easy', shots: Infinity });
const TWO_PEOPLE = playedGame({ rules: SMALL, level: null, shots: Infinity });
const ROWS = '.game-list a';

test('the logbook counts wins, plots accuracy, exports, clears and imports', async () => {
  const accuracies = [LOST, WON, TWO_PEOPLE].map((game) =>
    Number(review(game).players[0]?.accuracy),
  );
  await open(playedGame({ rules: SMALL }));
  await chooseFile(logbookOf(LOST, WON, TWO_PEOPLE));
  await lists('.wins li', 'Easy 1 of 1', 'Medium 0 of 0', 'Hard 0 of 1', 'Expert 0 of 0');
  const trend = accuracies.slice(0, 2).map((accuracy) => `${Math.round(100 * accuracy)}%`);
  await find('[role=img]', new RegExp(`first. ${trend.join(', ')}$`));

  // Nothing but the export has had reason to review the game between two people.
  const exported = await download('Export JSON');
  const { games } = JSON.parse(exported);
  expect(games.map((game: { accuracy1: number }) => game.accuracy1)).toEqual(
    accuracies.toReversed(),
  );
  expect(shotsOf(unwrap(parseSave(JSON.stringify(games[1].save))))).toEqual(shotsOf(WON));
  const csv = await download('Export CSV');
  expect(csv.split('\r\n')[2]).toMatch(
    /Z,easy,1,\d+,\d+,[\d.]+,false,5,5,"4:1,3:1,2:1",corners,true,false,false,false,false,,,sunk,$/,
  );
  await chooseFile(csv);
  await shows(PROBLEM, 'only the logbook’s JSON export can be imported');

  await press('Clear');
  await shows('dialog', 'Clear the logbook?');
  await press('Cancel');
  await press('Delete this game');
  await lists(ROWS, /^Player \w+ won/, /^Won/);
  await chooseFile(exported);
  await shows('.notices', 'Games imported: 1. Here already: 2.');
  await press('Clear');
  await press('Clear');
  await load();
  await shows('main', 'Games that you finish are entered here');

  // As Notepad may write it.
  await chooseFile(Buffer.from(`\ufeff${exported.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await counts(ROWS, 3);
  expect(await download('Export JSON')).toBe(exported);
  await load('#');
  await counts(ROWS, 1);
});

test('only one’s own first tries count, and the others say what they are', async () => {
  await press('Easy');
  await customRules(3, '1:1');
  await press('Play now');
  await pick(ENEMY, ...unhitCells(await savedGame(), 2, 'ship'));
  await press('Review');
  await press('Try again from here');
  await shows('h1', 'Your turn');
  await open(playedGame({ rules: rulesWith(3, '2:1'), level: 'easy', shots: Infinity }));

  await load('#');
  await lists(ROWS, 'second try, not counted');
  await press('Logbook');
  await lists(ROWS, 'opened from a save, not counted', /^Won/);
  await shows('.wins', 'Easy 1 of 1');
});

test('a bad logbook gets its reason, and its sound games are kept', async () => {
  const logbook = logbookOf(LOST, WON);
  for (const [file, reason] of [
    [logbook + ' '.repeat(20_000_000), 'at most 20 MB'],
    [logbook.slice(0, -9), 'the logbook is cut short or damaged'],
    [logbook.replace('"version":1', '"version":2'), 'the logbook is from a later version'],
    ['\ufeff"finished";"level";"winner"\r\n', 'only the logbook’s JSON export can be imported'],
    [logbook.replace('"miss"', '"sunk"'), 'left out: 1. The first is number 1'],
  ] as const) {
    await chooseFile(file);
    await shows(PROBLEM, reason);
  }
  await lists(ROWS, /^Won/);
});

test('a deleted game can be brought back on that screen, and is gone from every other', async () => {
  await open(playedGame({ rules: SMALL, shots: 4 }));
  await press('Review');
  const reviewed = location.hash;
  await press('Battleship');
  await press('Delete this game');
  await counts(ROWS, 0);
  await press('Undo');
  await lists(ROWS, '4 shots');

  await press('Delete this game');
  follow(reviewed);
  await shows(PROBLEM, 'not stored in this browser');
  await find('.home');
  expect(texts('button')).not.toContain('Undo');
});

test('Undo does not bring a game back over play that another tab has stored since', async () => {
  await open(playedGame({ rules: SMALL, shots: 4 }));
  const key = `battleship.game.${location.hash.split('=')[1]}`;
  const newer = String(localStorage.getItem(key)).replace('"shots":[2,2]', '"shots":[3,3]');
  await press('Battleship');
  await press('Delete this game');
  localStorage.setItem(key, newer);
  await press('Undo');
  await load();
  await lists(ROWS, '6 shots');
});

test("an opponent's name cannot become a formula in the CSV", async () => {
  const logbook = JSON.parse(logbookOf(playedGame({ rules: SMALL, level: null, shots: Infinity })));
  Object.assign(logbook.games[0], { seat: 1, opponent: 'x;=1+1', accuracy1: 1 });
  await chooseFile(JSON.stringify(logbook));
  expect(await download('Export CSV')).toContain(`,"x;'=1+1"\r\n`);
});
