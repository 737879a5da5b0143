import { hintOf, review } from '@battleship/coach';
import { momentsOf, setupOf, unwrap, viewOf } from '@battleship/engine';
import { WORDS } from '@battleship/messages';
import { packSave } from '@battleship/online/save-link';
import { cellName } from '@battleship/session';
import { expect, onTestFinished, test, vi } from 'vitest';
import { playedGame, SMALL, saveOf, unhitCells } from '../support/games.ts';
import {
  all,
  cell,
  chooseFile,
  counts,
  download,
  drawn,
  ENEMY,
  find,
  gridOf,
  lists,
  load,
  nameOn,
  open,
  pick,
  press,
  shows,
  texts,
} from './page.ts';

const FINISHED = playedGame({ rules: SMALL, skill: 'easy', level: 'hard', shots: Infinity });
const STRUCK = '[role=gridcell]:not([data-mark=unknown])';

test('a hint gives every cell’s chance in figures and in words', async () => {
  const game = playedGame({ rules: SMALL, shots: 4 });
  const { best, probabilities, layouts } = unwrap(hintOf(viewOf(game, 1), setupOf(game).seed));
  await open(game);
  await press('Hint');
  await shows('[role=log]', `Advised shot: ${cellName(best)}`);
  await shows('.advice', `Exact. Layouts that fit: ${layouts}`);
  expect(nameOn(await cell(ENEMY, cellName(best)))).toMatch(/advised shot$/);

  const cells = all(`${gridOf(ENEMY)} [data-mark=unknown]`);
  expect(cells).toHaveLength(23);
  for (const unknown of cells) {
    const [figure, index] = [Number(unknown.textContent), Number(unknown.dataset.index)];
    expect(Math.abs(figure - 100 * Number(probabilities[index]))).toBeLessThan(1);
    expect(nameOn(unknown)).toContain(`${figure}% chance`);
  }
  await pick(ENEMY, cellName(best));
  await counts('.heat', 0);
});

test('a review is the coach’s, on a timeline that scrubs', async () => {
  const { shots, players } = review(FINISHED);
  await open(FINISHED);
  await press('Review');
  await shows(
    'tr',
    `Accuracy${players.map(({ accuracy }) => `${Math.round(100 * Number(accuracy))}%`).join('')}`,
  );
  await shows('tr', `needed${players.map(({ expertShots }) => expertShots).join('')}`);
  await lists('dt', 'Par', 'Accuracy', 'Luck');
  await counts(STRUCK, 0);
  for (const key of ['Right', 'Right', 'Right', 'Left']) {
    document.body.dispatchEvent(
      new KeyboardEvent('keydown', { key: `Arrow${key}`, bubbles: true }),
    );
    await drawn();
  }
  await counts(STRUCK, 2);
  await press('To the end');
  await counts(STRUCK, shots.length);
  await find('[role=img]', `Hits: You ${players[0]?.hits}, Computer 9`);
  await find(
    '[role=img]',
    new RegExp(`^Luck: You .?${Math.abs(Number(players[0]?.luck)).toFixed(1)},`),
  );

  await press(new RegExp(`^${shots.find(({ verdict }) => verdict === 'best')?.number}, `));
  await lists('.commentary .tip', /^Chance \d+% · par \d+%$/);

  const worst = shots[Number(players[0]?.costliest[0]) - 1];
  if (!worst) throw new Error('The easy level made no mistake');
  await press(`${worst.number} ${cellName(worst.at)}`);
  await press('Chances');
  await counts(STRUCK, worst.number - 1);
  expect(nameOn(await cell(ENEMY, cellName(worst.at)))).toMatch(/next shot$/);
  await shows(
    '.commentary',
    new RegExp(`${WORDS.en.coach.verdicts[worst.verdict]}.*at ${cellName(worst.best)}`, 'i'),
  );
  await find('[data-advised]', new RegExp(`^${cellName(worst.best)},`));
});

test('trying again branches a new game and leaves the original alone', async () => {
  await open(FINISHED);
  const original = location.hash;
  await press('Review');
  await press(/^7, You/);
  await press('Try again from here');
  await shows('h1', 'Your turn');
  const moment = momentsOf(FINISHED)[6] ?? FINISHED;
  expect(await download()).toBe(saveOf(moment));
  await pick(ENEMY, String(unhitCells(moment, 2, 'water')[0]));
  await counts('.move', 8);

  await load(original);
  await shows('h1', 'The computer wins');
  expect(await download()).toBe(saveOf(FINISHED));
});

test.each([null, 'easy'] as const)(
  'the review of an unfinished game against %s shows no hidden ship',
  async (level) => {
    await open(playedGame({ rules: SMALL, level, shots: 6 }));
    await press('Review');
    await shows('.report', 'shown when the game is over');
    // Played to its end, a second try would show both people's fleets.
    expect(texts('button').includes('Try again from here')).toBe(level !== null);
    for (const stop of ['To the end', 'One shot back']) {
      await press(stop);
      const hidden = await find(level ? `section[aria-label="${ENEMY}"]` : 'main');
      expect(hidden.querySelectorAll('.ship.afloat, [data-ship]')).toHaveLength(0);
    }
  },
);

test('a salvo is reviewed on the board as it stood before it, and tried again whole', async () => {
  await open(playedGame({ rules: { ...SMALL, salvo: true }, shots: Infinity }));
  await press('Review');
  await press(/^5, Computer/);
  await shows('.headline', /Shot 5 of \d+ · salvo 2\/[23]/);
  await counts(STRUCK, 3);
  await press('Try again from here');
  await shows('.footer', 'second try, not counted');
  await shows('h1', 'Your turn');
  await load();
  await shows('.move:last-child', /^1 You/);
});

test('a review plays shot by shot, pauses on a seek, and starts again at the end', async () => {
  await open(FINISHED);
  await press('Review');
  await find('button', 'Play');
  await shows('tr', 'Accuracy');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const click = async (name: string, seconds: number): Promise<string | undefined> => {
    all('.scrubber button')
      .find((button) => nameOn(button) === name)
      ?.click();
    await drawn();
    for (let second = 0; second < seconds; second++) await vi.advanceTimersByTimeAsync(1000);
    await drawn();
    return (all('.scrubber input')[0] as HTMLInputElement).value;
  };
  expect(await click('Play', 3)).toBe('3');
  expect(await click('One shot back', 3)).toBe('2');
  expect(await click('Play', 1)).toBe('3');
  expect(await click('Pause', 2)).toBe('3');
  await click('To the end', 0);
  expect(await click('Play', 1)).toBe('1');
});

test("a replay shows its link's names as text, and the logbook keeps them", async () => {
  const game = playedGame({ rules: SMALL, level: null, shots: Infinity });
  const names = new URLSearchParams({ one: 'Åse <b>Li</b> & co', two: 'x;=1+1' });
  await load(`#replay=${await packSave(saveOf(game))}&${names}`);
  await lists('th[scope=col]', /^Åse <b>Li<\/b> & co$/, /^x;=1\+1$/);
  await load('#history');
  const json = await download('Export JSON');
  localStorage.clear();
  await chooseFile(json);
  await shows('.game-list a', 'Åse <b>Li</b> & co – x;=1+1');
});
