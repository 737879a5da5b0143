import { BUILT_IN } from '@battleship/assignment';
import { REQUIREMENTS } from '@battleship/assignment/requirements';
import { describe, expect, test } from 'vitest';
import { FORMATS, italianBrief } from '../../src/index.ts';
import { BY_CHANCE, FAULTS } from './faults.ts';
import { READINGS } from './readings.ts';
import { inProcess, markVariant, requirementsWith } from './variant.ts';

/** One seed is enough to hold the behaviour. More measure how often chance gets in the way. */
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 1) }, (_, index) => index + 1);

const reports = new Map();

/** Crowded boards take half of a marking's time, so most faults are planted in a game without them. */
const FEW_SHIPS = [
  '  const cells =',
  "if (fleet.length > 10) return complain('troppe navi'); const cells =",
];
const isQuick = (requirement) =>
  SEEDS.length === 1 && !['runs', 'fleet-legal'].includes(requirement);

/** The report on a requirement's nth planted fault. Several tests read it, and it is made once. */
function markFault(requirement, nth = 0, seed = 1) {
  const key = `${requirement} ${nth} ${seed}`;
  const edits = [FAULTS[requirement][nth].slice(1), ...(isQuick(requirement) ? [FEW_SHIPS] : [])];
  if (!reports.has(key)) reports.set(key, markVariant(edits, seed));
  return reports.get(key);
}

const SKIPS_EMPTY_LINES = [
  'return yield;',
  'let line; do line = yield; while (!line); return line;',
];

const failuresOf = (report) => report.checks.flatMap(({ failures }) => failures);

