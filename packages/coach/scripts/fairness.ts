// Reviews games of every level. Usage: pnpm fairness [PRESET] [GAMES]
import type { Estimate } from '@battleship/arena';
import { LEVELS, PRESET_NAMES, PRESETS } from '@battleship/engine';
import type { ReviewedShot } from '../src/index.ts';
import { calibrationOf, gatherEvidence } from './evidence.ts';
import { playGame } from './games.ts';

const [name = 'italian', count = 20] = process.argv.slice(2);
const preset = PRESET_NAMES.find((candidate) => candidate === name);
if (!preset) throw new RangeError(`Name a preset: ${PRESET_NAMES.join(', ')}`);

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const within = ({ mean, error }: Estimate, scale: number): string =>
  `${(scale * mean).toFixed(2)} ± ${(scale * (error ?? 0)).toFixed(2)}`;

const allShots: ReviewedShot[] = [];
console.log('| Level | Accuracy, % | Luck, hits a game |\n|---|---|---|');
for (const [index, level] of LEVELS.entries()) {
  const games = Array.from({ length: Number(count) }, (_, game) => {
    // Fleets of their own for each level, so that all the shots are independent.
    const seed = index * Number(count) + game;
    // With the game's own seed, `expert` would be its own par.
    return playGame(PRESETS[preset], level, seed, { shooterSeed: seed + 1 });
  });
  const { accuracy, luck, shots } = gatherEvidence(games);
  console.log(`| \`${level}\` | ${within(accuracy, 100)} | ${within(luck, 1)} |`);
  allShots.push(...shots);
}
console.log('\n| Shots | Chance given | Hit |\n|---|---|---|');
for (const { shots, expected, hit, error } of calibrationOf(allShots)) {
  console.log(
    `| ${shots} | ${percent(expected)} | ${percent(hit)} ± ${(100 * error).toFixed(1)} |`,
  );
}
