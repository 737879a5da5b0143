import type { Ship } from '@battleship/engine';
import pLimit from 'p-limit';
import type { Hunt, Hunter, Respondent } from './entrant.ts';
import type { Fault } from './protocol.ts';

/** Runs a hunter once for each fleet, one run at a time. Its shots do not depend on the enemy's. */
export function oncePerFleet(hunter: Hunter): Hunter {
  const hunts = new Map<string, Promise<Hunt>>();
  const inTurn = pLimit(1);
  return (ships) => {
    const key = JSON.stringify(ships);
    const hunt = hunts.get(key) ?? inTurn(hunter, ships);
    hunts.set(key, hunt);
    return hunt;
  };
}

/** Answers a match's questions from the hunt for each fleet. It leaves its own hiding to chance. */
export function startHunter(hunter: Hunter): Omit<Respondent, 'name'> {
  let target: readonly Ship[] = [];
  let hunt: Hunt | undefined;
  return {
    aimAt(ships) {
      target = ships;
      hunt = undefined;
    },
    async ask(question) {
      if (question.type) return { ms: 0 };
      hunt ??= await hunter(target);
      const cell = hunt.shots[question.chart.shots.length];
      const fault: Fault = { code: 'broke-off', detail: hunt.problem ?? 'it fired no more' };
      return cell ? { cells: [cell], ms: 0 } : { fault };
    },
    stop: async () => {},
  };
}
