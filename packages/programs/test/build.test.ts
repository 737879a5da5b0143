import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { checkTools, submissionAt, withPrepared } from '../src/index.ts';
import { folderWith, need, outcomeOf, printedBy } from './support.ts';
import { zipOf } from './zip.ts';

afterEach(vi.unstubAllEnvs);

const handIn = (files, name = 'a.zip') =>
  submissionAt(join(folderWith({ [name]: zipOf(files) }), name));
const printed = async (files, preparation = {}) => printedBy(await handIn(files), preparation);
const isWanted = async ({ pipes }) => (await outcomeOf(pipes)).stdout === 'ready';
const windows = (text) => Buffer.from(text, 'latin1');
const main = (name, value = '"ready"') =>
  `public class ${name} { public static void main(String[] a) throws Exception { System.out.print(${value}); } }`;
const manifest = (mainClass) => ({ 'META-INF/MANIFEST.MF': `Main-Class: ${mainClass}\r\n` });

describe('Java', () => {
  beforeEach((context) => need(context, 'javac'));

  test('is built whatever its tools left, and whatever its files are called', async () => {
    const [root, sources] = ['prova 10:30 🚢!', 'prova 10:30 🚢!/src/main/java'];
    const resource = '(char) Main.class.getResourceAsStream("/word").read()';
    const files = {
      [`${sources}/game/Main-1.java`]: `\ufeffpackage game; import game.model.*; import game.spare.*;
        /* App, class Fake { */ ${main('Main', `Board.NAME + Cell.NAME + "App" + ${resource}`)}`,
      [`${sources}/game/model/Board.java`]: windows(`package game.model; // perch\xe9 \x92
        public interface Board { String NAME = "gi\xe0"; }`),
      [`${sources}/game/Others.java`]:
        'package game; class Sea {} interface Cell { int NAME = 1; }',
      [`${sources}/game/spare/Spare.java`]: 'package game.spare; public class Spare {}',
      [`${sources}/game/App.java`]: `package game; import javafx.stage.Stage; ${main('App')}`,
      [`${sources}/game/Unfinished.java`]: 'package game; class Unfinished { oops',
      [`${sources}/module-info.java`]: 'module game { requires javafx.controls; }',
      [`${root}/src/main/resources/word`]: '!',
      [`${root}/src/test/java/game/BoardTest.java`]: 'import org.junit.Test; class BoardTest {}',
      [`${root}/old/Board.java`]: 'package game.model; public interface Board { int NAME = 0; }',
      [`${root}/target/classes/game/Main.class`]: 'stale',
      [`${root}/gradle/wrapper/gradle-wrapper.jar`]: zipOf(manifest('org.gradle.wrapper.Main')),
      [`${root}/junit-console.jar`]: zipOf(manifest('org.junit.platform.ConsoleLauncher')),
      [`${root}/lib/tool.jar`]: zipOf(manifest('some.Tool')),
      [`${root}/build/libs/plain.jar`]: zipOf({ 'game/Main.class': 'stale' }),
      [`${root}/doc/script.js`]: 'window',
      [`${root}/backup.zip`]: 'damaged',
    };
    expect(await printed(files)).toBe('già1App!');
  });

  test('that does not compile says so with its own paths, whatever else would', async () => {
    const files = {
      'p/src/Main.java': main('Main', 'new Board()'),
      'p/src/Board-2.java': 'public class Board {\n  int x = "y";\n}',
      'p/src/Trial.java': main('Trial', '1'),
    };
    expect(await printed(files, { isWanted })).toEqual({
      code: 'does-not-compile',
      errors: expect.stringMatching(/^p\/src\/Board-2.java:2: error: incompatible types[^/]*$/),
    });
  });

  test('with several mains starts the wanted one, even in a nested class', async () => {
    const submission = await handIn({
      'Demo.java': main('Demo', 'new Game()'),
      'Game.java': `class Game { void f() { Object o = Game.class; } static ${main('Start')} }`,
    });
    expect(await withPrepared(submission, { isWanted }, async (it) => it)).toMatchObject({
      shown: ['java', 'Game$Start'],
      choice: { chosen: 'Game.java', others: ['Demo.java'] },
    });
  });

  test('is started from its jar before its sources, under any name', async () => {
    const folder = folderWith({ 'Main.java': main('Main') });
    execFileSync('javac', ['-J-XX:TieredStopAtLevel=1', 'Main.java'], { cwd: folder });
    const jar = zipOf({
      ...manifest('Ma\r\n in'),
      'Main.class': readFileSync(join(folder, 'Main.class')),
    });
    const files = { 'Main.java': main('Main', '"sources"'), 'consegna 10:30 🚢.jar': jar };
    expect(await printed(files)).toBe('ready');
  });
});

