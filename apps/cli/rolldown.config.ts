import { chmodSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { defineConfig, type Plugin, type RolldownOptions } from 'rolldown';

const executable: Plugin = {
  name: 'executable',
  writeBundle: ({ file }) => chmodSync(file as string, 0o755),
};

// Not the platform `node`, whose build of @exodus/bytes is 186 kB larger. `module` picks a build of
// XState from which what is unused can be left out.
const input: RolldownOptions = {
  platform: 'neutral',
  external: (id) => isBuiltin(id),
  resolve: {
    conditionNames: ['browser', 'module', 'import', 'default'],
    mainFields: ['module', 'main'],
  },
};

// For the CommonJS libraries that ask for Node's own modules.
const intro = `const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);`;

export default defineConfig([
  {
    ...input,
    input: 'src/main.ts',
    plugins: [executable],
    optimization: { pifeForModuleWrappers: true },
    output: {
      file: 'dist/battleship.mjs',
      codeSplitting: false,
      minify: true,
      charset: 'ascii',
      intro,
    },
  },
  { ...input, input: 'src/arena/module-host.ts', output: { file: 'dist/module-host.mjs' } },
  {
    ...input,
    input: ['src/play/main.ts', 'src/play/worker.ts'],
    output: {
      dir: 'dist/play',
      entryFileNames: '[name].mjs',
      chunkFileNames: 'shared-[hash].mjs',
      cleanDir: true,
      minify: true,
      intro,
    },
  },
]);
