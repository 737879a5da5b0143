// Times hints and reviews, in processor time.
import {
  PRESET_NAMES,
  PRESETS,
  parseFleet,
  type Rules,
  shotsOf,
  turnOf,
  unwrap,
  viewOf,
} from '@battleship/engine';
import { hintOf, review } from '../src/index.ts';
import { playGame } from './games.ts';

const large = { ...PRESETS.italian, rows: 20, columns: 20 };
const CASES: readonly (readonly [string, Rules])[] = [
  ...PRESET_NAMES.map((name) => [name, PRESETS[name]] as const),
  ['20×20', large],
  ['20×20 with 4:40', { ...large, fleet: unwrap(parseFleet('4:40')) }],
];

function secondsFor(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

console.log('| Rules | Slowest of 4 hints | Review, `hard` | Review, `easy` |\n|---|---|---|---|');
for (const [name, rules] of CASES) {
  const positions = [0, 10, 20, 40].map((shots) =>
    playGame(rules, 'hard', 1, { moves: rules.salvo ? shots / 5 : shots }),
  );
  const hint = Math.max(
    ...positions.map((game) => secondsFor(() => hintOf(viewOf(game, turnOf(game) ?? 1)))),
  );
  const reviews = (['hard', 'easy'] as const).map((level) => {
    const game = playGame(rules, level, 1);
    return `${secondsFor(() => review(game)).toFixed(1)} s, ${shotsOf(game).length} shots`;
  });
  console.log(`| ${name} | ${hint.toFixed(2)} s | ${reviews.join(' | ')} |`);
}
