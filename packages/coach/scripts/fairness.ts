import { STRATEGIES } from '@battleship/ai';
import type { Estimate } from '@battleship/arena';
import { LEVELS, PRESETS } from '@battleship/engine';
import type { ReviewedShot } from '../src/index.ts';
import { calibrationOf, gatherEvidence } from './evidence.ts';
import type { Shooter } from './games.ts';

const GAMES = 50;
const SHOOTERS: readonly (readonly [string, Shooter])[] = [
  ...LEVELS.map((level) => [`\`${level}\``, level] as const),
  // With the game's own seed, `expert` is its own par.
  ['`expert`, another seed', (chart, seed) => STRATEGIES.expert.shoot(chart, seed + 1)],
];

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const within = ({ mean, error }: Estimate, scale: number): string =>
  `${(scale * mean).toFixed(2)} ± ${(scale * (error ?? 0)).toFixed(2)}`;

const allShots: ReviewedShot[] = [];
console.log('| Level | Accuracy, % | Luck, hits a game |\n|---|---|---|');
for (const [index, [name, shooter]] of SHOOTERS.entries()) {
  // Fleets of their own for each shooter, so that all the shots are independent.
  const { accuracy, luck, shots } = gatherEvidence(PRESETS.italian, shooter, GAMES, index * GAMES);
  console.log(`| ${name} | ${within(accuracy, 100)} | ${within(luck, 1)} |`);
  allShots.push(...shots);
}
console.log('\n| Shots | Chance given | Hit |\n|---|---|---|');
for (const { shots, expected, hit, error } of calibrationOf(allShots)) {
  console.log(
    `| ${shots} | ${percent(expected)} | ${percent(hit)} ± ${(100 * error).toFixed(1)} |`,
  );
}
