import { packFleet, Random, type Result, type Rules, type Ship } from '@battleship/engine';
import { useMemo } from 'preact/hooks';
import { type Task, useTask } from '../worker/use-task.ts';

/** A few milliseconds' work, and enough for every preset. */
const QUICK_BUDGET = 200_000;

/** With this one, no preset has a ship under the compass rose. */
const PREVIEW_SEED = 55;

/** One way to lay the fleet, or why there is none. Nothing while a crowded fleet is being tried. */
export function useLayout(rules: Result<Rules>): Result<Ship[]> | undefined {
  const [quick, task] = useMemo((): [Result<Ship[]>?, Task<Result<Ship[]>>?] => {
    if (!rules.ok) return [rules];
    const packed = packFleet(rules.value, {
      random: new Random(PREVIEW_SEED),
      budget: QUICK_BUDGET,
    });
    const isSettled = packed.ok || packed.refusal.code !== 'fleet-undecided';
    return isSettled ? [packed] : [undefined, (worker) => worker.pack(rules.value)];
  }, [rules]);
  const thorough = useTask(task);
  return quick ?? thorough;
}
