import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { saveJsonSchema } from '../scripts/save-json-schema.ts';
import { stateChart } from '../scripts/state-chart.ts';
import { battleshipMachine, parseSave } from '../src/index.ts';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const read = (page) => readFileSync(`${root}/docs/${page}`, 'utf8');
const blockOf = (page, language) => read(page).split(`\`\`\`${language}\n`)[1].split('```')[0];

// `pnpm --filter @battleship/engine generate` rewrites the two generated files.
test('the published schema is the one that the engine applies', async () => {
  const schema = `${JSON.stringify(saveJsonSchema(), null, 2)}\n`;
  await expect(schema).toMatchFileSnapshot(`${root}/docs/save.schema.json`);
});

test('the state chart is the machine', async () => {
  const page = read('architecture.md').replace(
    /(?<=```mermaid\n)[^`]*/,
    `${stateChart(battleshipMachine)}\n`,
  );
  await expect(page).toMatchFileSnapshot(`${root}/docs/architecture.md`);
});

test("the save format's example loads", () => {
  expect(parseSave(blockOf('save-format.md', 'json'))).toMatchObject({ ok: true });
});
