import { excerptOf } from '@battleship/engine';
import { LANGUAGES, type Language } from '@battleship/messages';
import { type Command, Option, type OptionValues } from 'commander';
import { Failure } from '../failure.ts';

/** An option's value as typed; `true` if the option was given without one. */
export type Typed = string | true;

/** An option that commander never objects to, because beside `-l` even a bad one is ignored. */
export function lenientOption(flags: string, description: string): Option {
  return Object.assign(new Option(flags, description), { required: false, optional: true });
}

/** A command's options and those typed before its name. Of an option given twice, the last counts. */
export function optionsOf<T extends OptionValues>(command: Command): T {
  const own = Object.entries(command.opts()).filter(
    ([name]) => command.getOptionValueSource(name) === 'cli',
  );
  return { ...command.optsWithGlobals<T>(), ...Object.fromEntries(own) };
}

export function textOf(flag: string, typed: Typed): string {
  if (typed === true) throw new Failure((words) => words.needsValue, flag);
  return typed;
}

export function integerOf(flag: string, typed: Typed, least: number, most: number): number {
  const text = textOf(flag, typed);
  const value = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new Failure((words) => words.notInRange(excerptOf(text), least, most), flag);
}

export function choiceOf<T extends string>(flag: string, typed: Typed, choices: readonly T[]): T {
  const text = textOf(flag, typed);
  const choice = choices.find((candidate) => candidate === text.trim().toLowerCase());
  if (choice) return choice;
  throw new Failure((words) => words.notAChoice(excerptOf(text), choices.join(', ')), flag);
}

export function languageOption(): Option {
  return new Option('--lang <code>', 'translate the words').choices(LANGUAGES);
}

export function languageOf(command: Command): Language | undefined {
  return optionsOf<{ lang?: Language }>(command).lang;
}
