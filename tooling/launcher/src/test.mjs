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
    '--concurrency=2',
    '--log-order=grouped',
    '--log-prefix=none',
  ],
  1,
);
