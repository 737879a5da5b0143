import { defineConfig } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';

const ENTRIES = ['ai', 'coach', 'messages', 'online'];

// One engine for all entries, so that a `Board` or a `RefusalError` is the same class in each.
const external = ['@battleship/engine', 'valibot'];
const paths = { '@battleship/engine': '../../engine/dist/index.js' };

export default defineConfig([
  {
    input: ENTRIES.map((entry) => `src/${entry}.ts`),
    external,
    output: { dir: 'dist', cleanDir: true, paths },
  },
  // An installed copy has no workspace, so the declarations that `tsc` wrote are bundled too.
  {
    input: ENTRIES.map((entry) => `./.types/library/src/${entry}.d.ts`),
    external,
    plugins: [dts({ dtsInput: true, tsconfig: 'tsconfig.types.json' })],
    output: { dir: 'dist', paths },
  },
]);
