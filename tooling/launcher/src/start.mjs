import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isBuilt, recordBuild } from './freshness.mjs';
import { build, install, root } from './workspace.mjs';

if (!isBuilt()) {
  install();
  build();
  recordBuild();
}

// npm runs scripts in the package's folder, but a save's name is relative to where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(join(root, 'apps/cli/dist/battleship.mjs')).href);
