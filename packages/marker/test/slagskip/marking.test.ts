import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NotRunnable, submissionAt, withPrepared, withRunFolder } from '@battleship/programs';
import { afterAll, aroundAll, describe, expect, test } from 'vitest';
import { SLAGSKIP } from '../../src/briefs/slagskip/index.ts';
import { INTERFACE } from '../../src/briefs/slagskip/requirements.ts';
import { examine, markSubmission, settingsOf } from '../../src/examine.ts';
import { makeReport } from '../../src/report.ts';
import { FAULTS, SOLUTION, switchOf, TRUE_FOR_A_REPEAT, withVariants } from './variants.ts';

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
        built = prepared;
        return runTests();
      });
    });

    /** The console has tests of its own, which need no JVM. */
    function markVariant(edits) {
      return withRunFolder((folder) => {
        writeFileSync(join(folder.path, 'variant'), switchOf(edits));
        const harness = (_, listener) => built.harness([], listener, folder);
        const pipes = () => Promise.reject(new NotRunnable({ code: 'no-program', files: '' }));
        return examine({ pipes, harness, shown: [] }, settings);
      });
    }

    test('has a planted fault for every requirement of the interface', () => {
      expect(new Set(FAULTS.map(([it]) => it))).toEqual(new Set(Object.keys(INTERFACE)));
    });

    test.concurrent.each(FAULTS)('fails %s alone if it %s', async (requirement, _, edits) => {
      expect(withStatus(await markVariant(edits), 'failed')).toEqual([requirement]);
    });

    test('may answer true to a repeated hit, and gets no mark without a console', async () => {
      const marked = await markVariant(TRUE_FOR_A_REPEAT);
      expect(withStatus(marked, 'passed')).toEqual(Object.keys(INTERFACE));
      expect(makeReport(marked, settings.rubric)).toMatchObject({ verdict: 'by-hand', mark: null });
    });

    test('shows the calls that bring out a fault', async () => {
      const [, , edits] = FAULTS.find(([requirement]) => requirement === 'coordinates');
      const { checks } = await markVariant(edits);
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

  test('a console that does not compile is left to a person, and the interface is still checked', async () => {
    const name = 'BattleshipProgram.java';
    const files = { ...SOLUTION, [name]: SOLUTION[name].replace('return;', 'return') };
    const report = await markSubmission(handIn(files), settings);
    expect(withStatus(report, 'passed')).toEqual(Object.keys(INTERFACE));
    expect(report).toMatchObject({ verdict: 'by-hand', mark: null });
    expect(report.notes[0]).toContain(`${name}:`);
  });
});
