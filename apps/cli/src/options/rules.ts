import {
  CONTACTS,
  checkRules,
  type Dimensions,
  fitFleet,
  MAX_SIDE,
  PRESET_NAMES,
  PRESETS,
  type PresetName,
  packFleet,
  parseFleet,
  type Rules,
} from '@battleship/engine';
import { describeRefusal } from '@battleship/messages';
import { type Command, Option } from 'commander';
import { Failure, orFail } from '../failure.ts';
import { choiceOf, integerOf, lenientOption, type Typed, textOf } from './values.ts';

type Field = keyof Rules;

/** Commander names each option as the engine names the rule. */
export type RuleOptions = { readonly rules?: Typed } & {
  readonly [F in Field]?: Required<Rules>[F] extends boolean ? boolean : Typed;
};

interface RuleOption<Value> {
  declare(): Option[];
  read(given: Typed | boolean): Value;
}

/** Keyed by the engine's schema, so a new rule does not compile until it has its option. */
const OPTIONS: { readonly [F in Field]-?: RuleOption<Rules[F]> } = {
  rows: valued('-r, --rows <n>', `rows, 1 to ${MAX_SIDE}`, (typed) =>
    integerOf('-r', typed, 1, MAX_SIDE),
  ),
  columns: valued('-c, --columns <n>', `columns, 1 to ${MAX_SIDE}`, (typed) =>
    integerOf('-c', typed, 1, MAX_SIDE),
  ),
  fleet: valued('-n, --fleet <list>', 'size:count,… such as 4:1,3:2 or 2x3:1,4:1', (typed) =>
    orFail(parseFleet(textOf('-n', typed)), '-n'),
  ),
  contact: valued('--contact <rule>', `where ships may touch: ${CONTACTS.join(', ')}`, (typed) =>
    choiceOf('--contact', typed, CONTACTS),
  ),
  fireAgain: toggle('fire-again', 'a hit earns another shot', 'the turn passes after every shot'),
  announce: toggle(
    'announce',
    'a sinking is announced and the ship shown',
    'a sinking is just a hit',
  ),
  salvo: toggle('salvo', 'a turn is one shot for each of your ships afloat', 'one shot at a time'),
};

export function addRuleOptions(command: Command): Command {
  command.addOption(lenientOption('--rules <name>', `a preset: ${PRESET_NAMES.join(', ')}`));
  for (const option of Object.values(OPTIONS).flatMap((rule) => rule.declare())) {
    command.addOption(option);
  }
  return command;
}

/** The preset with the options laid over it. `size` stands in for the preset's board. */
export function rulesFrom(options: RuleOptions, fallback: PresetName, size?: Dimensions): Rules {
  const preset = PRESETS[choiceOf('--rules', options.rules ?? fallback, PRESET_NAMES)];
  const { rows, columns } = size ?? preset;
  const overrides = Object.entries(OPTIONS).flatMap(([field, { read }]) => {
    const given = options[field as Field];
    return given === undefined ? [] : [[field, read(given)]];
  });
  const rules: Rules = { ...preset, rows, columns, ...Object.fromEntries(overrides) };
  const refusal = checkRules(rules);
  if (!refusal) return rules;
  const remedy = REMEDIES[refusal.code];
  throw new Failure((words, language) => {
    const cause = describeRefusal(language, refusal);
    return remedy ? words.addOption(cause, remedy) : cause;
  });
}

/** The rule at odds may come from a preset, so the user has no option of theirs to take away. */
const REMEDIES: Readonly<Record<string, string>> = {
  'salvo-needs-announce': '--announce',
  'salvo-with-fire-again': '--no-fire-again',
};

/** Rules whose fleet can be placed. A preset's fleet is cut down; one that was given is refused. */
export function fitted(rules: Rules, options: RuleOptions): Rules {
  const playable = options.fleet === undefined ? fitFleet(rules) : rules;
  orFail(packFleet(playable), options.fleet === undefined ? undefined : '-n');
  return playable;
}

function valued<T>(flags: string, help: string, read: (typed: Typed) => T): RuleOption<T> {
  return { declare: () => [lenientOption(flags, help)], read };
}

function toggle(name: string, on: string, off: string): RuleOption<boolean> {
  return {
    declare: () => [new Option(`--${name}`, on), new Option(`--no-${name}`, off)],
    read: (given) => given === true,
  };
}
