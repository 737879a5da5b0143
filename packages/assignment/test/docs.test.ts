import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { toJsonSchema } from '@valibot/to-json-schema';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { BUILT_IN } from '../src/assignment.ts';
import { assignmentSchema, parseAssignment } from '../src/file.ts';

const docs = fileURLToPath(new URL('../../../docs', import.meta.url));

const schema = {
  title: 'Battleship assignment',
  description:
    'The shape of an assignment. The game also refuses ambiguous words: see assignments.md.',
  ...toJsonSchema(assignmentSchema, {
    typeMode: 'output',
    ignoreActions: ['check', 'raw_check', 'normalize', 'excludes'],
  }),
};

// `pnpm --filter @battleship/assignment generate` rewrites the file.
test('the published schema is the one that the reader applies', async () => {
  const text = `${JSON.stringify(schema, null, 2)}\n`;
  await expect(text).toMatchFileSnapshot(`${docs}/assignment.schema.json`);
});

test('the schema takes the built-in assignments, and refuses a mistake', () => {
  const isValid = new Ajv().compile(schema);
  for (const file of Object.values(BUILT_IN)) expect(isValid(file)).toBe(true);
  for (const file of [
    { words: { mis: 'X' } },
    { symbols: { sea: '~~' } },
    { rubric: { waive: ['spy'] } },
  ]) {
    expect(isValid(file)).toBe(false);
  }
});

test("the manual's example is a valid file, and its table has the English words", () => {
  const page = readFileSync(`${docs}/assignments.md`, 'utf8');
  expect(parseAssignment(/```json(.*?)```/s.exec(page)[1]).words.miss).toBe('SPLASH');
  const rows = [...page.matchAll(/^\| `(\w+)` .*`"(.*)"` *\|$/gm)].map((row) => row.slice(1));
  expect(Object.fromEntries(rows)).toEqual(BUILT_IN.en.words);
});
