import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { addArena } from './commands/arena.ts';
import { addBoards } from './commands/boards.ts';
import { addBot } from './commands/bot.ts';
import { addCoach } from './commands/coach.ts';
import { addContest } from './commands/contest.ts';
import { addDialogues } from './commands/dialogues.ts';
import { addGrade } from './commands/grade.ts';
import { addPlay } from './commands/play.ts';
import { addServe } from './commands/serve.ts';
import { addWeb } from './commands/web.ts';
import { complain, Failure, WRONG_USE } from './failure.ts';
import { print } from './io/output.ts';
import { abridged } from './io/text.ts';
import { languageOf } from './options/language.ts';

/** Runs the command that these arguments name. Wrong use ends in one message and status 2. */
export async function runCommand(args: readonly string[]): Promise<void> {
  const program = declareCommands();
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

function declareCommands(): Command {
  const program = new Command('battleship')
    .version(version)
    .enablePositionalOptions()
    .helpCommand(true)
    .allowExcessArguments()
    .exitOverride()
    .configureOutput({ writeOut: print, outputError: complainInOneLine });
  // A command's file only declares it. Its work is imported when it runs, so that a game starts fast.
  addDialogues(program);
  addPlay(program);
  addBoards(program);
  addWeb(program);
  addServe(program);
  addCoach(program);
  addGrade(program);
  addArena(program);
  addContest(program);
  addBot(program);
  return program;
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
