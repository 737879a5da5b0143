import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import {
  checkSandbox,
  contentFingerprintOf,
  LineChild,
  submissionAt,
  withoutRunFolders,
  withPrepared,
  withRunFolder,
} from '../src/index.ts';
import { folderWith, need, outcomeOf, printedBy } from './support.ts';

const hasSandbox = await checkSandbox().then(
  () => true,
  () => false,
);

describe.each([
  ['in the sandbox', true],
  ['outside it', false],
])('%s', (_, sandbox) => {
  beforeEach(({ skip }) => skip(sandbox && !hasSandbox, 'bubblewrap does not work here'));
  const withScript = async (script, work) => {
    const folder = folderWith({ 'game/a.sh': script, 'game/data': 'one', 'game/saves/': '' });
    const preparation = { sandbox, template: ['sh', '{*.sh}'] };
    const result = await withPrepared(await submissionAt(folder), preparation, work);
    expect(readdirSync(join(folder, 'game'), { recursive: true })).toHaveLength(3);
    return result;
  };
  const APPENDS = 'cat data; echo; echo -n " more" >> data; touch "$(dirname "$0")/saves/a"';

  test('each run gets a copy of its own, unless runs share a folder', () =>
    withScript(APPENDS, async ({ pipes }) => {
      const printed = async (folder?) => (await outcomeOf(pipes, folder)).stdout.trim();
      expect([await printed(), await printed()]).toEqual(['one', 'one']);
      await withRunFolder(async (folder) => {
        expect([await printed(folder), await printed(folder)]).toEqual(['one', 'one more']);
        expect(folder.written()).toEqual(['data', 'saves/a']);
      });
    }));

  test("a contest's entrant gets one too", () =>
    withScript(APPENDS, async ({ program }) => {
      for (const _ of [1, 2]) {
        const child = await LineChild.start(program, { onOutput: () => {} });
        expect(await child.receive(60)).toEqual({ kind: 'line', line: 'one' });
        await child.end(60);
      }
    }));

  test('what a program prints names its files as the student does', () =>
    withScript('echo "$0"', async ({ pipes }) => {
      expect(withoutRunFolders((await outcomeOf(pipes)).stdout)).toBe('game/a.sh\n');
    }));

  test('a program that goes on writing is stopped', () =>
    withScript('head -c 70M /dev/zero > log; sleep 30', async ({ pipes }) => {
      expect(await outcomeOf(pipes)).toMatchObject({ status: 'SIGKILL', excess: 'files' });
    }));

  test('a library in node_modules is found', async () => {
    const folder = folderWith({
      'main.mjs': 'import word from "a"; process.stdout.write(word)',
      'node_modules/a/index.js': 'module.exports = require("b")',
      'node_modules/b/index.js': 'module.exports = "ready"',
    });
    for (const template of [undefined, [process.execPath, '{*.mjs}']]) {
      expect(await printedBy(await submissionAt(folder), { sandbox, template })).toBe('ready');
    }
  });
});

test.for([
  ['beside it', 'words.txt', 'p/src/words.txt'],
  ['at the top of its project', 'data/words.txt', 'p/data/words.txt'],
  ["in its IDE's output folder", 'words.txt', 'p/Debug/words.txt'],
  ['as Windows allows', String.raw`Data\\Words.TXT`, 'p/src/data/words.txt'],
  ['in another case', '../Data/words.txt', 'p/data/Words.txt'],
])('a program finds its data file %s', async ([, written, file], context) => {
  need(context, 'python3');
  const folder = folderWith({ 'p/src/main.py': `print(open("${written}").read())`, [file]: 'sea' });
  expect(await printedBy(await submissionAt(folder))).toBe('sea\n');
});

test("equal hand-ins have one fingerprint, whatever the students' folders are called", async () => {
  const folder = folderWith({ 'anna/a.py': '1', 'bo/a.py': '1', 'cy/a.py': '2', 'di/b.py': '1' });
  const prints = [];
  for (const name of readdirSync(folder)) {
    prints.push(await contentFingerprintOf(await submissionAt(join(folder, name))));
  }
  expect(prints.map((print) => prints.indexOf(print))).toEqual([0, 0, 2, 3]);
});
