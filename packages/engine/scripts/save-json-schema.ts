import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import { SAVE_VERSION, saveSchema } from '../src/save/schema.ts';

export function saveJsonSchema(): JsonSchema {
  return {
    title: `Battleship save, versions 1 to ${SAVE_VERSION}`,
    description: 'The shape of a save. A reader must also replay it: see save-format.md.',
    ...toJsonSchema(saveSchema),
  };
}
