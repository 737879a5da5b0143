import { Board, chartOf, checkWholeLayout, type Rules } from '@battleship/engine';
import { askCommand, runWithoutInput } from './command.ts';
import type { Entrant, Hosting, Respondent } from './entrant.ts';
import { oncePerFleet, startHunter } from './hunter.ts';
import { startLevel } from './level.ts';
import { askModule, HOST_CHANNEL, hostOf } from './module.ts';
import { Pipe } from './pipe.ts';
import { type Fault, fleetFault } from './protocol.ts';

/** Starts a level on a thread of its own, and anything else in a process of its own. */
export function startEntrant(entrant: Entrant, hosting: Hosting): Respondent {
  const { name } = entrant;
  const { scripts, timeout, onOutput } = hosting;
  if ('fault' in entrant)
    return { name, ask: async () => ({ fault: entrant.fault }), stop: async () => {} };
  if ('level' in entrant) return { name, ...startLevel(entrant.level, scripts.level) };
  if ('hunter' in entrant) return { name, ...startHunter(entrant.hunter) };

  const isModule = 'module' in entrant;
  const pipe = isModule
    ? new Pipe({ command: hostOf(entrant.module, scripts.module) }, HOST_CHANNEL, onOutput)
    : new Pipe(entrant, 1, onOutput);
  const ask = isModule ? askModule(pipe, timeout) : askCommand(pipe, entrant, timeout);
  const stop = async (isAtFault?: boolean): Promise<void> => {
    if (isAtFault) await pipe.end();
    else if (await pipe.end(timeout)) hosting.onKilled(name);
  };
  return { name, ask, stop };
}

/** The entrant as it plays whole games: a hunter keeps its hunts, and a command may greet. */
export async function forWholeGames(entrant: Entrant, hosting: Hosting): Promise<Entrant> {
  if ('hunter' in entrant) return { ...entrant, hunter: oncePerFleet(entrant.hunter) };
  if (!('command' in entrant)) return entrant;
  return { ...entrant, ...(await runWithoutInput(entrant, hosting)) };
}

/** Asks for a fleet and a first shot, and gives the fault of an entrant that cannot get so far. */
export async function tryOut(
  entrant: Entrant,
  rules: Rules,
  hosting: Hosting,
): Promise<Fault | undefined> {
  const { ask, stop } = startEntrant(entrant, hosting);
  const chart = chartOf(rules, new Board({ ...rules, ships: [] }), rules.fleet);
  const count = rules.salvo ? rules.fleet.length : undefined;
  const hiding = await ask({ type: 'hide', seed: 0, rules });
  const refusal = !hiding.fault && hiding.ships && checkWholeLayout(rules, hiding.ships);
  const fault = refusal
    ? fleetFault(refusal.code)
    : (hiding.fault ?? (await ask({ seed: 0, chart, count, incoming: [] })).fault);
  await stop(fault !== undefined);
  return fault;
}
