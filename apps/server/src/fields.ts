// The fields that several requests share.
import { PRESET_NAMES, savedRulesSchema } from '@battleship/engine';
import { parseName, parseTitle, TURN_SECONDS } from '@battleship/online/limits';
import { TOKEN } from '@battleship/online/protocol';
import * as v from 'valibot';
import { hashOf } from './request.ts';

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

/** A token or a handover's code, of which the server keeps only the hash. */
export const secretField = v.pipe(v.string(), v.regex(TOKEN), v.transform(hashOf));

export const handoverSchema = v.object({ code: secretField });
