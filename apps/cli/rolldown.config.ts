import { chmodSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { defineConfig, type OutputOptions, type Plugin, type RolldownOptions } from 'rolldown';

const executable: Plugin = {
  name: 'executable',
  writeBundle: ({ file }) => chmodSync(file as string, 0o755),
};

/** Commander loads this module for a feature that we do not use, and that slows every start. */
const withoutChildProcess: Plugin = {
  name: 'without-child-process',
  transform: {
    filter: { id: /node_modules.commander./ },
    handler: (code) => code.replace("require('node:child_process')", 'undefined'),
  },
};

/** Students get `check.mjs`, so the build fails if our game or a class's code would be in it. */
const withoutSolution: Plugin = {
  name: 'without-solution',
  renderChunk(_, { modules }) {
    const forbidden =
      /(packages.(engine|ai|session)|marker.src.(class|similarity|briefs.slagskip)|dialogue)[\\/]/;
    const [leak] = Object.entries(modules).find(([id, it]) => forbidden.test(id) && it.code) ?? [];
    if (leak) this.error(`check.mjs must not hold ${leak}`);
  },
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

const output: OutputOptions = { minify: true, charset: 'ascii', intro };

export default defineConfig([
  // Each command's work is a chunk of its own, which is loaded when that command runs.
  {
    ...input,
    input: ['battleship-commands', 'level-host', 'worker'].map((name) => `src/entries/${name}.ts`),
    output: {
      ...output,
      dir: 'dist',
      cleanDir: true,
      entryFileNames: '[name].mjs',
      chunkFileNames: 'chunk-[hash].mjs',
    },
  },
  {
    ...input,
    input: 'src/main.ts',
    plugins: [executable, withoutChildProcess],
    optimization: { pifeForModuleWrappers: true },
    output: { ...output, file: 'dist/battleship.mjs', codeSplitting: false },
  },
  // `handout` puts the assignment after the first line. An old Node must get as far as being told so.
  {
    ...input,
    input: 'src/entries/check.ts',
    plugins: [withoutSolution],
    output: {
      ...output,
      file: 'dist/check.mjs',
      codeSplitting: false,
      postBanner: '// Battleship check: marks your program. Run: node check.mjs FOLDER',
      intro: `const require = (await import('node:module')).createRequire(import.meta.url);`,
    },
  },
  // Whole and not minified, since a module's stack trace is told from ours by the file.
  { ...input, input: 'src/entries/module-host.ts', output: { file: 'dist/module-host.mjs' } },
]);
