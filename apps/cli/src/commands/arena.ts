import { LEVELS } from '@battleship/engine';
import type { Command } from 'commander';
import { addRuleOptions } from '../options/rules.ts';

/** The bundle is one file, so it is its own worker script, with this command. */
export const THREAD_COMMAND = 'arena-thread';

export function addArena(program: Command): void {
  const arena = program
    .command('arena')
    .description('measure shooters against the same seeded fleets')
    .argument('[shooters...]', `levels or JavaScript modules (default: ${LEVELS.join(' ')})`);
  addRuleOptions(arena)
    .option('--habit <name>', 'hiding: uniform, border, clustered, apart or expert', 'uniform')
    .option('--games <n>', 'games for each shooter', '1000')
    .option('--seed <n>', 'fixes the fleets and the shots, within one release', '1')
    .option('--threads <n>', 'worker threads (default: one for each core)')
    .option('--timeout <seconds>', 'the time that a module may take over a move', '5')
    .option('--json', 'print JSON')
    .action(async (shooters: string[]) => {
      const { holdMatch } = await import('../arena/hold.ts');
      await holdMatch(shooters.length > 0 ? shooters : LEVELS, arena.optsWithGlobals());
    });

  program.command(THREAD_COMMAND, { hidden: true }).action(async () => {
    const { serveThread } = await import('@battleship/arena');
    serveThread();
  });
}
