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
import { expect } from '@playwright/test';
import type { App } from './app.ts';
import { logbookOf, playedGame } from './games.ts';

/** Few shots, since each is to be reviewed. */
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
  await app.button('Review').click();
  await page.locator('.costliest button').first().click();
  await app.button('Chances').click();
  await page.locator('[data-advised]').waitFor();
  await look('review');
  await app.chooseFile(logbookOf(...[1, 2].map((seed) => resignedGame(rules, 2, seed))));
  await page.getByRole('img', { name: /oldest first.*%.*%$/ }).waitFor();
  await look('logbook');

  await app.goHome();
  await look('home');
  const memory = remember(undefined, screenViewOf(resignedGame(rules, 4 * rules.rows), 2));
  await page.evaluate(
    (text) => localStorage.setItem('battleship.memory', text),
    JSON.stringify(memory),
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
