import { PRESET_NAMES, PRESETS, parseFleet, type Rules, shotsOf, unwrap } from '@battleship/engine';
import { hintFor, review } from '../src/index.ts';
import { playGame } from './games.ts';

const large = { ...PRESETS.italian, rows: 20, columns: 20 };
const CASES: readonly (readonly [string, Rules])[] = [
  ...PRESET_NAMES.map((name) => [name, PRESETS[name]] as const),
  ['20×20', large],
  ['20×20 with 4:40', { ...large, fleet: unwrap(parseFleet('4:40')) }],
];

function secondsFor(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

console.log('| Rules | Slowest of 4 hints | Review, `hard` | Review, `easy` |\n|---|---|---|---|');
for (const [name, rules] of CASES) {
  const positions = [0, 10, 20, 40].map((shots) => playGame(rules, 'hard', 1, shots));
  const hint = Math.max(...positions.map((game) => secondsFor(() => hintFor(game))));
  const reviews = (['hard', 'easy'] as const).map((level) => {
    const game = playGame(rules, level, 1);
    return `${secondsFor(() => review(game)).toFixed(1)} s, ${shotsOf(game).length} shots`;
  });
  console.log(`| ${name} | ${hint.toFixed(2)} s | ${reviews.join(' | ')} |`);
}
