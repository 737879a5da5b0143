import { chmodSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { defineConfig, type Plugin } from 'rolldown';

const BUNDLE = 'dist/battleship.mjs';
const LAZY = '\0builtin:';

/** A bundle's imports all load at start-up. This way `node:http` waits until `web` needs it. */
const lazyBuiltins: Plugin = {
  name: 'lazy-builtins',
  // Rolldown's own prelude imports `node:module` before it can wrap anything.
  resolveId: (id) => (isBuiltin(id) && id !== 'node:module' ? LAZY + id : null),
  load: (id) =>
    id.startsWith(LAZY)
      ? `module.exports = process.getBuiltinModule('${id.slice(LAZY.length)}');`
      : null,
};

const executable: Plugin = { name: 'executable', writeBundle: () => chmodSync(BUNDLE, 0o755) };

export default defineConfig({
  input: 'src/main.ts',
  platform: 'node',
  plugins: [lazyBuiltins, executable],
  output: { file: BUNDLE, codeSplitting: false, minify: true, postBanner: '#!/usr/bin/env node' },
});
