export { isAlongBorder } from './expert/habit.ts';
export { hideUniformly, sampleLayout } from './hide.ts';
export {
  HINT_BUDGET,
  type Inference,
  type InferOptions,
  infer,
  REVIEW_BUDGET,
} from './inference/infer.ts';
export { computerFleet, computerMoves, computerShot, STRATEGIES, type Strategy } from './levels.ts';
