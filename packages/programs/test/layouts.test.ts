import { describe, expect, test } from 'vitest';
import { withSubmissions } from '../src/index.ts';
import { folderWith } from './support.ts';

const empty = (...names) => Object.fromEntries(names.map((name) => [name, '']));
const submissionsIn = (files) =>
  withSubmissions(folderWith(files), false, async (submissions) => submissions);
const ownersIn = async (files) =>
  (await submissionsIn(files)).map(({ layout, student, id }) => `${layout}: ${student} (${id})`);
const partsIn = async (files) =>
  (await submissionsIn(files)).flatMap(({ parts }) => parts.map(({ name }) => name));

describe('in a Canvas download', () => {
  test.each([
    ['gruppe_alfa_4711_90_main.py', 'gruppe_alfa', 'main.py'],
    ['gruppe_2_4711_90_main.py', 'gruppe_2', 'main.py'],
    ['gruppe_2_LATE_4711_90_main.py', 'gruppe_2', 'main.py'],
    ['ødegårdåse_4711_90_2026_01_main.py', 'ødegårdåse', '2026_01_main.py'],
    ['gruppe_2_4711_text.html', 'gruppe_2', 'gruppe_2_4711_text.html'],
  ])('%s is by %s', async (name, student, given) => {
    expect(await submissionsIn(empty(name))).toMatchObject([
      { layout: 'canvas', student, id: '4711', parts: [{ name: given }] },
    ]);
  });

  test('files that were handed in again get their names back', async () => {
    const files = {
      'a_102_1_main-2.mjs': "import './game.mjs'; const last = game-2;",
      ...empty('a_102_2_game-2.mjs', 'a_102_3_Makefile-1', 'a_102_4_ships-1.txt'),
    };
    expect(await partsIn(files)).toEqual(['main.mjs', 'game.mjs', 'Makefile', 'ships.txt']);
  });

  test("a student's own numbers stay", async () => {
    const files = {
      'a_102_1_main.js': "require('./part-2');",
      ...empty('a_102_2_part-2.js', 'a_102_3_level-1.txt', 'a_102_4_level-2.txt'),
    };
    expect(await partsIn(files)).toEqual(['main.js', 'part-2.js', 'level-1.txt', 'level-2.txt']);
  });
});

describe('in a Blackboard download', () => {
  const attempt = (user, word, receipt = '') => ({
    [`Lab_3_${user}_${word}_2026-03-01-10-00-00.txt`]: receipt,
    [`Lab_3_${user}_${word}_2026-03-01-10-00-00_main.c`]: '',
  });

  test.each(['attempt', 'poging', 'forsøk'])(
    'with the word %s, the receipt gives the whole user name',
    async (word) => {
      const files = attempt('anna_rossi', word, '\ufeffNaam: Anna Rossi (anna_rossi)\r\n');
      expect(await ownersIn(files)).toEqual(['blackboard: Anna Rossi (anna_rossi)']);
    },
  );

  test('without receipts, user names are what follows the shared title', async () => {
    const files = { ...attempt('anna_rossi', 'attempt'), ...attempt('luca_rossi', 'attempt') };
    expect(await ownersIn(files)).toEqual([
      'blackboard: anna_rossi (anna_rossi)',
      'blackboard: luca_rossi (luca_rossi)',
    ]);
  });

  test("a teacher's own dated names are not taken for it", async () => {
    const files = empty(
      'Lab_Rossi_Anna_2026-03-01-10-00-00_a.zip',
      'Lab_Rossi_Luca_2026-03-01-10-00-00_a.zip',
    );
    expect(await ownersIn(files)).toEqual(['plain:  ()', 'plain:  ()']);
  });
});
