import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NotRunnable, onPipes, submissionAt, withPrepared } from '@battleship/programs';
import { afterAll, aroundAll, describe, expect, test } from 'vitest';
import { readBoards } from '../../src/briefs/slagskip/console/boards.ts';
import { SLAGSKIP } from '../../src/briefs/slagskip/index.ts';
import { CONSOLE, INTERFACE } from '../../src/briefs/slagskip/requirements.ts';
import { examine, markSubmission, settingsOf } from '../../src/examine.ts';
import { FAULTS, OWN_LAYOUT, READINGS, SOLUTION, switchOf, withVariants } from './variants.ts';

const root = mkdtempSync(join(tmpdir(), 'slagskip-test-'));
afterAll(() => rmSync(root, { recursive: true }));

const settings = settingsOf({ brief: SLAGSKIP, seed: 1, seconds: 60 });

function handIn(files) {
  const folder = mkdtempSync(join(root, 'student-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

const withStatus = ({ checks }, wanted) =>
  checks.filter(({ status }) => status === wanted).map(({ requirement }) => requirement);

describe.skipIf(spawnSync('javac', ['-version']).status !== 0)('where javac is installed', () => {
  describe('the solution', () => {
    let built;
    aroundAll(async (runTests) => {
      const submission = await submissionAt(handIn(withVariants()));
      await withPrepared(submission, { harness: SLAGSKIP.harness }, (prepared) => {
        // No run lasts long enough for the optimising compiler to pay for itself.
        const command = prepared.program.command.toSpliced(1, 0, '-XX:TieredStopAtLevel=1');
        built = { ...prepared, pipes: onPipes({ command }) };
        return runTests();
      });
    });

    /** The console and the interface share no code that is edited, so one part is enough. */
    function markVariant(edits, isConsole) {
      const withSwitch = (launch) => (_, folder, listener) => {
        writeFileSync(join(folder, 'variant'), switchOf(edits));
        return launch([], folder, listener);
      };
      const absent = () => Promise.reject(new NotRunnable({ code: 'no-program', files: '' }));
      const parts = isConsole
        ? { pipes: withSwitch(built.pipes) }
        : { pipes: absent, harness: withSwitch(built.harness) };
      return examine({ ...parts, shown: [] }, settings);
    }

    test('has a planted fault for every requirement', () => {
      expect(new Set(FAULTS.map(([it]) => it))).toEqual(new Set(Object.keys(SLAGSKIP.weights)));
    });

    test.concurrent.each(FAULTS)('fails %s alone if it %s', async (requirement, _, edits) => {
      const marked = await markVariant(edits, requirement in CONSOLE);
      expect(withStatus(marked, 'failed')).toEqual([requirement]);
    });

    test.concurrent.each(READINGS)('passes if it %s', async (_, part, edits) => {
      const marked = await markVariant(edits, part === CONSOLE);
      expect(withStatus(marked, 'passed')).toEqual(Object.keys(part));
    });

    test('is left for a person if it has a layout of its own', async () => {
      const marked = await markVariant(OWN_LAYOUT, true);
      expect(withStatus(marked, 'not-applicable')).toEqual(Object.keys(SLAGSKIP.weights));
      expect(marked.transcripts[0].text).toMatch(/# \|\n6 7\nThat's a miss/);
    });

    test('shows the calls that bring out a fault', async () => {
      const [, , edits] = FAULTS.find(([requirement]) => requirement === 'coordinates');
      const { checks } = await markVariant(edits, false);
      expect(checks.flatMap(({ failures }) => failures)).toMatchObject([
        {
          calls: [
            'new games.battleship.Battleship()',
            expect.stringMatching(/^init\("\.\.\.XX/),
            'fire(3, 0)',
          ],
          expected: 'true',
          actual: 'false',
        },
      ]);
    });
  });

  const APP = `package games.battleship; import javafx.application.Application;
    public class App extends Application { public static void main(String[] a) { launch(a); } }`;

  test("a whole hand-in passes, with the course's app and a trial of the board", async () => {
    const trial = `package games.battleship; // Tries Battleship without System.in
      class Trial { static Battleship spare; public static void main(String[] a) {
        BattleshipProgram.show(new Board(BattleshipProgram.LEVELS[0])); } }`;
    const files = { ...SOLUTION, 'App.java': APP, 'Trial.java': trial };
    const report = await markSubmission(handIn(files), settings);
    expect(withStatus(report, 'passed')).toEqual(Object.keys(SLAGSKIP.weights));
    expect(report).toMatchObject({
      mark: 100,
      command: ['java', 'games.battleship.BattleshipProgram'],
    });
  });

  test('a later edition with no console is for marking by hand', async () => {
    const later = `public class Game { public int getDimension() { return 10; }
      public String getCellString(int x, int y) { return "~"; } }`;
    const report = await markSubmission(handIn({ 'Game.java': later, 'App.java': APP }), settings);
    expect(report).toMatchObject({ verdict: 'by-hand', mark: null });
    expect(report.notes).toContainEqual(
      expect.stringMatching(/^Game .* later edition.*getDimension/),
    );
  });

  test('a console that does not compile still leaves the interface its marks', async () => {
    const name = 'BattleshipProgram.java';
    const files = { ...SOLUTION, [name]: SOLUTION[name].replace('return;', 'return') };
    const report = await markSubmission(handIn(files), settings);
    expect(withStatus(report, 'passed')).toEqual(Object.keys(INTERFACE));
    expect(report.checks[0].failures).toMatchObject([
      { actual: expect.stringContaining(`${name}:`) },
    ]);
  });
});

test.each([
  ['as the brief has it', '', () => '| ~ ~ . ~ ~ X ~ ~ ~ ~ |'],
  ['with no frame or spaces', 'Your shot: ', () => '~~.~~X~~~~'],
  ['with labels', '  A B C D E F G H I J\n', (row) => `${row + 1} ~ ~ . ~ ~ X ~ ~ ~ ~`],
  [
    'in a grid',
    '0 1 2 3 4 5 6 7 8 9\n',
    (row) => `${row}| ~ | ~ | . | ~ | ~ | X | ~ | ~ | ~ | ~ |\n+---+`,
  ],
])('a board is read %s', (_, before, rowAt) => {
  const rows = Array.from({ length: 10 }, (_, row) => `${rowAt(row)}\n`).join('');
  const { boards } = readBoards(`Bom igjen..\n${before}${rows}`);
  expect(boards).toMatchObject([{ cells: '~~.~~X~~~~'.repeat(10) }]);
});
