import { LANGUAGES, type Language } from '@battleship/messages';
import { type Command, Option } from 'commander';

export function languageOption(): Option {
  return new Option('--lang <code>', 'translate the words').choices(LANGUAGES);
}

export function languageOf(command: Command): Language | undefined {
  return command.optsWithGlobals<{ lang?: Language }>().lang;
}
