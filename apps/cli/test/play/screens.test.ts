import { coordinateOf, PRESET_NAMES, PRESETS } from '@battleship/engine';
import { LANGUAGES, Locale, WORDS } from '@battleship/messages';
import { cellName } from '@battleship/session';
import { TINY } from '@battleship/session/test';
import { describe, expect, test } from 'vitest';
import { inMemory } from './in-memory.ts';

const LARGEST = { ...PRESETS.italian, rows: 20, columns: 20 };
const SMALL = { ...PRESETS.italian, rows: 7, columns: 6, fleet: PRESETS.italian.fleet.slice(-2) };

test.each(PRESET_NAMES)('%s is played to its end, and no hidden ship is drawn', async (name) => {
  const { session, press, answer, startBattle } = inMemory({ rules: PRESETS[name] });
  let screen = await startBattle();
  while (session.view.phase === 'play') {
    const enemyBoard = screen.split('\n').slice(4, 14);
    expect(enemyBoard.map((line) => line.slice(38)).join()).not.toContain('■');
    const { enemy, shotsDue } = session.view;
    const open = enemy.marks.flatMap((mark, index) => (mark === 'unknown' ? [index] : []));
    const cells = open
      .slice(0, shotsDue)
      .map((index) => cellName(coordinateOf(enemy.rules, index)));
    await press(...cells.join(' '), 'enter', ...(shotsDue > 1 ? ['enter'] : []));
    screen = await answer();
    expect(screen).toContain(`${cells[0]} `);
  }
  expect(screen).toMatch(/(You win!|The computer wins).*! review {2}\+ rematch/s);
});

describe('while the computer thinks', () => {
  async function thinking() {
    const app = inMemory({ rules: SMALL });
    await app.startBattle();
    expect(await app.press(...'e6', 'enter')).toContain('Computer’s turn…');
    return app;
  }

  test('the aim moves, but Enter alone fires nothing later', async () => {
    const { session, press, answer } = await thinking();
    expect(await press('down', 'enter')).toMatch(/^ {2}7 .*\[·\]/m);
    expect(await answer()).toContain('Fire at E7');
    expect(session.view.shots).toHaveLength(2);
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

  test('a hint and Enter wait for the turn, and fire at the advice', async () => {
    const { session, press, answer } = await thinking();
    await press('!', 'enter');
    expect(await answer()).not.toMatch(/already|E6/);
    expect(session.view.shots).toHaveLength(3);
  });

  test('the player may resign, but is asked first', async () => {
    const { press } = await thinking();
    expect(await press('ctrl-r', 'escape')).toContain('Computer’s turn');
    expect(await press('ctrl-r', 'enter')).toContain('You resigned. The computer wins');
  });
});

test('a hint is put away by its key', async () => {
  const { press, clickOn, startBattle } = inMemory({ rules: SMALL });
  await startBattle();
  expect(await clickOn('hint')).toContain('Advised shot');
  expect(await press('!')).not.toContain('Advised');
});

test.each([
  ['at once', ['!', 'enter']],
  ['after aiming elsewhere', ['down', 'home', '!', 'enter']],
  ['after typing another cell', [...'a1', '!', 'enter']],
])('Enter %s fires at the advised cell', async (_, keys) => {
  const [asked, hurried] = [inMemory({ rules: SMALL }), inMemory({ rules: SMALL })];
  await Promise.all([asked.startBattle(), hurried.startBattle()]);
  const [, advised] = /Advised shot: (\w+)/.exec(await asked.press('!'));
  expect(await hurried.press(...keys)).toContain(`You: ${advised} `);
});

test('the chance is that of the typed cell, and there is none for junk', async () => {
  const { press, startBattle } = inMemory({ rules: SMALL });
  await startBattle();
  await press('!');
  expect(await press(...'a1')).toMatch(/Fire at a1_ \(\d+%\)/);
  for (const junk of ['1', 'x']) expect(await press(junk)).toMatch(/Fire at \w+_$/m);
});

test('a worker that has failed is reported, and tried again', async () => {
  const { device, press, answer, startBattle } = inMemory({ rules: SMALL });
  await startBattle();
  device.worker.isBroken = true;
  expect(await press(...'e6', 'enter')).toMatch(/could not finish.*Ctrl-T try again/s);
  device.worker.isBroken = false;
  await press('ctrl-t');
  expect(await answer()).toMatch(/Computer: .*Your turn/s);
});

test('a ship that leaves no room for the rest is placed, with the reason, and Random starts afresh', async () => {
  const { session, press } = inMemory({
    rules: {
      ...PRESETS.italian,
      rows: 3,
      columns: 5,
      fleet: Array(2).fill({ length: 5, width: 1 }),
    },
  });
  expect(await press(...'a2', 'enter')).toMatch(/Place a ship of 5.*\n Dead end: /);
  expect(session.view.own.ships).toHaveLength(1);
  expect(await press('*')).toContain('The whole fleet is placed.');
});

test.each(LANGUAGES)('in %s every window shows the aim, the prompt and help', async (language) => {
  const { actions, fireAt } = WORDS[language].play;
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
  const { legend } = WORDS[language].play;
  const lastWord = new Locale(language, WORDS[language]).rules(PRESETS.salvo).split(' ').at(-1);
  const { press, resize } = inMemory({ rules: PRESETS.salvo, language });
  const screen = await press('?');
  expect(screen.split(legend)[1]).toContain(lastWord);
  expect(await resize(80, 12)).toMatch(/^ ↓$/m);
  expect(await press(...Array(9).fill('down'))).toContain(legend);
});

test('expert says that it learns, shows what it has learnt, and forgets when told to', async () => {
  const { press, answer, startBattle } = inMemory({ rules: SMALL, level: 'expert' });
  expect(await startBattle()).toContain('Expert learns from your games');
  expect(await press('%')).toContain('remembers no game');
  await press('escape', ...'a1', 'enter');
  await answer();
  await press('ctrl-r', 'enter');
  expect(await press('%')).toMatch(/Where it expects ships +Where you hide.*█.*remembers 1 game/s);
  expect(await press('tab')).toMatch(/Where you hide +Where you fire first/);
  expect(await press('backspace')).toContain('forget all your games?');
  expect(await press('enter')).toContain('has forgotten');
  expect(await press('%')).toContain('remembers no game');
});

test('two people hand over, and the battle shows neither fleet', async () => {
  const { press } = inMemory({ rules: { ...TINY, fireAgain: true }, level: null });
  const lay = ['enter', ...'a1', 'enter', ...'d3', 'enter', 'enter'];
  expect(await press()).toContain('Over to Player One');
  expect(await press(...lay)).toMatch(/^[^■]*Over to Player Two[^■]*$/);
  expect(await press(...lay)).toContain('Player One’s turn.');
  const screen = await press(...'a1', 'enter', ...'a3', 'enter');
  expect(screen).toMatch(/Player One: A1 hit, A3 miss\n.*Player Two’s turn/s);
  expect(screen.split('\n').slice(4, 7).join('')).not.toContain('■');
  expect(await press('ctrl-r', 'enter')).toContain('Player Two resigned. Player One wins!');
});

test('a hint shows the chances and aims at the best cell', async () => {
  const { press, startBattle } = inMemory({ rules: TINY });
  await startBattle();
  const screen = await press('!');
  const [, , percent] = /Advised shot: (\w\d) \((\d+)%\).*Fire at \1/s.exec(screen);
  expect(screen).toContain(`[${percent}]`);
});
