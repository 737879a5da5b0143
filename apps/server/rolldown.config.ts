import { defineConfig } from 'rolldown';

export default defineConfig({
  input: { server: 'src/index.ts', page: 'src/page.ts', 'fit-worker': 'src/fit-worker.ts' },
  platform: 'node',
  // libsql is a native addon. pg asks for the others only where it is told to use them.
  external: ['libsql', 'pg-native', 'pg-cloudflare'],
  output: {
    dir: 'dist',
    cleanDir: true,
    entryFileNames: '[name].mjs',
    chunkFileNames: 'shared-[hash].mjs',
  },
});
