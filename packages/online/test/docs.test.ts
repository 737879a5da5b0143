import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { stateChart } from '@battleship/engine/state-chart';
import { expect, test } from 'vitest';
import { lifeMachine } from '../src/life.ts';
import { memberMachine } from '../src/member-chart.ts';

// `pnpm --filter @battleship/online generate` rewrites them.
test.each([
  ['api.md', lifeMachine],
  ['rooms.md', memberMachine],
])('the chart in %s is the machine', async (name, machine) => {
  const path = fileURLToPath(new URL(`../../../docs/${name}`, import.meta.url));
  const chart = `${stateChart(machine)}\n`;
  const page = readFileSync(path, 'utf8');
  expect(page).toContain('```mermaid\n');
  await expect(page.replace(/(?<=```mermaid\n)[^`]*/, chart)).toMatchFileSnapshot(path);
});
