import { defineConfig } from 'rolldown';

export default defineConfig({
  input: ['src/ai.ts', 'src/coach.ts', 'src/messages.ts', 'src/online.ts'],
  // One engine for all entries, so that a `Board` or a `RefusalError` is the same class in each.
  external: ['@battleship/engine'],
  output: {
    dir: 'dist',
    cleanDir: true,
    paths: { '@battleship/engine': '../../engine/dist/index.js' },
  },
});
