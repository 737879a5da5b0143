import { spawnSync } from 'node:child_process';
import { install, pnpm } from './workspace.mjs';

install();
pnpm(['run', 'lint'], 1);
pnpm(
  [
    'exec',
    'turbo',
    'run',
    'typecheck',
    'test',
    '--concurrency=5',
    '--log-order=grouped',
    '--log-prefix=none',
  ],
  1,
);

const NEEDED_FOR = {
  javac: 'Java submissions and entrants',
  gcc: 'C submissions',
  python3: 'Python submissions and entrants',
  bwrap: 'the sandbox',
};
for (const [program, subject] of Object.entries(NEEDED_FOR)) {
  if (spawnSync(program, ['--version']).status === 0) continue;
  console.log(`Skipped: the tests of ${subject}, because ${program} is not installed.`);
}
