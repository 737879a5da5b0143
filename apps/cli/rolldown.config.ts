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

// `browser` picks a build of @exodus/bytes that is 186 kB smaller, and `module` one of XState
// from which what is unused can be left out.
const resolve = {
  conditionNames: ['browser', 'module', 'import', 'default'],
  mainFields: ['module', 'main'],
};

export default defineConfig([
  {
    input: 'src/main.ts',
    // For 'node' the bundler adds an import of its own, which `builtinsOnDemand` would break.
    platform: 'neutral',
    resolve,
    plugins: [builtinsOnDemand, executable],
    optimization: { pifeForModuleWrappers: true },
    output: { file: 'dist/battleship.mjs', codeSplitting: false, minify: true, charset: 'ascii' },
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
