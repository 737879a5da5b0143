import { askCommand, listenForGreeting } from './command.ts';
import type { Entrant, Hosting, Respondent } from './entrant.ts';
import { startLevel } from './level.ts';
import { askModule, HOST_CHANNEL, hostOf } from './module.ts';
import { Pipe } from './pipe.ts';

/** Starts a level on a thread of its own, and anything else in a process of its own. */
export function startEntrant(entrant: Entrant, hosting: Hosting): Respondent {
  const { script, timeout, onOutput } = hosting;
  if ('fault' in entrant)
    return { ask: async () => ({ fault: entrant.fault }), stop: async () => {} };
  if ('level' in entrant) return startLevel(entrant.level, script);

  const isModule = 'module' in entrant;
  const pipe = isModule
    ? new Pipe(hostOf(entrant.module, script), HOST_CHANNEL, onOutput)
    : new Pipe(entrant.command, 1, onOutput);
  const ask = isModule ? askModule(pipe, timeout) : askCommand(pipe, !!entrant.greets, timeout);
  const stop = async (isAtFault?: boolean): Promise<void> => {
    if (isAtFault) await pipe.end();
    else if (await pipe.end(timeout)) hosting.onKilled(entrant.name);
  };
  return { ask, stop };
}

/** The entrant as it plays whole games, for which it must be known whether a command greets. */
export async function forWholeGames(entrant: Entrant, hosting: Hosting): Promise<Entrant> {
  if (!('command' in entrant)) return entrant;
  return { ...entrant, greets: await listenForGreeting(entrant, hosting) };
}
