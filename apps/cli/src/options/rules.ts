import {
  CONTACTS,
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
import type { Command } from 'commander';
import { orFail } from '../failure.ts';
import { choiceOf, integerOf, lenientOption, type Typed, textOf } from './values.ts';

export interface RuleOptions {
  readonly rules?: Typed;
  readonly rows?: Typed;
  readonly columns?: Typed;
  readonly fleet?: Typed;
  readonly contact?: Typed;
  readonly fireAgain?: boolean;
  readonly announce?: boolean;
}

export function addRuleOptions(command: Command): Command {
  return command
    .addOption(lenientOption('--rules <name>', `a preset: ${PRESET_NAMES.join(', ')}`))
    .addOption(lenientOption('-r, --rows <n>', `rows, 1 to ${MAX_SIDE}`))
    .addOption(lenientOption('-c, --columns <n>', `columns, 1 to ${MAX_SIDE}`))
    .addOption(lenientOption('-n, --fleet <list>', 'size:count,… such as 4:1,3:2 or 2x3:1,4:1'))
    .addOption(lenientOption('--contact <rule>', `where ships may touch: ${CONTACTS.join(', ')}`))
    .option('--fire-again', 'a hit earns another shot')
    .option('--no-fire-again', 'the turn passes after every shot')
    .option('--announce', 'a sinking is announced and the ship shown')
    .option('--no-announce', 'a sinking is just a hit');
}

/** The preset with the options laid over it. `size` stands in for the preset's board. */
export function rulesFrom(options: RuleOptions, fallback: PresetName, size?: Dimensions): Rules {
  const preset = PRESETS[choiceOf('--rules', options.rules ?? fallback, PRESET_NAMES)];
  const { rows, columns } = size ?? preset;
  return {
    rows: integerOf('-r', options.rows ?? `${rows}`, 1, MAX_SIDE),
    columns: integerOf('-c', options.columns ?? `${columns}`, 1, MAX_SIDE),
    fleet:
      options.fleet === undefined
        ? preset.fleet
        : orFail(parseFleet(textOf('-n', options.fleet)), '-n'),
    contact: choiceOf('--contact', options.contact ?? preset.contact, CONTACTS),
    announce: options.announce ?? preset.announce,
    fireAgain: options.fireAgain ?? preset.fireAgain,
  };
}

/** Rules whose fleet can be placed. A preset's fleet is cut down; one that was given is refused. */
export function fitted(rules: Rules, options: RuleOptions): Rules {
  const playable = options.fleet === undefined ? fitFleet(rules) : rules;
  orFail(packFleet(playable), options.fleet === undefined ? undefined : '-n');
  return playable;
}
