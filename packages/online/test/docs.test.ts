import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { stateChart } from '@battleship/engine/state-chart';
import { expect, test } from 'vitest';
import { lifeMachine } from '../src/life.ts';

const PAGE = fileURLToPath(new URL('../../../docs/api.md', import.meta.url));

// `pnpm --filter @battleship/online generate` rewrites it.
test("the chart of a game's life is the machine", async () => {
  const chart = `${stateChart(lifeMachine)}\n`;
  const page = readFileSync(PAGE, 'utf8');
  expect(page).toContain('```mermaid\n');
  await expect(page.replace(/(?<=```mermaid\n)[^`]*/, chart)).toMatchFileSnapshot(PAGE);
});
