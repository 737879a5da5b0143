// Measures how well the expert hides. Usage: pnpm hiding [GAMES]
import { PRESETS, Random, type Rules } from '@battleship/engine';
import { EXPERTS_HABIT } from '../src/expert/hide.ts';
import { expertShot } from '../src/expert/shot.ts';
import { STRATEGIES, type Strategy } from '../src/index.ts';
import { chartsOfGame } from '../test/games.ts';
import { meanOf } from './tuning/trial.ts';

const games = Number(process.argv[2] ?? 5000);
const { hard, expert } = STRATEGIES;
const toldTheHabit: Strategy['shoot'] = (chart, seed) =>
  expertShot(chart, seed, [{ habit: EXPERTS_HABIT, odds: 1 }]);

function measure(rules: Rules, hide: Strategy['hide'], shoot: Strategy['shoot']): string {
  const shots = Array.from(
    { length: games },
    (_, game) => chartsOfGame(rules, game, shoot, hide(rules, new Random(game, 'hiding'))).length,
  );
  const mean = meanOf(shots);
  const variance = meanOf(shots.map((count) => (count - mean) ** 2));
  return `${mean.toFixed(2)} ± ${Math.sqrt(variance / (games - 1)).toFixed(2)}`;
}

console.log(
  "| Rules | `hard`, uniform fleets | `hard`, `expert`'s | `expert` told the habit |\n|---|---|---|---|",
);
for (const [name, rules] of Object.entries(PRESETS)) {
  const means = [
    measure(rules, hard.hide, hard.shoot),
    measure(rules, expert.hide, hard.shoot),
    measure(rules, expert.hide, toldTheHabit),
  ];
  console.log(`| \`${name}\` | ${means.join(' | ')} |`);
}
