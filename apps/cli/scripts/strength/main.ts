// Prints the tables of strength of docs/computer.md and redraws its chart. Usage: pnpm strength [GAMES]
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { HABITS } from '@battleship/arena';
import { LEVELS, type Level, PRESET_NAMES, PRESETS } from '@battleship/engine';
import { type Curve, drawGamesWon } from './chart.ts';

const BUNDLE = fileURLToPath(new URL('../../dist/battleship.mjs', import.meta.url));
const CHART = new URL('../../../../docs/images/games-won.svg', import.meta.url);
const games = Number(process.argv[2] ?? 2000);
/** Against uniform fleets the differences are tenths of a shot, and take more games to see. */
const uniformGames = 5 * games;

interface Shooter extends Curve {
  readonly mean: number;
  readonly error: number;
}

/** The other levels take no account of where ships are likely to lie. */
const AGAINST_HABITS: readonly Level[] = ['hard', 'expert'];

function printHeading(title: string, levels: readonly Level[]): void {
  console.log(`\n| ${title} | ${levels.map((level) => `\`${level}\``).join(' | ')} |`);
  console.log(`|---|${'---|'.repeat(levels.length)}`);
}

function printRow(title: string, levels: readonly Level[], options: readonly string[]): Shooter[] {
  const args = ['arena', ...levels, ...options, '--seed', '2', '--json'];
  const report = execFileSync(process.execPath, [BUNDLE, ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const { shooters }: { shooters: Shooter[] } = JSON.parse(`${report}`);
  const means = shooters.map(({ mean, error }) => `${mean.toFixed(2)} ± ${error.toFixed(2)}`);
  console.log(`| \`${title}\` | ${means.join(' | ')} |`);
  return shooters;
}

printHeading('Rules', LEVELS);
const panels = PRESET_NAMES.filter((name) => !PRESETS[name].salvo).map((title) => ({
  title,
  curves: printRow(title, LEVELS, ['--rules', title, '--games', `${uniformGames}`]),
}));
writeFileSync(CHART, drawGamesWon(panels));

printHeading('Habit', AGAINST_HABITS);
for (const habit of HABITS.filter((name) => name !== 'uniform')) {
  printRow(habit, AGAINST_HABITS, ['--rules', 'classic', '--habit', habit, '--games', `${games}`]);
}
