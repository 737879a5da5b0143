// Times a contest of modules that answer at once. Arguments: entrants (30), games a pair (20).
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUNDLE = fileURLToPath(new URL('../dist/battleship.mjs', import.meta.url));

/** Firing blindly makes for the longest games, and so for the most work. */
const ENTRANT = `export default ({ rules: { columns }, marks }, seed) => {
  const open = [...marks.keys()].filter((cell) => marks[cell] === 'unknown');
  const cell = open[seed % open.length];
  return { row: Math.floor(cell / columns), column: cell % columns };
};`;

const [entrants = 30, games = 20] = process.argv.slice(2).map(Number);
const folder = mkdtempSync(join(tmpdir(), 'battleship-'));
try {
  writeFileSync(join(folder, 'blind.mjs'), ENTRANT);
  const options = ['--games', `${games}`, '--seed', '1', '--reports', 'reports', '--json'];
  const start = performance.now();
  const json = execFileSync(
    process.execPath,
    [BUNDLE, 'contest', ...Array<string>(entrants).fill('blind.mjs'), ...options],
    { cwd: folder, encoding: 'utf8', stdio: 'pipe' },
  );
  const seconds = (performance.now() - start) / 1000;
  const [{ shots }]: [{ shots: number }] = JSON.parse(json).entrants;
  console.log(
    `${entrants} entrants, ${games} games a pair, about ${Math.round(shots)} shots to win, ` +
      `${availableParallelism()} cores: ${seconds.toFixed(1)} s`,
  );
} finally {
  rmSync(folder, { recursive: true });
}
