#!/usr/bin/env node
// The one file that plays both dialogues. It holds nothing else, so that a game starts fast.
import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { runCommand } from './command-line.ts';
import { addDialogues } from './commands/dialogues.ts';
import { Failure } from './failure.ts';

const OTHER_COMMANDS = 'play boards web serve hint review grade handout arena contest bot'.split(
  ' ',
);
const HELP = ['help', '--help', '-h'];

const args = process.argv.slice(2);
const beside = new URL('./battleship-commands.mjs', import.meta.url);
// That file plays the dialogues too, so a save that happens to be called `play` does no harm.
const mayNeedIt = [...OTHER_COMMANDS, ...HELP].some((word) => args.includes(word));
if (mayNeedIt && existsSync(beside)) import(beside.href);
else runCommand(args, mayNeedIt ? [addDialogues, addMissingCommands] : [addDialogues]);

/** In a lone copy of this file, the other commands can only say where they are. */
function addMissingCommands(program: Command): void {
  for (const name of OTHER_COMMANDS) {
    program
      .command(`${name} [words...]`, { hidden: true })
      .helpOption(false)
      .allowUnknownOption()
      .action(() => {
        throw new Failure((words) => words.loneCopy, name);
      });
  }
}