describe('a fair reading of the brief gets full marks', () => {
  test.each(Object.entries(READINGS))('%s', async (name, edits) => {
    for (const seed of SEEDS) {
      const { checks, mark, notes } = await markVariant(edits, seed);
      expect(checks.filter(({ status }) => status !== 'passed')).toEqual([]);
      expect(mark).toBe(100);
      const peeks = name === 'a computer that never misses';
      expect(notes).toEqual(peeks ? [expect.stringMatching(/look at the user's ships/)] : []);
    }
  });

  test('also when its prompts arrive in pieces', async () => {
    expect((await markVariant([], 1, { seconds: 120 }, inProcess([], 1, true))).mark).toBe(100);
  });
});

describe.each(Object.entries(FAULTS))('%s alone fails', (requirement, faults) => {
  test.each(faults.map(([name], nth) => [name, nth]))('%s', async (name, nth) => {
    for (const seed of SEEDS) {
      const report = await markFault(requirement, nth, seed);
      expect(requirementsWith(report, 'failed')).toEqual([requirement]);
      // A run with -l is evidence only of a fault in loading, and then says how to make its save.
      const loads = failuresOf(report).filter(({ options }) => options.includes('-l'));
      expect(loads.length > 0).toBe(`${requirement} ${name}`.includes('load'));
      for (const { savedBy } of loads) expect(savedBy.typed).toContain('salva partita');
    }
  });
});

test('a program that was written for another assignment gets no mark, and no faults', async () => {
  const report = await markVariant([], 1, { brief: italianBrief(BUILT_IN.en) });
  expect([report.mark, requirementsWith(report, 'failed')]).toEqual([null, []]);
  expect(report.notes[0]).toMatch(/none of the assignment's.*--assignment.*posiziona>/s);
});

test("the deductions on a student's page add up to the loss, with what was not checked", async () => {
  const report = await markVariant([FEW_SHIPS, ["ask('gioca')", 'crash()']]);
  const costs = [...FORMATS.html.make(report).matchAll(/class="failed">−([\d.]+)/g)];
  expect(requirementsWith(report, 'not-checked')).not.toEqual([]);
  expect(costs.reduce((sum, [, cost]) => sum + Number(cost), report.mark)).toBeCloseTo(100, 0);
});

// The same program under one seed of the marker's, as in a class, and with chances of its own.
test.each(BY_CHANCE)('copies get one mark where %s', async (_, requirement, from, to) => {
  for (let copy = 1; copy <= 3 * SEEDS.length; copy++) {
    const report = await markVariant([], 1, {}, inProcess([[from, to]], copy));
    const unmet = ['failed', 'not-checked'].flatMap((status) => requirementsWith(report, status));
    expect(unmet).toEqual([requirement]);
  }
});

test('a wrong prompt is not waited out where the system shows that the program is reading', async () => {
  const launch = inProcess([FAULTS.prompts[0].slice(1), FEW_SHIPS], 1);
  const pipes = async (...start) => ({ ...(await launch(...start)), isBlocked: () => true });
  const report = await markVariant([], 1, { seconds: 3600 }, pipes);
  expect(requirementsWith(report, 'failed')).toEqual(['prompts']);
});

test('a placer that never starts again is not caught out by a small board', async () => {
  const stubborn = [
    'if (tries % 500 === 0) computer.ships = [];',
    'if (tries > 1e4) throw new Error();',
  ];
  const smallFirst = ['fleet[computer.ships.length]', 'fleet.at(-1 - computer.ships.length)'];
  for (const seed of SEEDS)
    expect((await markVariant([stubborn, smallFirst], seed)).mark).toBe(100);
});

describe('under another contact rule', () => {
  const CLASH = 'distance(a, b) <= 1';
  const RULES = { any: 'a === b', corners: CLASH, none: 'Math.max(...apart(a, b)) <= 1' };
  const forUser = (user, computer) => `(side === user ? ${RULES[user]} : ${RULES[computer]})`;
  test.each([
    ['any', [[CLASH, RULES.any]], []],
    ['any', [[CLASH, forUser('corners', 'any')]], ['side-contact']],
    ['any', [[CLASH, 'side === user && a === b']], ['fleet-legal']],
    ['none', [[CLASH, RULES.none]], []],
    ['none', [[CLASH, forUser('corners', 'none')]], ['corner-contact']],
    ['none', [[CLASH, forUser('none', 'corners')]], ['fleet-legal']],
  ])('%s, %j fails %j', async (contact, edits, failed) => {
    const brief = italianBrief({ ...BUILT_IN.it, contact });
    for (const seed of SEEDS) {
      const report = await markVariant(edits, seed, { brief });
      expect(requirementsWith(report, 'failed')).toEqual(failed);
      if (failed.length === 0) expect(report.mark).toBe(100);
    }
  });
});

test.each([
  ['javascript', /node:readline\.$/],
  ['c', /fgets/],
  [undefined, /Read whole lines\.$/],
])('advice to a program in %s names only code of its own', async (language, advice) => {
  const pipes = inProcess([SKIPS_EMPTY_LINES, FEW_SHIPS], 1);
  const findings = await italianBrief(BUILT_IN.it).examine(
    { pipes, language },
    { seed: 1, seconds: 0.1, language: 'en' },
  );
  expect(findings.failuresOf('bad-shot-input')[0].problem).toMatch(advice);
});

test('a computer that peeks before one searching shot in four is noted, and loses no marks', async () => {
  const peek = 'pick(io.random() < 0.25 ? open.filter((cell) => shipAt(user, cell)) : open)';
  const { mark, notes } = await markVariant([['pick(near) : pick(open)', `pick(near) : ${peek}`]]);
  expect([mark, notes]).toEqual([100, [expect.stringMatching(/look at the user's ships/)]]);
});

test('a program that skips empty lines, as scanf does, is not told to flush', async () => {
  const problems = failuresOf(await markVariant([SKIPS_EMPTY_LINES])).map(({ problem }) => problem);
  expect(problems).toEqual(Array(2).fill(expect.stringMatching(/^After an empty line/)));
});

test('a program that ignores its options fails the two requirements that they serve', async () => {
  const report = await markVariant([
    ["[Number(option('-r')), Number(option('-c'))]", '[10, 10]'],
    ["option('-n').split", "'4:2,3:3,2:3'.split"],
  ]);
  expect(requirementsWith(report, 'failed')).toEqual(['ships-to-place', 'board-size']);
  expect(report.notes).toEqual([]);
});

test("a wrong user's board does not hide a right spia", async () => {
  expect(requirementsWith(await markFault('own-board'), 'not-checked')).toEqual([]);
});

test('a program that was stopped for its memory is told so', async () => {
  const pipes = async (_options, { stderr, exit }) => {
    stderr('Filling\n');
    exit({ status: 'SIGKILL', leftChildren: false, excess: 'memory' });
    return { write() {}, kill() {} };
  };
  const report = await markVariant([], 1, {}, pipes);
  expect(failuresOf(report)[0].problem).toBe('It was stopped for using too much memory.');
  expect(report).toMatchObject({ verdict: 'by-hand', mark: null });
  expect(report.notes).toEqual([expect.stringMatching(/^It never got .* memory.*:\nFilling$/)]);
});

test('every requirement has a planted fault', () => {
  expect(Object.keys(FAULTS)).toEqual(REQUIREMENTS);
});

test('several faults at once are all found', async () => {
  const planted = ['prompts', 'board-symbols', 'corner-contact', 'spia', 'loss', 'no-sweep'];
  const report = await markVariant(planted.map((name) => FAULTS[name][0].slice(1)));
  expect(requirementsWith(report, 'failed')).toEqual(planted);
});

test.each([
  ['save', ['load', 'load-ignores-options'], 90],
  ['ships-to-place', ['board-size', 'option-order', 'largest-board', 'size-limit'], 89],
  ['nothing-else', [], 99],
])('what depends on %s is not checked, and earns nothing', async (fault, hidden, mark) => {
  const report = await markFault(fault);
  expect([requirementsWith(report, 'not-checked'), report.mark]).toEqual([hidden, mark]);
});

test('a failure carries the options, the typed lines and both outputs', async () => {
  expect(failuresOf(await markFault('position-message'))).toEqual([
    {
      problem: 'The words differ.',
      options: ['-r', '10', '-c', '10', '-n', '4:1,3:2,2:4'],
      typed: ['4:4,c,H', '3:4,g,V'],
      expected: 'Attenzione: Posizione non consentita',
      actual: 'Attenzione: posizione non consentita',
      stderr: '',
    },
  ]);
});

test.each([
  ['bad-placement-input', 2],
  ['huge-numbers', 2],
  ['save', 5],
  ['win', 7],
])('the way to a fault in %s is cut down to %i lines', async (fault, lines) => {
  expect(failuresOf(await markFault(fault))[0].typed).toHaveLength(lines);
});

test("the seed decides the marker's choices", async () => {
  const markWith = (seed) =>
    markVariant([], seed, {}, inProcess([FAULTS.win[0].slice(1), FEW_SHIPS], 1));
  const first = await markWith(1);
  expect(await markWith(1)).toEqual(first);
  expect(failuresOf(await markWith(2))[0].typed).not.toEqual(failuresOf(first)[0].typed);
});

test.each([
  ["say('HAI VINTO!')", ['HAI·VINTO!']],
  ['undefined', []],
])(
  'if the game ends with %s, the correct line before it is not painted red',
  async (ending, red) => {
    const report = await markVariant([["say('HAI VINTO')", ending]]);
    const page = FORMATS.html.make(report).replaceAll('<wbr>', '');
    expect(page).toContain('<ins>HAI·VINTO</ins>');
    expect([...page.matchAll(/<del>(.*?)<\/del>/g)].map(([, line]) => line)).toEqual(red);
  },
);
