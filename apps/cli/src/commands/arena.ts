import { LEVELS } from '@battleship/engine';
import type { Command } from 'commander';
import { addRuleOptions } from '../options/rules.ts';
import { optionsOf } from '../options/values.ts';

/** The bundle is one file, so it is its own worker thread and child process, with these commands. */
const HIDDEN_COMMANDS = { thread: 'arena-thread', module: 'arena-module' };

export function addArena(program: Command): void {
  const arena = program
    .command('arena')
    .description('measure shooters against the same seeded fleets')
    .argument('[shooters...]', `levels or JavaScript modules (default: ${LEVELS.join(' ')})`)
    .option(
      '--exec <command>',
      'a shooter in any language, which answers in lines of JSON; may be repeated',
      (command, earlier: string[] = []) => [...earlier, command],
    );
  addRuleOptions(arena)
    .option(
      '--habit <name>',
      'hiding: uniform, border, clustered, apart, expert, people, no-touch, people-no-touch or inland',
      'uniform',
    )
    .option('--games <n>', 'games for each shooter', '1000')
    .option('--seed <n>', 'fixes the fleets and the shots, within one release', '1')
    .option('--threads <n>', 'threads or processes for each shooter (default: one for each core)')
    .option('--timeout <seconds>', 'the time that an outside shooter may take over a move', '5')
    .option('--json', 'print JSON')
    .action(async (names: string[]) => {
      const { measureShooters } = await import('../arena/measure.ts');
      await measureShooters(names, optionsOf(arena), HIDDEN_COMMANDS);
    });

  program.command(HIDDEN_COMMANDS.thread, { hidden: true }).action(async () => {
    const { serveThread } = await import('@battleship/arena');
    serveThread();
  });
  program
    .command(`${HIDDEN_COMMANDS.module} <url>`, { hidden: true })
    .action(async (url: string) => {
      const { hostModule } = await import('@battleship/arena');
      await hostModule(url);
    });
}
