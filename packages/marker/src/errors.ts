import { Breakdown, NotRunnable } from '@battleship/programs';
import { describeObstacle, type Language } from './words/words.ts';

/** The marker was used wrongly, so no program is to blame. */
export class UsageError extends Error {}

/** The machine failed, so the run stops and keeps nothing that was under way. */
export class MachineFailure extends UsageError {}

/** For a `catch` where no student can be at fault: puts an obstacle or a breakdown into words. */
export function asUsageError(language: Language): (error: unknown) => never {
  return (error) => {
    if (error instanceof Breakdown)
      throw new MachineFailure(describeObstacle(error.fault, language));
    if (error instanceof NotRunnable)
      throw new UsageError(describeObstacle(error.obstacle, language));
    throw error;
  };
}

/** For a `catch` round the opening of a path that the user gave. */
export function cannotRead(path: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof NotRunnable)) return asUsageError('en')(error);
    const { obstacle } = error;
    const cause =
      obstacle.code === 'unreadable' ? obstacle.detail : describeObstacle(obstacle, 'en');
    throw new UsageError(`Cannot read "${path}": ${cause}`);
  };
}
