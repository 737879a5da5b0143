import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { complain, Failure, WRONG_USE } from './failure.ts';
import { print } from './io/output.ts';
import { abridged } from './io/text.ts';
import { languageOf } from './options/values.ts';

export type AddCommand = (program: Command) => void;

/** Runs the command that these arguments name. Wrong use ends in one message and status 2. */
export async function runCommand(
  args: readonly string[],
  commands: readonly AddCommand[],
): Promise<void> {
  const program = newProgram();
  for (const add of commands) add(program);
  let running = program;
  program.hook('preAction', (_, command) => {
    running = command;
    refuseStrayArgument(command);
  });
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof Failure) complain(error.describe(languageOf(running) ?? 'en'));
    else if (!(error instanceof CommanderError)) throw error;
    else if (error.exitCode !== 0) process.exitCode = WRONG_USE;
  }
}

function newProgram(): Command {
  return new Command('battleship')
    .version(version)
    .enablePositionalOptions()
    .helpCommand(true)
    .allowExcessArguments()
    .exitOverride()
    .configureOutput({ writeOut: print, outputError: complainInOneLine });
}

/** Commander quotes what it refuses in full, between the start and the cause. */
function complainInOneLine(text: string): void {
  const line = text.replace(/^error: /, '').trim();
  complain(abridged(line.replaceAll('\n', ' '), 160));
}

/** Commander would only count them. */
function refuseStrayArgument(command: Command): void {
  const { args, registeredArguments } = command;
  const stray = args[registeredArguments.length];
  if (stray === undefined || registeredArguments.at(-1)?.variadic) return;
  command.error(`unknown command or argument '${abridged(stray)}'`);
}
