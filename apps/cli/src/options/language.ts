import { LANGUAGES, type Language } from '@battleship/messages';
import { type Command, Option } from 'commander';
import { optionsOf } from './values.ts';

export function languageOption(): Option {
  return new Option('--lang <code>', 'translate the words').choices(LANGUAGES);
}

export function languageOf(command: Command): Language | undefined {
  return optionsOf<{ lang?: Language }>(command).lang;
}
