import { makeFleet, PRESETS, type Rules } from '@battleship/engine';
import { expect } from '@playwright/test';
import type { App } from './app.ts';
import { logbookOf, playedGame } from './games.ts';

/** About halfway through, with Player One to fire. */
const midway = ({ rows, columns }: Rules): number => 2 * Math.round(rows * columns * 0.28);

async function choose(app: App, rules: Rules): Promise<void> {
  if (rules !== PRESETS.italian) await app.customRules(rules.rows, makeFleet(rules.fleet));
}

async function place(app: App, rules: Rules): Promise<void> {
  await choose(app, rules);
  await app.button('Place ships first').click();
  await app.cell('Your waters', 'A2').click();
  await app.cell('Your waters', 'B3').focus();
}

/** How to reach each screen from the first, for the accessibility tests and the screenshots. */
export const SCREENS: Record<string, (app: App, rules: Rules) => Promise<void>> = {
  async home(app, rules) {
    await app.open(playedGame({ rules, shots: 6 }));
    await app.page.getByRole('link', { name: 'Battleship' }).click();
    await choose(app, rules);
    await expect(app.page.getByRole('link', { name: /6 shots/ })).toBeVisible();
  },
  async settings(app) {
    await app.button('Settings').click();
    await app.page.getByLabel('Sound').check();
  },
  async problem(app) {
    await app.customRules(3, '5:1');
    await app.chooseFile('{ "format": "battleship-save"');
    await expect(app.problem).toContainText('Could not open');
  },
  placement: place,
  async strings(app, rules) {
    await place(app, rules);
    await app.button('Paste or pick a board').click();
    await app.page.getByLabel('Board string').fill('X.?');
    await app.button('Use this board').click();
    await expect(app.page.getByRole('dialog')).toContainText('Unknown character');
  },
  async handover(app, rules) {
    await app.radio('Two people').check();
    await place(app, rules);
    await app.button('Random').click();
    await app.button('Ready').click();
    await expect(app.heading).toHaveText('Over to Player Two');
  },
  async battle(app, rules) {
    await app.open(playedGame({ rules, shots: midway(rules), seed: 3 }));
    await app.button('Mark empty').click();
  },
  async duel(app, rules) {
    const { contact, announce, fleet } = PRESETS.slagskip;
    const slagskip = { ...rules, contact, announce, fleet };
    await app.open(playedGame({ rules: slagskip, level: null, shots: midway(rules) + 1 }));
  },
  async salvo(app, rules) {
    const game = playedGame({ rules: { ...rules, salvo: true }, level: null, shots: rules.rows });
    await app.open(game);
    const open = app.page.locator('[aria-readonly=false] [data-mark=unknown]');
    for (const index of [1, 8]) await open.nth(index).click();
  },
  async outcome(app, rules) {
    await app.open(playedGame({ rules, skill: 'hard', shots: Infinity }));
  },
  async hint(app, rules) {
    await app.open(playedGame({ rules, shots: 2 * rules.rows, seed: 3 }));
    await app.button('Hint').click();
    await app.page.locator('[data-advised]').waitFor({ timeout: 0 });
  },
  async review(app, rules) {
    await app.open(playedGame({ rules, level: 'hard', shots: Infinity }));
    await app.button('Review').click();
    await app.page.locator('.costliest button').first().click({ timeout: 0 });
    await app.button('Chances').click();
    await app.page.locator('[data-advised]').waitFor({ timeout: 0 });
  },
  async logbook(app, rules) {
    const games = (['easy', 'medium', 'hard'] as const).map((skill, seed) =>
      playedGame({ rules, skill, seed, shots: Infinity }),
    );
    await app.chooseFile(logbookOf(...games));
    await app.page.getByRole('img', { name: /oldest first.*%.*%.*%$/ }).waitFor({ timeout: 0 });
  },
};
