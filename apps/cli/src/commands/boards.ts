import { boardStringOf, PLAYERS } from '@battleship/engine';
import type { Command } from 'commander';
import { loadGame } from '../io/files.ts';
import { printLines } from '../io/output.ts';
import { languageOption } from '../options/values.ts';

export function addBoards(program: Command): void {
  program
    .command('boards')
    .description("print a save's two boards as board strings, hits in lower case")
    .argument('<save>')
    .addOption(languageOption())
    .action((path: string) => {
      const game = loadGame(path);
      return printLines(PLAYERS.map((player) => boardStringOf(game, player)));
    });
}
