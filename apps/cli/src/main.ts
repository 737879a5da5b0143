#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { addArena } from './commands/arena.ts';
import { addBoards } from './commands/boards.ts';
import { addCoach } from './commands/coach.ts';
import { addDialogues } from './commands/dialogues.ts';
import { addGrade } from './commands/grade.ts';
import { addPlay } from './commands/play.ts';
import { addServe } from './commands/serve.ts';
import { addWeb } from './commands/web.ts';
import { complain, Failure, WRONG_USE } from './failure.ts';
import { print } from './io/output.ts';
import { abridged } from './io/text.ts';
import { languageOf } from './options/language.ts';

const program = new Command('battleship')
  .version(version)
  .enablePositionalOptions()
  .helpCommand(true)
  .allowExcessArguments()
  .exitOverride()
  .configureOutput({
    writeOut: print,
    // Commander quotes what it refuses in full, between the start and the cause.
    outputError: (text) =>
      complain(
        abridged(
          text
            .replace(/^error: /, '')
            .trim()
            .replaceAll('\n', ' '),
          160,
        ),
      ),
  });

// A command's file only declares it. Its work is imported when it runs, so that a game starts fast.
addDialogues(program);
addPlay(program);
addBoards(program);
addWeb(program);
addServe(program);
addCoach(program);
addGrade(program);
addArena(program);

let running = program;
program.hook('preAction', (_, command) => {
  running = command;
  refuseStrayArgument(command);
});

/** Commander would only count them. */
function refuseStrayArgument(command: Command): void {
  const { args, registeredArguments } = command;
  const stray = args[registeredArguments.length];
  if (stray === undefined || registeredArguments.at(-1)?.variadic) return;
  command.error(`unknown command or argument '${abridged(stray)}'`);
}

program.parseAsync().catch((error: unknown) => {
  if (error instanceof Failure) complain(error.describe(languageOf(running) ?? 'en'));
  else if (!(error instanceof CommanderError)) throw error;
  else if (error.exitCode !== 0) process.exitCode = WRONG_USE;
});
