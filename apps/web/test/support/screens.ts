import { remember } from '@battleship/ai';
import {
  type Game,
  makeFleet,
  PRESETS,
  play,
  type Rules,
  screenViewOf,
  unwrap,
} from '@battleship/engine';
import type { GameAddress } from '@battleship/online';
import { expect } from '@playwright/test';
import type { App } from './app.ts';
import { answerOf, dismissFriends, Friend, member } from './friend.ts';
import { logbookOf, playedGame, SMALL } from './games.ts';

const LONG_NAME = 'Student With A Very Long Name 32';

function resignedGame(rules: Rules, shots: number, seed = 1): Game {
  const game = playedGame({ rules, skill: 'easy', shots, seed });
  return unwrap(play(game, { type: 'resign', player: 1 }));
}

/** Goes through every screen that needs no server, in one page, and calls `look` on each. */
export async function visitScreens(
  app: App,
  rules: Rules,
  look: (screen: string) => Promise<void>,
): Promise<void> {
  const { page } = app;
  await page.getByRole('link', { name: 'Logbook' }).click();
  await app.button('New game').waitFor();
  await look('empty-logbook');
  await app.open(playedGame({ rules, shots: 2 * rules.rows, seed: 3 }));
  await app.button('Mark empty').click();
  await look('battle');
  await app.button('Hint').click();
  await page.locator('[data-advised]').waitFor();
  await look('hint');

  const { contact, announce, fleet } = PRESETS.slagskip;
  const slagskip = { ...rules, contact, announce, fleet };
  await app.open(playedGame({ rules: slagskip, level: null, shots: 2 * rules.rows + 1 }));
  await look('duel');
  await app.open(playedGame({ rules: { ...rules, salvo: true }, shots: rules.fleet.length + 1 }));
  const open = page.locator('[aria-readonly=false] [data-mark=unknown]');
  for (const index of [1, 8]) await open.nth(index).click();
  await look('salvo');

  await app.open(resignedGame(rules, 8));
  await look('outcome');
  // To review a finished game the expert plays it too, which takes long on a large board.
  await app.open(playedGame({ rules, skill: 'easy', shots: rules === SMALL ? Infinity : 8 }));
  await app.button('Review').click();
  await page.locator('.costliest button').first().click();
  await app.button('Chances').click();
  await page.locator('[data-advised]').waitFor();
  await look('review');
  const logbook = logbookOf(...[1, 2].map((seed) => resignedGame(rules, 2, seed)));
  await app.chooseFile(logbook.replaceAll('"save":', '"accuracy1":0.75,"save":'));
  await page.getByRole('img', { name: /oldest first.*%.*%$/ }).waitFor();
  await look('logbook');

  await app.goHome();
  await look('home');
  const memory = remember(undefined, screenViewOf(resignedGame(rules, 4 * rules.rows), 2));
  await page.evaluate(
    (text) => localStorage.setItem('battleship.memory', text),
    JSON.stringify({ memory, finished: [], last: 0 }),
  );
  await app.radio('Expert').check();
  if (rules !== PRESETS.italian) await app.customRules(rules.rows, makeFleet(rules.fleet));
  await app.button('What Expert remembers').click();
  await page.locator('.heat-maps').waitFor();
  await look('memory');
  await page.keyboard.press('Escape');
  await app.button('Settings').click();
  await page.getByLabel('Sound').check();
  await look('settings');
  await page.keyboard.press('Escape');
  await app.customRules(3, '5:1');
  await app.chooseFile('{ "format": "battleship-save"');
  await expect(app.problem).toContainText('Could not open');
  await look('problem');

  await app.radio('Two people').check();
  await app.customRules(rules.rows, makeFleet(rules.fleet));
  await app.button('Place ships first').click();
  await app.cell('Your waters', 'A2').click();
  await app.cell('Your waters', 'B3').focus();
  await look('placement');
  await app.button('Paste or pick a board').click();
  await page.getByLabel('Board string').fill('X.?');
  await app.button('Use this board').click();
  await expect(page.getByRole('dialog')).toContainText('Unknown character');
  await look('strings');
  await page.keyboard.press('Escape');
  await app.button('Random').click();
  await app.button('Ready').click();
  await expect(app.heading).toHaveText('Over to Player Two');
  await look('handover');
}

/** Goes through the screens of online play on this server, likewise. */
export async function visitOnlineScreens(
  app: App,
  server: string,
  rules: Rules,
  look: (screen: string) => Promise<void>,
): Promise<void> {
  const { page } = app;
  const address = (): GameAddress => ({ server, id: page.url().replace(/.*=/, '') });
  await page.goto(server);
  if (rules !== PRESETS.italian) await app.customRules(rules.rows, makeFleet(rules.fleet));
  await app.button('Play a friend').click();
  await page.getByLabel('Your name').fill('Ada');
  await page.getByLabel('Time for each turn').selectOption('10 minutes');
  await look('create');
  await app.button('Make the link').click();
  await app.button('Withdraw').waitFor();
  await look('invitation');

  const friend = new Friend(address());
  await friend.join(LONG_NAME);
  await app.button('Random').click();
  await look('online-placement');
  await app.button('Ready').click();
  await expect(app.heading).toHaveText('Waiting for your opponent');
  await look('waiting');
  await friend.place();
  await app.fire(`${LONG_NAME}’s waters`, 'B2');
  await look('online-battle');
  await app.button('Continue on another device').click();
  await page.getByRole('dialog').waitFor();
  await look('another-device');
  await page.keyboard.press('Escape');
  await friend.resign();
  await friend.rematch();
  await app.button('Decline').waitFor();
  await look('rematch');

  const inviter = await Friend.invite(server, rules, { name: LONG_NAME, turnSeconds: 86_400 });
  await page.goto(`${server}#online=${inviter.id}`);
  await app.button('Join').waitFor();
  await look('join');
  await page.goto(answerOf(await inviter.handOver()));
  await app.button('Continue here').waitFor();
  await look('take-over');
  await app.button('Continue here').click();
  await app.button('Withdraw').click();
  await look('question');
  await app.button('Withdraw').last().click();
  await expect(app.heading).toHaveText('The game was called off');
  await look('called-off');
  await page.goto(`${server}#online=${'A'.repeat(22)}`);
  await page.getByText('There is no such game').waitFor();
  await look('unreachable');

  await app.goHome();
  await app.button('Open a room').click();
  await page.getByLabel('Title of the room').fill('Class 3B');
  await app.button('Make the link').click();
  await app.button('Close the room').waitFor();
  const names = [
    LONG_NAME,
    ...Array.from({ length: rules.rows > 10 ? 29 : 5 }, (_, index) => `Student ${index + 1}`),
  ];
  const members = await Promise.all(names.map((name) => member(address(), name)));
  const [loser] = await Promise.all(members.slice(0, members.length - 2).map((seek) => seek()));
  await loser?.resign();
  dismissFriends();
  await page.getByRole('cell', { name: `${names.length}`, exact: true }).waitFor();
  await look('room');
  await app.button('Join').click();
  await app.button('Play').waitFor();
  await look('room-member');
  await app.goHome();
  await page.getByRole('link', { name: /rematch offered/ }).waitFor();
  await app.radio('Classic').check();
  await look('list');
}
