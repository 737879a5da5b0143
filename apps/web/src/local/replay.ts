import { type Game, type History, type Result, replayInSteps } from '@battleship/engine';

/** Well under the 50 ms at which a page feels stuck. */
const SLICE_MS = 12;

/** The engine's replay, with pauses for the page. `onStep` gets the game at each step. */
export async function replayInSlices(
  history: History,
  onStep?: (game: Game) => void,
): Promise<Result<Game>> {
  const steps = replayInSteps(history);
  for (let sliceStart = performance.now(); ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    onStep?.(step.value);
    if (performance.now() - sliceStart > SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
  }
}
