import { describe, expect, test } from 'vitest';
import { examine } from '../src/mark.ts';
import { requirementsWith } from '../src/report.ts';
import { requirementNames } from '../src/requirements.ts';
import { FAULTS } from './faults.ts';
import { READINGS } from './readings.ts';
import { inProcess, markVariant } from './variant.ts';

/** One seed is enough to hold the behaviour. More measure how often chance gets in the way. */
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 1) }, (_, index) => index + 1);

describe('a fair reading of the brief passes every requirement', () => {
  test.each(Object.entries(READINGS))('%s', async (_, edits) => {
    for (const seed of SEEDS) {
      const { checks } = await markVariant(edits, seed);
      expect(checks.filter(({ status }) => status !== 'passed')).toEqual([]);
    }
  });

  test('also when its prompts arrive in pieces', async () => {
    const { checks } = await examine(inProcess([], 1, true), { seed: 1, seconds: 120 });
    expect(checks.filter(({ status }) => status !== 'passed')).toEqual([]);
  });
});

describe.each(Object.entries(FAULTS))('%s alone fails', (requirement, faults) => {
  test.each(faults)('%s', async (_, from, to) => {
    for (const seed of SEEDS) {
      const report = await markVariant([[from, to]], seed);
      expect(requirementsWith(report, 'failed')).toEqual([requirement]);
    }
  });
});

test('every requirement has a planted fault', () => {
  expect(Object.keys(FAULTS)).toEqual(requirementNames());
});

test('several faults at once are all found', async () => {
  const planted = ['prompts', 'board-symbols', 'corner-contact', 'spia', 'loss', 'no-sweep'];
  const report = await markVariant(planted.map((name) => FAULTS[name][0].slice(1)));
  expect(requirementsWith(report, 'failed')).toEqual(planted);
});

test('what a fault hides is listed as not checked', async () => {
  const report = await markVariant([FAULTS.save[0].slice(1)]);
  expect(requirementsWith(report, 'not-checked')).toEqual(['load', 'load-ignores-options']);
});

test('a failure carries the options, the typed lines and both outputs', async () => {
  const { checks } = await markVariant([FAULTS['position-message'][0].slice(1)]);
  expect(checks.flatMap(({ failures }) => failures)).toEqual([
    {
      problem: 'The words differ.',
      options: ['-r', '10', '-c', '10', '-n', '4:1,3:2,2:2'],
      typed: ['4:4,c,H', '3:4,g,V'],
      expected: 'Attenzione: Posizione non consentita',
      actual: 'Attenzione: posizione non consentita',
      stderr: '',
    },
  ]);
});

test("the seed decides the marker's choices", async () => {
  const program = () => inProcess([FAULTS.win[0].slice(1)], 1);
  const first = await examine(program(), { seed: 7 });
  expect(await examine(program(), { seed: 7 })).toEqual(first);
  const typed = async (seed) => {
    const { checks } = await examine(inProcess([FAULTS.loss[0].slice(1)], 1), { seed });
    return checks.flatMap(({ failures }) => failures)[0].typed;
  };
  expect(await typed(7)).not.toEqual(await typed(8));
});
