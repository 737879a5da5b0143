// Prints the table of strength of docs/computer.md and redraws its chart. Usage: pnpm strength [GAMES]
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { HABITS } from '@battleship/arena';
import { LEVELS, PRESET_NAMES, PRESETS } from '@battleship/engine';
import { type Curve, drawGamesWon } from './chart.ts';

const BUNDLE = fileURLToPath(new URL('../../dist/battleship.mjs', import.meta.url));
const CHART = new URL('../../../../docs/images/games-won.svg', import.meta.url);
const games = process.argv[2] ?? '2000';

interface Shooter extends Curve {
  readonly mean: number;
  readonly error: number;
}

function printRow(rules: string, habit: string): Shooter[] {
  const match = ['--rules', rules, '--habit', habit, '--games', games, '--seed', '2', '--json'];
  const report = execFileSync(process.execPath, [BUNDLE, 'arena', ...match], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const { shooters }: { shooters: Shooter[] } = JSON.parse(`${report}`);
  const means = shooters.map(({ mean, error }) => `${mean.toFixed(2)} ± ${error.toFixed(2)}`);
  console.log(`| \`${rules}\` | ${habit} | ${means.join(' | ')} |`);
  return shooters;
}

console.log(`| Rules | Fleets | ${LEVELS.map((level) => `\`${level}\``).join(' | ')} |`);
console.log(`|---|---|${'---|'.repeat(LEVELS.length)}`);
const singleShots = PRESET_NAMES.filter((name) => !PRESETS[name].salvo);
const panels = singleShots.map((title) => ({ title, curves: printRow(title, 'uniform') }));
for (const habit of HABITS) if (habit !== 'uniform') printRow('classic', habit);
writeFileSync(CHART, drawGamesWon(panels));
