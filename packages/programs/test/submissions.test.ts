import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fingerprintOf, hasPlaceholder, submissionAt, withSubmissions } from '../src/index.ts';
import { folderWith, printedBy } from './support.ts';
import { zipOf } from './zip.ts';

/** By submission, what a command prints of its one `.jar`. The files' names are Latin-1. */
function jarsIn(files, path = '', unpack = true) {
  const template = ['sh', '-c', 'case $0 in *:*) ;; *) cat "$0"; esac', '{*.jar}'];
  return withSubmissions(join(folderWith(files, 'latin1'), path), unpack, async (submissions) => {
    const printed = {};
    for (const one of submissions) printed[one.name] = await printedBy(one, { template, unpack });
    return printed;
  });
}

describe.skipIf(process.platform !== 'linux')('{*.jar} finds the one file', () => {
  test('however it was handed in', async () => {
    const cases = {
      'plain.jar': 'a',
      'consegna 10:30.jar': 'a',
      'mac.zip': zipOf({ 'Niccolò/dist/gioco.jar': 'a', '__MACOSX/Niccolò/dist/._gioco.jar': '' }),
      'WINDOWS.ZIP': zipOf({ 'Niccol\x95\\GIOCO.JAR': 'a' }, { encoding: 'latin1' }),
      'nested/progetto.zip': zipOf({ 'dentro.zip': zipOf({ 'gioco.jar': 'a' }) }),
      'Niccolò/perché.jar': 'a',
      'gradle.zip': zipOf({ 'gradle/wrapper/gradle-wrapper.jar': '', 'build/libs/a.jar': 'a' }),
      'dropbox.zip': zipOf({ '/': '', 'a.jar': 'a' }),
      'padded.zip': Buffer.concat([zipOf({ 'a.jar': 'a' }), Buffer.alloc(70_000)]),
      'long.zip': zipOf({ [`${'è'.repeat(137)}/${'n'.repeat(270)}.jar`]: 'a' }),
      'strays.zip': zipOf({ [`${'deep/'.repeat(900)}x`]: '', x: '', 'x/y': '', 'a.jar': 'a' }),
    };
    const names = Object.keys(cases).map((name) => [name.split('/')[0], 'a']);
    expect(await jarsIn(cases)).toEqual(Object.fromEntries(names));
  });

  test("in a whole class's zip", async () => {
    const files = { '/': '', 'class/Niccolò/a.zip': zipOf({ 'a.jar': 'a' }), 'class/b:c.jar': 'b' };
    const download = { 'all.zip': Buffer.concat([zipOf(files), Buffer.from('\r\n')]) };
    expect(await jarsIn(download, 'all.zip')).toEqual({ Niccolò: 'a', 'b:c.jar': 'b' });
    await expect(jarsIn(download, 'all.zip', false)).rejects.toThrow('still-zipped');
    await expect(jarsIn(download, 'absent')).rejects.toThrow('no such folder');
  });

  test('and follows no link out of the submission', async () => {
    const folder = folderWith({ 'one/own': 'own', 'two/': '' });
    for (const name of ['one', 'two']) symlinkSync('../one/own', join(folder, name, 'a.jar'));
    const template = ['cat', '{*.jar}'];
    const printed = async (name) => printedBy(await submissionAt(join(folder, name)), { template });
    expect(await printed('one')).toBe('own');
    expect(await printed('two')).toMatchObject({ code: 'no-match' });
  });

  const many = Object.fromEntries(Array.from({ length: 10_000 }, (_, index) => [index, '']));
  const altered = zipOf({ 'a.jar': 'right' }).toString('latin1').replace('right', 'wrong');
  test.each([
    [{ code: 'no-match', pattern: '*.jar', hasZip: false }, zipOf({ 'Main.java': '' })],
    [{ code: 'no-match', archive: 'a.rar' }, zipOf({ 'a.rar': '' })],
    [
      { code: 'several-matches', files: 'a.jar, lib/b.jar' },
      zipOf({ 'a.jar': '', 'lib/b.jar': '' }),
    ],
    [{ code: 'leaves-folder' }, zipOf({ 'a/../../b.jar': '' })],
    [{ code: 'leaves-folder' }, zipOf({ '..\\b.jar': '' })],
    [{ code: 'leaves-folder' }, zipOf({ '/b.jar': '' })],
    [{ code: 'too-large' }, zipOf({ 'a.jar': '' }, { method: 8, size: 200_000_001 })],
    [{ code: 'too-many-files' }, zipOf(many)],
    [{ code: 'encrypted' }, zipOf({ 'a.jar': '' }, { method: 8, flags: 1 })],
    [{ code: 'unknown-compression', method: 'Deflate64' }, zipOf({ 'a.jar': '' }, { method: 9 })],
    [{ code: 'damaged-archive', detail: 'wrong checksum' }, Buffer.from(altered, 'latin1')],
    [{ code: 'damaged-archive' }, 'Rar!'],
    [{ code: 'damaged-archive' }, ''],
  ])('or says why not: %o', async (obstacle, zip) => {
    expect(await jarsIn({ 'a.zip': zip })).toMatchObject({ 'a.zip': obstacle });
  });
});