test('C is linked from its parts, and its errors have its own paths', async (context) => {
  need(context, 'cc');
  const files = {
    'src/main.c': windows(
      '#include "sea.h"\n#include "part.c"\n/* \xe8 */ int main(void) { say(); }',
    ),
    'src/part.c': 'int once = 1;',
    'src/sea.c': '#include <math.h>\n#include "sea.h"\nvoid say(void) { printf("%g", cos(size)); }',
    'old/sea.c': 'void say(void) {}',
    'include/sea.h': '#include <stdio.h>\nint size; void say(void);',
    'build/CMakeFiles/id.c': 'int main(void) { return 0; }',
  };
  expect(await printed(files)).toBe('1');
  const { errors } = await printed({ ...files, 'include/sea.h': 'oops' });
  expect(errors).toMatch(/(^|\n)include\/sea.h:1:/);
  expect(errors).not.toContain('battleship');
  expect((await printed({ 'a.c': 'int main(void {}' })).errors).toMatch(/^a.c:1:/);
});

test('Python is found beside its modules and its environment', async (context) => {
  need(context, 'python3');
  const files = {
    'game.py': windows('# perch\xe9\nimport words\nprint(words.READY, end="")'),
    'words.py': 'READY = "ready"',
    'venv/lib/main.py': 'print("ready")',
  };
  expect(await printed(files, { isWanted })).toBe('ready');
  expect(await printed({ 'a.py': 'def' })).toMatchObject({
    errors: expect.stringContaining('"a.py", line 1'),
  });
});

test('JavaScript is found in a tar file, and the hand-in is left as it was', async (context) => {
  need(context, 'tar');
  const folder = folderWith({
    'p/a.js': 'console.log(require("b"))',
    'p/node_modules/b.js': 'module.exports = 1',
  });
  execFileSync('tar', ['czf', 'a.tar.gz', './p'], { cwd: folder });
  expect(await printedBy(await submissionAt(join(folder, 'a.tar.gz')))).toMatch('1');
  expect(readdirSync(folder).sort()).toEqual(['a.tar.gz', 'p']);
});

test.each([
  [{ code: 'empty' }, { '.DS_Store': '' }],
  [{ code: 'other-archive', file: 'a.rar' }, { 'a.rar': '' }],
  [{ code: 'damaged-archive' }, { 'inner.zip': 'no zip', 'notes.txt': '' }],
  [{ code: 'damaged-archive' }, { 'inner.tgz': 'no tar' }],
  [{ code: 'damaged-archive' }, { 'a.jar': 'no zip' }],
  [
    { code: 'no-program', files: 'A.java, b.pdf' },
    { 'A.java': 'class A {}', 'b.pdf': '' },
  ],
])('what cannot be started says why: %o', async (obstacle, files) => {
  expect(await printed(files)).toMatchObject(obstacle);
});

test('a missing compiler matters only if a submission needs it', async () => {
  const script = await handIn({ 'a.js': '' });
  const java = await handIn({ 'Main.java': main('Main') }, 'java.zip');
  vi.stubEnv('PATH', folderWith());
  await checkTools([script]);
  await expect(checkTools([script, java])).rejects.toMatchObject({
    obstacle: { code: 'no-tool', tool: 'javac', submission: 'java.zip' },
  });
});
