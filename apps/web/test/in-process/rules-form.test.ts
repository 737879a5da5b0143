import { setupOf } from '@battleship/engine';
import { expect, test } from 'vitest';
import { all, customRules, fill, find, load, press, savedGame, shows } from './page.ts';

const VERDICT = '.verdict';
const typedFleet = (): string => (all('[type=text]')[0] as HTMLInputElement).value;

test('the custom rules keep what was typed', async () => {
  await press('Russian');
  await press('Custom');
  expect(typedFleet()).toBe('4:1,3:2,2:3,1:4');
  await customRules(7, '6:1,3;2,2:1');
  await press('One more ship of size 4');
  expect(typedFleet()).toBe('6:1,4:1,2:1,3;2');
  await shows(VERDICT, '3;2');

  for (const name of ['Logbook', 'New game', 'Classic', 'Custom']) await press(name);
  expect(typedFleet()).toBe('6:1,4:1,2:1,3;2');
});

test.each([
  ['5,4,3,3,2', 'ships 5, 4, 3, 3, 2 ·'],
  ['2×3, 4, 6 of size 1', 'ships 2×3, 4, 6 of size 1 ·'],
  ['4 3 2:2,', 'ships 4, 3, 2, 2 ·'],
  ['5 and 4', '"5 and 4" is not'],
])('the fleet "%s" gives "%s"', async (typed, verdict) => {
  await customRules(10, typed);
  await shows(VERDICT, verdict);
});

test('rules that cannot be played are explained before the game starts', async () => {
  await customRules(4, '4:3');
  await shows(VERDICT, /^The fleet does not fit.*no room to keep the ships apart/);
  await find('[aria-disabled=true]', 'Play now');
  await fill(/^Rows/, '21');
  await shows(VERDICT, 'Rows and columns run from 1 to 20');
  await fill(/^Rows/, '');
  await shows(VERDICT, 'Rows needs a number from 1 to 20.');
  await fill(/^Rows/, '3');
  for (const name of [
    'Anywhere',
    'One fewer ship of size 4',
    'One more ship of size 1',
    'Announce sinkings',
    'Fire again after a hit',
    'Play now',
  ])
    await press(name);

  const { rules, dialogue } = setupOf(await savedGame());
  expect(rules).toMatchObject({ rows: 3, columns: 4, announce: false, fireAgain: true });
  expect(rules.fleet.map(({ length }) => length)).toEqual([4, 4, 1]);
  expect(dialogue).toBe('slagskip');
});

test('salvo is a rule of its own, which the settings and a save keep', async () => {
  await customRules(5, '3:1,2:1');
  await press(/^Salvo:/);
  await press(/^Fire again/);
  await find('.verdict.refused');
  await press(/^Fire again/);
  await shows(VERDICT, 'a shot a turn for each ship afloat');
  await press('Play now');
  expect(setupOf(await savedGame()).rules.salvo).toBe(true);
  await load('#');
  await find('label:has(:checked)', /^Salvo:/);
});
