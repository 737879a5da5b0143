import {
  accept,
  checkRules,
  type Fleet,
  makeFleet,
  PRESET_NAMES,
  PRESETS,
  parseFleet,
  type Result,
  type Rules,
  refuse,
  rulesSchema,
} from '@battleship/engine';
import * as v from 'valibot';
import { presetOf } from '../rules-text.ts';
import { tabSignal } from '../storage/key-value.ts';

const formSchema = v.object({
  ...rulesSchema.entries,
  rows: v.string(),
  columns: v.string(),
  fleet: v.string(),
});

/** Rules as they are being typed. */
export type Form = v.InferOutput<typeof formSchema>;

const choiceSchema = v.object({
  isCustom: v.boolean(),
  /** The preset that was chosen last. Custom rules start from it, until something is typed. */
  preset: v.optional(v.picklist(PRESET_NAMES)),
  typed: v.optional(formSchema),
});
export type RulesChoice = v.InferOutput<typeof choiceSchema>;

/** It outlasts a visit to another screen, a look at a preset and a reload. */
export const rulesChoice = tabSignal('rules', choiceSchema);

/** Before anything is chosen, the rules that were played last. */
export function choiceOf(rules: Rules): RulesChoice {
  const preset = presetOf(rules);
  return preset ? { isCustom: false, preset } : { isCustom: true, typed: formOf(rules) };
}

export function chosenForm({ isCustom, preset = 'italian', typed }: RulesChoice): Form {
  return isCustom && typed ? typed : formOf(PRESETS[preset]);
}

function formOf(rules: Rules): Form {
  const { rows, columns, fleet } = rules;
  return { ...rules, rows: `${rows}`, columns: `${columns}`, fleet: makeFleet(fleet) };
}

/** The ships in a typed list, and the items that are typos. */
export function splitFleet(list: string): { fleet: Fleet; typos: string[] } {
  const items = list.split(',').filter((item) => item.trim() !== '');
  const ships = items.map(parseFleet).flatMap((parsed) => (parsed.ok ? parsed.value : []));
  return { fleet: ships, typos: items.filter((item) => !parseFleet(item).ok) };
}

function typedFleet(form: Form): Result<Fleet> {
  // A list that is still being typed ends in a comma.
  const list = form.fleet.trim().replace(/,$/, '');
  return list === '' ? refuse({ code: 'fleet-empty' }) : parseFleet(list);
}

export function rulesOf(form: Form): Result<Rules> {
  const fleet = typedFleet(form);
  if (!fleet.ok) return fleet;
  const rules = {
    ...form,
    rows: Number(form.rows),
    columns: Number(form.columns),
    fleet: fleet.value,
  };
  const refusal = checkRules(rules);
  return refusal ? refuse(refusal) : accept(rules);
}
