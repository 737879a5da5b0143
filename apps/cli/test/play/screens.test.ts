import { coordinateOf, PRESET_NAMES, PRESETS } from '@battleship/engine';
import { LANGUAGES } from '@battleship/messages';
import { PLAY_WORDS } from '@battleship/messages/play';
import { describe, expect, test } from 'vitest';
import { cellName } from '../../src/play/cursor.ts';
import { inMemory } from './in-memory.ts';

const LARGEST = { ...PRESETS.italian, rows: 20, columns: 20 };

test.each(PRESET_NAMES)('%s is played to its end, and no hidden ship is drawn', async (name) => {
  const { live, press, answer, startBattle } = inMemory({ rules: PRESETS[name] });
  let screen = await startBattle();
  while (live.view.phase === 'play') {
    const enemyBoard = screen.split('\n').slice(4, 14);
    expect(enemyBoard.map((line) => line.slice(38)).join()).not.toContain('■');
    const { enemy, shotsDue } = live.view;
    const open = enemy.marks.flatMap((mark, index) => (mark === 'unknown' ? [index] : []));
    const cells = open
      .slice(0, shotsDue)
      .map((index) => cellName(coordinateOf(enemy.rules, index)));
    await press(...cells.join(' '), 'enter', ...(shotsDue > 1 ? ['enter'] : []));
    screen = await answer();
    expect(screen).toContain(`${cells[0]} `);
  }
  expect(screen).toMatch(/(You win!|Computer wins\.).*! review {2}\+ rematch/s);
});

describe('while the computer thinks', () => {
  async function thinking() {
    const app = inMemory();
    await app.startBattle();
    expect(await app.press(...'e6', 'enter')).toContain('The computer is thinking…');
    return app;
  }

  test('the aim moves, but Enter alone fires nothing later', async () => {
    const { live, press, answer } = await thinking();
    expect(await press('down', 'enter')).toMatch(/^ {2}7 .*\[·\]/m);
    expect(await answer()).toContain('Fire at E7');
    expect(live.view.shots).toHaveLength(2);
  });

  test('a typed shot waits for the turn', async () => {
    const { press, answer } = await thinking();
    expect(await press(...'a1', 'enter')).toContain('You: E6');
    expect(await answer()).toContain('You: A1');
  });

  test('a hint that is asked for comes with the turn, and only with that one', async () => {
    const { press, answer } = await thinking();
    expect(await press('!')).not.toContain('Advised');
    expect(await answer()).toContain('Advised shot');
    await press('enter');
    expect(await answer()).not.toContain('Advised');
  });

  test('the player may resign, but is asked first', async () => {
    const { press } = await thinking();
    expect(await press('ctrl-r', 'escape')).toContain('thinking');
    expect(await press('ctrl-r', 'enter')).toContain('You resigned. Computer wins.');
  });
});

test('a hint is put away by its key, and one that cannot be had says why', async () => {
  const { press, clickOn, startBattle } = inMemory();
  await startBattle();
  expect(await clickOn('hint')).toContain('Advised shot');
  expect(await press('!')).not.toContain('Advised');

  const failing = inMemory({ hint: async () => ({ ok: false, refusal: { code: 'wrong-phase' } }) });
  await failing.startBattle();
  expect(await failing.press('!')).toMatch(/^(?!.*Working).*Fire at _\n \w.*\.\n/s);
});

test('a ship that leaves no room for the rest is placed, with the reason', async () => {
  const { live, press } = inMemory({
    rules: {
      ...PRESETS.italian,
      rows: 3,
      columns: 5,
      fleet: Array(2).fill({ length: 5, width: 1 }),
    },
  });
  expect(await press(...'a2', 'enter')).toMatch(/Place a ship of 5.*\n \w.*\.\n/);
  expect(live.view.own.ships).toHaveLength(1);
  expect(await press('backspace', '*')).toContain('The fleet is in place.');
});

test.each(LANGUAGES)('in %s every window shows the aim, the prompt and help', async (language) => {
  const { actions, fireAt } = PLAY_WORDS[language];
  const { press, resize, startBattle } = inMemory({ rules: LARGEST, language });
  await startBattle();
  await press(...'t20');
  for (const width of [30, 41, 60, 80, 140]) {
    for (const height of [12, 17, 18, 24, 28, 40]) {
      const screen = await resize(width, height);
      expect(screen).toMatch(/ 20 .*\[·\]$/m);
      expect(screen.replaceAll('\n', '')).toContain(`${fireAt} t20_`);
      expect(screen).toContain(`? ${actions.help}`);
    }
  }
});

test('a board is shown whole wherever the last turn and the prompt also fit', async () => {
  const { press, answer, resize, startBattle } = inMemory();
  await startBattle();
  await press(...'e6', 'enter');
  await answer();
  for (let height = 18; height <= 24; height++) {
    expect(await resize(80, height)).toMatch(/^ {2}1 .*^ 10 .*You: .*Computer: .*Your turn/ms);
  }
});

test('the ships to place stand beside the largest board', async () => {
  expect(await inMemory({ rules: LARGEST }).press()).toMatch(/A B C .* T +> 5 +■■■■■$/m);
});

test.each(LANGUAGES)('in %s the help fits 80×24, and scrolls in less', async (language) => {
  const { legend, salvo } = PLAY_WORDS[language];
  const { press, resize } = inMemory({ rules: PRESETS.salvo, language });
  const screen = await press('?');
  expect([screen.includes(legend), screen.includes(salvo)]).toEqual([true, true]);
  expect(await resize(80, 12)).toMatch(/^ ↓$/m);
  expect(await press(...Array(9).fill('down'))).toContain(legend);
});
