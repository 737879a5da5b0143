// Times a contest. Arguments: `hand-ins` (the default) or `modules`, entrants (30), games a pair (20).
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUNDLE = fileURLToPath(new URL('../dist/battleship.mjs', import.meta.url));

// Both entrants fire blindly, which makes for the longest games, and so for the most work.
const JAVA_SOLUTION = new URL(
  '../../../packages/marker/test/italian/solution/flotta',
  import.meta.url,
);
const MODULE = `export default ({ rules: { columns }, marks }, seed) => {
  const open = [...marks.keys()].filter((cell) => marks[cell] === 'unknown');
  const cell = open[seed % open.length];
  return { row: Math.floor(cell / columns), column: cell % columns };
};`;

const kind = process.argv[2] ?? 'hand-ins';
const [count = 30, games = 20] = process.argv.slice(3).map(Number);
const folder = mkdtempSync(join(tmpdir(), 'battleship-'));

/** Writes the entrants, and gives the arguments that enter them. */
function entrants(): string[] {
  if (kind === 'modules') {
    writeFileSync(join(folder, 'blind.mjs'), MODULE);
    return Array<string>(count).fill('blind.mjs');
  }
  for (let student = 1; student <= count; student++) {
    cpSync(JAVA_SOLUTION, join(folder, `class/student-${student}/flotta`), { recursive: true });
  }
  return ['--class', 'class'];
}

try {
  const options = ['--games', `${games}`, '--seed', '1', '--reports', 'reports', '--json'];
  const args = [BUNDLE, 'contest', ...entrants(), ...options];
  const start = performance.now();
  // This throws if any entrant was at fault.
  const json = execFileSync(process.execPath, args, {
    cwd: folder,
    encoding: 'utf8',
    stdio: 'pipe',
  });
  const seconds = (performance.now() - start) / 1000;
  const [{ shots }]: [{ shots: number }] = JSON.parse(json).entrants;
  console.log(
    `${count} ${kind}, ${games} games a pair, about ${Math.round(shots)} shots to win, ` +
      `${availableParallelism()} cores: ${seconds.toFixed(1)} s`,
  );
} finally {
  rmSync(folder, { recursive: true });
}
