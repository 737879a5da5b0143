// Times the expert and the inference in processor time, and fails where a limit is passed.
// Usage: pnpm bench [GAMES]
import { PRESETS, type Rules, Target, type View } from '@battleship/engine';
import { computerShots, infer, type Memory, remember } from '../src/index.ts';
import { ENEMIES } from '../test/enemies.ts';
import { rulesOf, uniformFleet, untouched } from '../test/games.ts';
import { playSeries } from '../test/series.ts';
import { meanOf } from './statistics.ts';

const GAMES = Number(process.argv[2] ?? 200);

const EVERY_SIZE = '1 2 3 4 5 6 7 8 9 10 11 12 2x2 2x3 2x4 2x5 2x6 2x7 3x3 3x4 3x5 4x4'
  .split(' ')
  .map((size) => `${size}:1`)
  .join();

const LARGE: Record<string, Rules> = {
  '5 ships': rulesOf(20, '5:1,4:1,3:2,2:1'),
  '35 ships, apart': rulesOf(20, '5:7,4:7,3:14,2:7', { contact: 'none' }),
  '60 ships, not announced': rulesOf(20, '5:12,4:12,3:24,2:12', { announce: false }),
  '200 ships, no water': rulesOf(20, '2:200'),
  '100 ships, apart': rulesOf(20, '1:100', { contact: 'none' }),
  '22 sizes': rulesOf(20, EVERY_SIZE),
  '22 sizes, not announced': rulesOf(20, EVERY_SIZE, { announce: false }),
};

/** Too slow to count in a test. */
const KNOWN_COUNTS = [
  ['any', 15_046_987_768n],
  ['corners', 2_898_771_376n],
  ['none', 1_925_751_392n],
] as const;

function timed<T>(times: number[], work: () => T): T {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  times.push((user + system) / 1000);
  return result;
}

/** In ascending order. Under salvo a move is five shots. */
function moveTimes(rules: Rules, games: number, memories: readonly Memory[] = []): number[] {
  const times: number[] = [];
  for (let seed = 0; seed < games; seed++) {
    const target = new Target(rules, { ...rules, ships: uniformFleet(rules, seed) });
    while (!target.isDefeated) {
      // As a worker gets it.
      const [chart, memory] = [target.chart, structuredClone(memories[seed])];
      const cells = timed(times, () =>
        computerShots(chart, 'expert', seed, rules.salvo ? 5 : 1, memory),
      );
      for (const at of cells) target.fire(at);
    }
  }
  return times.sort((a, b) => a - b);
}

/** After each game against uniform fleets, once it is full: every habit stays in play, and is learnt anew. */
function fullMemories(rules: Rules): Memory[] {
  const memories: Memory[] = [];
  const { enemy } = ENEMIES.uniform;
  const learn = (view: View): void => void memories.push(remember(memories.at(-1), view));
  playSeries(rules, [{ ...enemy(rules, 0), learn }, enemy(rules, 0)], GAMES + 12, 0);
  return memories.slice(12);
}

/** The median of five rounds, since a machine's speed wanders and the first is not warmed up. */
function costOfMemory(): number | undefined {
  const memories = fullMemories(PRESETS.classic);
  const mean = (known: Memory[]): number => meanOf(moveTimes(PRESETS.classic, GAMES, known));
  return Array.from({ length: 5 }, () => mean(memories) / mean([])).sort((a, b) => a - b)[2];
}

function report(name: string, value: number | undefined, limit: number, unit = 'ms'): void {
  const isWithin = value !== undefined && value <= limit;
  console.log(`${name}: ${value?.toFixed(2)} ${unit} (${isWithin ? 'within' : 'OVER'} ${limit})`);
  if (!isWithin) process.exitCode = 1;
}

for (const [name, rules] of Object.entries(PRESETS)) {
  const times = moveTimes(rules, GAMES);
  report(`${name}, mean move`, meanOf(times), rules.salvo ? 15 : 3);
  report(`${name}, 99th percentile`, times[Math.floor(0.99 * times.length)], 100);
  timed(times, () => infer(untouched(rules)));
  report(`${name}, first hint`, times.at(-1), 1000);
}
report('classic, mean move with a full memory', costOfMemory(), 2, 'times one without');
for (const [name, rules] of Object.entries(LARGE)) {
  report(`20×20, ${name}, longest move`, moveTimes(rules, 1).at(-1), 500);
}
for (const [contact, known] of KNOWN_COUNTS) {
  const times: number[] = [];
  const chart = untouched({ ...PRESETS.classic, contact });
  const { layouts } = timed(times, () => infer(chart, { budget: Number.POSITIVE_INFINITY }));
  const verdict = layouts === known ? 'as known' : `NOT ${known}`;
  console.log(
    `10×10, contact ${contact}: ${layouts} layouts, ${verdict}, ${times[0]?.toFixed(0)} ms`,
  );
  if (layouts !== known) process.exitCode = 1;
}
