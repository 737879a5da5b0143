import { LEVELS } from '@battleship/engine';
import type { Command } from 'commander';
import { addEntrantOptions } from '../options/entrants.ts';
import { addRuleOptions } from '../options/rules.ts';
import { optionsOf } from '../options/values.ts';

export function addArena(program: Command): void {
  const arena = program
    .command('arena')
    .description('measure shooters against the same seeded fleets')
    .argument('[shooters...]', `levels or JavaScript modules (default: ${LEVELS.join(' ')})`);
  addRuleOptions(addEntrantOptions(arena))
    .option(
      '--habit <name>',
      'hiding: uniform, border, clustered, apart, expert, people, no-touch, people-no-touch or inland',
      'uniform',
    )
    .option('--games <n>', 'games for each shooter', '1000')
    .option('--seed <n>', 'fixes the fleets and the shots, within one release', '1')
    .option('--threads <n>', 'threads or processes for each shooter (default: one for each core)')
    .option('--json', 'print JSON')
    .action(async (names: string[]) => {
      const { measureShooters } = await import('../arena/measure.ts');
      await measureShooters(names, optionsOf(arena));
    });
}
