import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { WORDS } from '@battleship/messages';
import { type Command, Option } from 'commander';
import { Failure } from '../failure.ts';
import { choiceOf, integerOf, languageOf, languageOption, type Typed } from '../options/values.ts';

const USUAL_PORT = '2005';
const YES = ['1', 'true', 'yes'];
const NO = ['0', 'false', 'no'];

interface Options {
  readonly port?: string;
  readonly host?: Typed;
  readonly store?: string;
  readonly keepDays?: string;
  readonly url?: string;
  readonly trustProxy?: boolean;
  readonly rateLimit: boolean;
}

export function addServe(program: Command): void {
  const command = program
    .command('serve')
    .description('host games between devices, and print the address');
  for (const [flags, variable, help] of [
    ['--port <n>', 'PORT', `the port, or 0 for any (default: ${USUAL_PORT})`],
    ['--host [address]', 'HOST', 'let other devices in, on this interface or on all'],
    ['--store <place>', 'STORE', 'a SQLite file or a postgres:// URL (default: your data folder)'],
    ['--keep-days <n>', 'KEEP_DAYS', 'how long a game is kept (default: as last given, or 30)'],
    ['--url <address>', 'URL', 'the address that people use, behind a proxy'],
    ['--trust-proxy', 'TRUST_PROXY', "take each client's address from X-Forwarded-For"],
    ['--no-rate-limit', 'NO_RATE_LIMIT', 'lift the limits for each address'],
  ] as const) {
    command.addOption(new Option(flags, help).env(`BATTLESHIP_${variable}`));
  }
  command.addOption(languageOption()).action((options: Options) => start(command, options));
}

async function start(command: Command, options: Options): Promise<void> {
  // Commander takes a variable that is set to anything, even `false`, for the flag.
  const isOn = (name: keyof Options, variable: string): boolean =>
    command.getOptionValueSource(name) === 'cli' ||
    YES.includes(choiceOf(variable, process.env[variable] || '0', [...YES, ...NO]));
  const settings = {
    port: integerOf('--port', options.port || USUAL_PORT, 0, 65535),
    host: options.host || undefined,
    store: options.store || undefined,
    keepDays: options.keepDays ? integerOf('--keep-days', options.keepDays, 1, 36_500) : undefined,
    url: options.url,
    trustProxy: isOn('trustProxy', 'BATTLESHIP_TRUST_PROXY'),
    rateLimit: !isOn('rateLimit', 'BATTLESHIP_NO_RATE_LIMIT'),
    language: languageOf(command) ?? 'en',
    // Relative to the bundle, in the checkout and in the installed package alike.
    site: fileURLToPath(new URL('../../web/dist', import.meta.url)),
  };
  const bundle = new URL('../../server/dist/server.mjs', import.meta.url);
  if (!existsSync(bundle)) throw new Failure((_, language) => WORDS[language].server.notInstalled);
  const { serve }: typeof import('@battleship/server') = await import(bundle.href);
  const fault = await serve(settings);
  if (fault) throw new Failure(() => fault);
}
