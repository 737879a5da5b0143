import { expect, test } from 'vitest';
import { SLAGSKIP } from '../../src/briefs/slagskip/index.ts';
import { CONSOLE } from '../../src/briefs/slagskip/requirements.ts';
import { examine, settingsOf } from '../../src/examine.ts';
import { countedWith, makeReport } from '../../src/report.ts';
import { consoleWith, randomLevels } from './console.ts';
import { CORRECT, FAULTS, UNREADABLE } from './kinds.ts';

/** The consoles answer before the marker first looks, so a short limit is safe on any machine. */
async function mark(options, launchers = { pipes: consoleWith(options) }, seconds = 0.5) {
  const settings = settingsOf({ brief: SLAGSKIP, seed: 1, seconds });
  return makeReport(await examine({ ...launchers, shown: [] }, settings), settings.rubric);
}

const withStatus = (report, status) => countedWith(report, status).map((it) => it.requirement);

test.each(Object.entries(CORRECT))('a console passes if it %s', async (_, options) => {
  const report = await mark(options);
  expect(report.outcome).toEqual({ kind: 'judged' });
  expect(withStatus(report, 'passed')).toEqual(Object.keys(CONSOLE));
});

test('each requirement has a planted fault', () => {
  expect(new Set(FAULTS.map(([requirement]) => requirement))).toEqual(
    new Set(Object.keys(CONSOLE)),
  );
});

test.each(FAULTS)('a console fails %s alone if it %s', async (requirement, _, options) => {
  const report = await mark(options);
  expect(report.outcome).toEqual({ kind: 'judged' });
  expect(withStatus(report, 'failed')).toEqual([requirement]);
});

test.each(UNREADABLE)('a console is left to a person if it %s', async (_, reason, options) => {
  const report = await mark(options);
  expect(report).toMatchObject({ verdict: 'by-hand', mark: null });
  expect(report.notes[0]).toMatch(reason);
  expect(withStatus(report, 'failed')).toEqual([]);
  expect(report.transcripts).not.toEqual([]);
});

test('a console that does not flush is played at a terminal', async () => {
  const launchers = (options) => ({
    pipes: consoleWith(options, { flushes: false }),
    terminal: consoleWith(options),
  });
  expect(await mark({}, launchers({}))).toMatchObject({ mark: 100 });
  const { transcripts } = await mark({}, launchers({ draw: () => '' }));
  expect(transcripts[0].text).toMatch(/^Player One's turn:\n1 2\nThat's a miss/);
});

test('a game that waits for both fleets never passes, though random fleets may hide the proof', async () => {
  const isOver = ({ left, otherLeft }) => left + otherLeft === 0;
  const report = await mark({ levels: randomLevels, isOver });
  expect(withStatus(report, 'passed')).toEqual(
    Object.keys(CONSOLE).filter((it) => it !== 'winner'),
  );
});

test('a console that starts only sometimes is left to a person, with its other results', async () => {
  let starts = 0;
  const opening = () => (starts++ % 2 ? [] : undefined.crash);
  const report = await mark({ opening, refusal: () => '' });
  expect(report.notes[0]).toMatch(/^This happened in some runs only\. The program ended/);
  expect(report.outcome.requirements).toEqual(['runs']);
  expect(withStatus(report, 'failed')).toEqual(['repeated-shot']);
});

test('where the system does not show that a program waits, a hang is not held against it', async () => {
  const [, , hanging] = FAULTS.find(([, name]) => name.startsWith('hangs'));
  const small = { ...hanging, size: 4, levels: () => Array(2).fill('X..............X') };
  const onShot = ({ x }) => x === 0 && hanging.onShot({ x: 9, y: 9 });
  const pipes = consoleWith({ ...small, onShot }, { showsBlocking: false });
  const report = await mark({}, { pipes });
  expect(report.notes[0]).toMatch(/lost track/);
  expect(withStatus(report, 'failed')).toEqual([]);
});

test('a failure shows the lines that bring it out', async () => {
  const { checks } = await mark({ refusal: () => '' });
  const [{ typed, actual }] = checks.flatMap(({ failures }) => failures);
  expect(typed).toEqual([typed[0], typed[1], typed[0]]);
  expect(actual).toMatch(/^That's a .*\nPlayer Two's turn:\n/);
});
