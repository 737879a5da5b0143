import { chmodSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { defineConfig, type Plugin } from 'rolldown';

const BUILTIN = '\0builtin:';

/**
 * Node loads every import of a file before it runs a line. With this, one of Node's own modules
 * loads with the command that imports it, so that a dialogue does not wait for `node:http`.
 */
const builtinsOnDemand: Plugin = {
  name: 'builtins-on-demand',
  resolveId: (id) => (isBuiltin(id) ? BUILTIN + id : null),
  load: (id) =>
    id.startsWith(BUILTIN)
      ? `module.exports = process.getBuiltinModule('${id.slice(BUILTIN.length)}');`
      : null,
};

const executable: Plugin = {
  name: 'executable',
  writeBundle: ({ file }) => chmodSync(file as string, 0o755),
};

// The browser build of @exodus/bytes needs only a TextDecoder, and is 186 kB smaller.
const resolve = {
  conditionNames: ['browser', 'import', 'default'],
  mainFields: ['module', 'main'],
};

export default defineConfig([
  {
    input: 'src/main.ts',
    // For 'node' the bundler adds an import of its own, which `builtinsOnDemand` would break.
    platform: 'neutral',
    resolve,
    plugins: [builtinsOnDemand, executable],
    output: { file: 'dist/battleship.mjs', codeSplitting: false, minify: true },
  },
  {
    input: ['src/play/main.ts', 'src/play/worker.ts'],
    platform: 'node',
    resolve,
    output: {
      dir: 'dist/play',
      entryFileNames: '[name].mjs',
      chunkFileNames: 'shared-[hash].mjs',
      cleanDir: true,
      minify: true,
    },
  },
]);
