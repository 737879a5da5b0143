import {
  accept,
  checkRules,
  type Fleet,
  makeFleet,
  PRESET_NAMES,
  PRESETS,
  packFleet,
  parseFleet,
  parseSize,
  presetOf,
  Random,
  type Result,
  type Rules,
  refuse,
  rulesSchema,
  type Ship,
} from '@battleship/engine';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { tabSignal } from '../storage/key-value.ts';
import { words } from '../words.ts';
import { type Task, useTask } from '../worker/client.ts';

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
  const items = itemsOf(list);
  const ships = items.map(parseFleet).flatMap((parsed) => (parsed.ok ? parsed.value : []));
  return { fleet: ships, typos: items.filter((item) => !parseFleet(item).ok) };
}

/** A list's items as `size:count`, also where they are written as the rules' summary writes them. */
function itemsOf(list: string): string[] {
  const items = list.split(/,|(?<=\d)\s+(?=\d)/).map((item) => item.trim());
  return items.filter(Boolean).map((item) => {
    if (parseSize(item).ok) return `${item}:1`;
    const [, count = '', size = ''] = /^(\d+) \D+ (\S+)$/.exec(item) ?? [];
    return item === words().ruleWords.manyOf(Number(count), size) ? `${size}:${count}` : item;
  });
}

export function blankSideOf(form: Form): 'rows' | 'columns' | undefined {
  return (['rows', 'columns'] as const).find((side) => form[side] === '');
}

export function rulesOf(form: Form): Result<Rules> {
  const items = itemsOf(form.fleet);
  const fleet: Result<Fleet> =
    items.length > 0 ? parseFleet(items.join()) : refuse({ code: 'fleet-empty' });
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

/** A few milliseconds' work, and enough for every preset. */
const QUICK_BUDGET = 200_000;

/** With this one, no preset has a ship under the compass rose. */
const PREVIEW_SEED = 55;

/** One way to lay the fleet, or why there is none. Nothing while a crowded fleet is being tried. */
export function useLayout(rules: Result<Rules>): Result<Ship[]> | undefined {
  const [quick, task] = useMemo((): [Result<Ship[]>?, Task<Result<Ship[]>>?] => {
    if (!rules.ok) return [rules];
    const packed = packFleet(rules.value, {
      random: new Random(PREVIEW_SEED),
      budget: QUICK_BUDGET,
    });
    const isSettled = packed.ok || packed.refusal.code !== 'fleet-undecided';
    return isSettled ? [packed] : [undefined, (worker) => worker.pack(rules.value)];
  }, [rules]);
  const thorough = useTask(task);
  return quick ?? thorough;
}
