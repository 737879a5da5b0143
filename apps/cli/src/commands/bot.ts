import type { Command } from 'commander';
import { addEntrantOptions } from '../options/entrants.ts';
import { optionsOf } from '../options/values.ts';

export function addBot(program: Command): void {
  const bot = program
    .command('bot')
    .description('seat a level or a program in an online game or a room')
    .argument('<link>', "a game's or a room's link")
    .argument('[entrant]', 'a level or a JavaScript module (default: expert)');
  addEntrantOptions(bot)
    .option('--name <name>', "what its opponents see (default: the entrant's)")
    .option('--games <n>', 'how many to play (default: 1, and in a room no limit)')
    .option('--seed <n>', 'fixes its own choices, within one release (default: random)')
    .action(async (link: string, entrant: string | undefined) => {
      const { seatBot } = await import('../bot/seat.ts');
      await seatBot(link, entrant, optionsOf(bot));
    });
}
