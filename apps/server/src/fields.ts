// The fields that several requests share.
import { PRESET_NAMES, savedRulesSchema } from '@battleship/engine';
import { parseName, parseTitle, TURN_SECONDS } from '@battleship/online/limits';
import * as v from 'valibot';

export const rulesField = v.lazy((rules) =>
  typeof rules === 'string' ? v.picklist(PRESET_NAMES) : savedRulesSchema,
);

export const nameField = v.pipe(v.string(), v.transform(parseName), v.string());
export const titleField = v.pipe(v.string(), v.transform(parseTitle), v.string());

export const turnSecondsField = v.optional(
  v.pipe(
    v.nullable(
      v.pipe(v.number(), v.integer(), v.minValue(TURN_SECONDS.min), v.maxValue(TURN_SECONDS.max)),
    ),
    v.transform((seconds) => seconds ?? undefined),
  ),
);
