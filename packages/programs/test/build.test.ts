import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { parseJava } from '../src/build/java-source.ts';
import { javaVersion } from '../src/build/tools.ts';
import { submissionAt, withPrepared } from '../src/index.ts';
import { folderWith, need, outcomeOf, printedBy } from './support.ts';
import { zipOf } from './zip.ts';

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

  test('that needs a newer Java names it', async () => {
    const header = Buffer.from([0xca, 0xfe, 0xba, 0xbe, 0, 0, 0, 44 + 99]);
    const jar = zipOf({ ...manifest('game.Main'), 'game/Main.class': header });
    expect(await printed({ 'a.jar': jar })).toMatchObject({ code: 'newer-java', needed: 99 });
  });

  test('may be a compact file with a record beside its main, from Java 25 on', async () => {
    const text = 'record Cell(int x) {}\nvoid main() { IO.print(new Cell(1).x()); }';
    expect(parseJava({ name: 'Game.java', path: '', text })).toMatchObject({
      primary: 'Game',
      mains: ['Game'],
    });
    const installed = await javaVersion();
    expect(await printed({ 'Game.java': text })).toEqual(
      installed < 25 ? { code: 'newer-java', needed: 25, installed } : '1',
    );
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

describe('C and C++', () => {
  beforeEach((context) => need(context, 'cc', 'c++'));
  const SAYS = '#include <stdio.h>\nvoid say(void) { printf("ready"); }';
  const MAIN = '#include "sea.h"\nint main(void) { say(); }';
  const [HEADER, RIVAL] = ['void say(void);', 'void say(void) {}'];
  const PARTS = { 'main.c': MAIN, 'sea.h': HEADER, 'sea.c': SAYS };

  test.each(
    Object.entries({
      'in UTF-16': { ...PARTS, 'sea.h': Buffer.from(`\ufeff${HEADER}`, 'utf16le') },
      'with a header in another case': { 'main.c': MAIN, 'inc/Sea.H': HEADER, 'sea.c': SAYS },
      'with a backup': { ...PARTS, 'sea_old.c': RIVAL },
      'with a file that nothing includes': { ...PARTS, 'sea2.c': RIVAL },
      'as its Makefile says': {
        ...{ 'main.c': MAIN, 'sea.h': HEADER, 'sea.c': RIVAL, 'new.c': SAYS },
        Makefile: 'game: main.o new.o',
      },
      'in the old style': {
        'a.c': 'int f(); main() { int n = "x"; f(1); }\nf(n) { int bool; printf("ready"); }',
      },
      'with the colours and pauses of Windows': {
        'a.c': `#include <Windows.h>\n#include <conio.h>\n${SAYS}
          int main() { SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), 4); Sleep(9); say(); }`,
      },
      'as C++, without a header that it needs': {
        'main.cpp': '#include <stdio.h>\nint main() { printf("ready" + std::min(0, 1)); }',
      },
    }),
  )('is built %s', async (_, files) => {
    expect(await printed(files)).toBe('ready');
  });
});

describe('Python', () => {
  beforeEach((context) => need(context, 'python3'));
  const WORDS = { 'p/game/__init__.py': '', 'p/game/words.py': 'READY = "ready"' };

  test.each([
    ['p/game/__main__.py', 'from .words import READY'],
    ['p/game/ui/console.py', 'from ..words import READY'],
    ['p/game/main.py', 'from game.words import READY'],
    ['p/game/main.py', 'from words import READY'],
  ])('is started from %s, with "%s"', async (name, line) => {
    expect(await printed({ ...WORDS, [name]: `${line}\nprint(READY, end="")` })).toBe('ready');
  });

  test('may be a package that is handed in by itself', async () => {
    const main = 'from . import words\nprint(words.READY, end="")';
    const folder = folderWith({ ...WORDS, 'p/game/__main__.py': main });
    expect(await printedBy(await submissionAt(join(folder, 'p/game')))).toBe('ready');
  });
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

test('the program is chosen among all languages by its answer, and few rivals are named', async (context) => {
  need(context, 'python3');
  const tools = Object.fromEntries([1, 2, 3, 4].map((at) => [`tool${at}.py`, 'input']));
  const submission = await handIn({
    'main.py': 'lambda: input()',
    'game.js': 'process.stdout.write("ready") // stdin',
    ...tools,
  });
  expect(await withPrepared(submission, { isWanted }, async (it) => it)).toMatchObject({
    language: 'javascript',
    choice: { chosen: 'game.js', others: ['main.py', 'tool1.py', 'tool2.py', '…'] },
  });
});

test.each([
  'node_modules/flatted/python/flatted.py',
  'tools/bin/activate_this.py',
  'old/main.py',
  'Backup 2/game.js',
  'game_old.js',
  'game - Copia (2).js',
  'Copy of game.js',
  'docs/script.js',
  'check.mjs',
])("%s is never taken for the student's program", async (name) => {
  const script = name.endsWith('.py') ? 'print("ready", end="")' : 'process.stdout.write("ready")';
  const files = {
    'game.js': 'oops(',
    'tools/pyvenv.cfg': '',
    'parts/__init__.py': '',
    'docs/index.html': '',
  };
  const special = {
    'docs/script.js': 'var index = []',
    'check.mjs': `// Battleship check\n${script}`,
  };
  const content = special[name] ?? script;
  expect(
    await printed({ ...files, [name]: content }, { isWanted: async () => true }),
  ).toMatchObject({
    errors: expect.stringMatching(/^game.js:1/),
  });
});

test('a name that only looks like a backup is kept', async () => {
  expect(await printed({ 'old/gold copy.js': 'process.stdout.write("ready")' })).toBe('ready');
});