test('the braces of a script are no pattern', () => {
  const words = ['{}/run', '{*.jar}', '{Main.java}', '{ print }', '{1..3}', '{a,b}', '$' + '{*}'];
  expect(words.filter(hasPlaceholder)).toEqual(['{}/run', '{*.jar}', '{Main.java}']);
});

describe('one student is one submission', () => {
  /** A line each: layout, name, student, id and parts. */
  function rowsOf(names, contents = {}) {
    const zip = zipOf({ ...Object.fromEntries(names.map((name) => [name, ''])), ...contents });
    return withSubmissions(join(folderWith({ 'a.zip': zip }), 'a.zip'), true, async (submissions) =>
      submissions.map(({ layout, name, student, id, parts }) =>
        [layout, name, student, id, parts.map((part) => part.name)].join(' | '),
      ),
    );
  }

  test("in Moodle's folders, old and new, blind and in teams", async () => {
    const rows = await rowsOf([
      'Student One_11_assignsubmission_file/Main.java',
      'Student One_11_assignsubmission_onlinetext/onlinetext.html',
      'Student One_12_assignsubmission_file_/a.zip',
      'Partecipante_13_assignsubmission_onlinetext/onlinetext.html',
      'Team 2_7_assignsubmission_file/a.jar',
    ]);
    expect(rows.map((row) => row.replace(/ \| [^|]*$/, ''))).toEqual([
      'moodle | Partecipante_13_assignsubmission_onlinetext | Partecipante | 13',
      'moodle | Student One_11_assignsubmission_file | Student One | 11',
      'moodle | Student One_12_assignsubmission_file_ | Student One | 12',
      'moodle | Team 2_7_assignsubmission_file | Team 2 | 7',
    ]);
  });

  test('in a Moodle download of one', async () => {
    expect(
      await rowsOf(['One_1_assignsubmission_file/A.java', 'One_1_assignsubmission_file/B.java']),
    ).toHaveLength(1);
  });

  test('in flat Moodle', async () => {
    const rows = await rowsOf([
      'One_11_assignsubmission_file_Main.java',
      'One_11_assignsubmission_file_my_2_Board.java',
      'One_11_assignsubmission_onlinetext_onlinetext.html',
      'Two_12_assignsubmission_file_a.zip',
    ]);
    expect(rows).toEqual([
      'moodle | One_11 | One | 11 | Main.java,my_2_Board.java',
      'moodle | Two_12_assignsubmission_file_a.zip | Two | 12 | a.zip',
    ]);
  });

  test('in Canvas', async () => {
    const rows = await rowsOf([
      'onestudent_11_501_Main-1.java',
      'onestudent_LATE_11_502_board-2.h',
      'twostudent_12_text.html',
      'LATE_anon_x9Qz_503_lab_1.zip',
      'notes.txt',
    ]);
    expect(rows).toEqual([
      'canvas | LATE_anon_x9Qz_503_lab_1.zip | anon | x9Qz | lab_1.zip',
      'plain | notes.txt |  |  | notes.txt',
      'canvas | onestudent_11 | onestudent | 11 | Main.java,board.h',
      'canvas | twostudent_12_text.html | twostudent | 12 | twostudent_12_text.html',
    ]);
  });

  test("but a teacher's own names are not taken for Canvas's", async () => {
    expect(await rowsOf(['lab_1_4711_one.zip', 'lab_1_4712_two.zip'])).toHaveLength(2);
  });

  test('in Blackboard, where the last attempt counts', async () => {
    const at = (user, day) => `Lab_3_${user}_attempt_2026-03-0${day}-14-22-10`;
    const rows = await rowsOf(
      [
        `${at('s1', 1)}_Old.java`,
        `${at('s1', 2)}_A.java`,
        `${at('s1', 2)}_B.java`,
        `${at('s2', 1)}.txt`,
      ],
      { [`${at('s1', 2)}.txt`]: 'Name: Student One (s1)\r\nAssignment: Lab 3 (a)\r\n' },
    );
    expect(rows).toEqual([
      'blackboard | Lab_3_s1 | Student One | s1 | A.java,B.java',
      `blackboard | ${at('s2', 1)}.txt | s2 | s2 | ${at('s2', 1)}.txt`,
    ]);
  });
});

test('a fingerprint follows names and contents, and nothing else', async () => {
  const print = async (files) => fingerprintOf(await submissionAt(join(folderWith(files), 'one')));
  const first = await print({ 'one/a': '1', 'one/b': '2' });
  expect(await print({ 'one/b': '2', 'one/a': '1', 'one/.DS_Store': '' })).toBe(first);
  expect(await print({ 'one/a': '1', 'one/b': '3' })).not.toBe(first);
  expect(await print({ 'one/a': '1', 'one/c': '2' })).not.toBe(first);
});
