import { expect, test } from 'vitest';
import { SLAGSKIP } from '../../src/briefs/slagskip/index.ts';
import { CONSOLE } from '../../src/briefs/slagskip/requirements.ts';
import { examine, settingsOf } from '../../src/examine.ts';
import { countedWith, makeReport } from '../../src/report.ts';
import { consoleWith } from './console.ts';
import { CORRECT, FAULTS, UNREADABLE } from './kinds.ts';

const seed = Number(process.env.SLAGSKIP_SEED ?? 1);

/** The consoles answer before the marker first looks, so a short limit is safe on any machine. */
async function mark(options, launchers = { pipes: consoleWith(options, { seed }) }, seconds = 0.5) {
  const settings = settingsOf({ brief: SLAGSKIP, seed, seconds });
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

test('a failure shows the lines that bring it out', async () => {
  const { checks } = await mark({ refusal: () => '' });
  const [{ typed, actual }] = checks.flatMap(({ failures }) => failures);
  expect(typed).toEqual([typed[0], typed[1], typed[0]]);
  expect(actual).toMatch(/^That's a .*\nPlayer Two's turn:\n/);
});
