import { LEVELS } from '@battleship/engine';
import { type Command, Option } from 'commander';
import type { PlayOptions } from '../options/game.ts';
import { addRuleOptions } from '../options/rules.ts';
import { languageOption, lenientOption, optionsOf } from '../options/values.ts';

export function addPlay(program: Command): void {
  const command = program
    .command('play')
    .description('play on the full screen, with keys or the mouse')
    .argument('[save|url]', 'a save to open, or the link of an online game or a room');
  addRuleOptions(command)
    .addOption(
      lenientOption('--level <name>', `the computer: ${LEVELS.join(', ')} (default: hard)`),
    )
    .addOption(lenientOption('--computer-fleet <ships>', "the computer's ships").hideHelp())
    .addOption(lenientOption('--computer-shots <cells>', 'its first shots').hideHelp())
    .addOption(lenientOption('--seed <n>', 'repeat a game, within one release'))
    .addOption(new Option('-l, --load <file>', 'a save to open').hideHelp())
    .option('--players <n>', '2 for two people at this keyboard (default: 1)')
    .option('--online <server>', 'start a game on a server, and show its link')
    .option('--clock <time>', 'with --online, a limit for each turn, such as 30s, 5m, 12h or 3d')
    .option('--room [title]', 'with --online, open a room for a class or a club')
    .option('--name <name>', 'your name online, which is remembered')
    .option('--watch', 'with a link, watch and take no seat')
    .option('--resume [n]', 'carry on with the last unfinished game, or number n of --list')
    .option('--list', 'list the games under way')
    .option('--forget', 'make expert forget your games')
    .addOption(languageOption())
    .action(async (target: string | undefined) => {
      const { playFullScreen } = await import('../play/main.ts');
      await playFullScreen(target, optionsOf<PlayOptions>(command));
    });
}
