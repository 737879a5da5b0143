import { isBuiltin } from 'node:module';
import { build, type Plugin } from 'rolldown';

const LAZY = '\0builtin:';

/** A bundle's imports all load at start-up. This way `node:http` waits until `web` needs it. */
const lazyBuiltins: Plugin = {
  name: 'lazy-builtins',
  resolveId: (id) => (isBuiltin(id) ? LAZY + id : null),
  load: (id) =>
    id.startsWith(LAZY)
      ? `module.exports = process.getBuiltinModule('${id.slice(LAZY.length)}');`
      : null,
};

/** Commander asks for it up front, for external subcommands, which we do not have. */
const noSubprocesses: Plugin = {
  name: 'no-subprocesses',
  transform: {
    filter: { id: /commander/ },
    handler: (code) => code.replace("require('node:child_process')", 'undefined'),
  },
};

/** A script cannot import, so an import of a computed name goes through the module around it. */
const lentImport: Plugin = {
  name: 'lent-import',
  transform: {
    filter: { id: /\.ts$/ },
    handler: (code) => code.replace(/\bawait import\((?=\w)/g, 'await importModule('),
  },
};

/** The whole program as one function, of the bundle's URL and a function that imports. */
export async function bundle(): Promise<string> {
  const { output } = await build({
    input: 'src/main.ts',
    platform: 'node',
    plugins: [lazyBuiltins, noSubprocesses, lentImport],
    transform: { define: { 'import.meta.url': 'bundleUrl' } },
    output: { format: 'iife', codeSplitting: false, minify: true },
    write: false,
  });
  // V8 keeps a source that is all ASCII at one byte a character.
  const ascii = output[0].code.replace(
    /[\u0080-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `(function (bundleUrl, importModule) { 'use strict'; ${ascii}\n})`;
}
