import * as v from 'valibot';
import type { Game } from '../game.ts';
import { pathOf } from '../refusal.ts';
import { accept, type Result, refuse } from '../result.ts';
import { decodeText } from '../text.ts';
import { load } from './load.ts';
import { MAX_SAVE_BYTES, SAVE_FORMAT, SAVE_VERSION, type Save, saveSchema } from './schema.ts';

const envelope = v.looseObject({ format: v.literal(SAVE_FORMAT) });

/** The game in a save, given as text or as a file's bytes. */
export function parseSave(source: string | Uint8Array): Result<Game> {
  if (source.length > MAX_SAVE_BYTES)
    return refuse({ code: 'save-too-large', limit: MAX_SAVE_BYTES });
  const json = readJson((typeof source === 'string' ? source : decodeText(source)).trim());
  const save = json.ok ? readSave(json.value) : json;
  return save.ok ? load(save.value) : save;
}

function readJson(text: string): Result<unknown> {
  if (text === '') return refuse({ code: 'save-empty' });
  // Mail and chat add code fences and no-break spaces. No value in a save holds either.
  const json = text.replace(/^```\w*\s*|```$/g, '').replaceAll('\u00a0', ' ');
  try {
    return accept(JSON.parse(json));
  } catch {
    return refuse({ code: json.startsWith('{') ? 'save-broken' : 'save-not-json' });
  }
}

function readSave(json: unknown): Result<Save> {
  if (!v.is(envelope, json)) return refuse({ code: 'save-foreign' });
  if (typeof json.version === 'number' && json.version > SAVE_VERSION) {
    return refuse({ code: 'save-later-version', version: json.version });
  }
  const parsed = v.safeParse(saveSchema, json, { abortEarly: true });
  if (parsed.success) return accept(parsed.output);
  return refuse({ code: 'save-field', path: pathOf(parsed.issues[0]) });
}
