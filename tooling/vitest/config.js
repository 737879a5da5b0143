// JavaScript, because Vitest leaves an imported package to Node, and Node 20 reads no TypeScript.
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,test}/**/*.test.{ts,tsx}'],
    setupFiles: [fileURLToPath(new URL('./seed.ts', import.meta.url))],
    // Only there to end a hang: speed belongs in the benchmarks.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Tests share no mutable state, and loading modules once per worker halves the run.
    isolate: false,
  },
});
