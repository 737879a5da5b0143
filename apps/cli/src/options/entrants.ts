import type { Command } from 'commander';

export interface EntrantOptions {
  readonly exec?: readonly string[];
  readonly timeout: string;
}

export function addEntrantOptions(command: Command): Command {
  return command
    .option(
      '--exec <command>',
      'a program in any language, which answers in lines of JSON',
      (line, earlier: string[] = []) => [...earlier, line],
    )
    .option(
      '--timeout <seconds>',
      'what a module or command may take over a move, and to end',
      '5',
    );
}
