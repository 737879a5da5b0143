export { computerFleet, computerMoves, computerShots } from './computer.ts';
export type { PriorName } from './expert/habits.ts';
export { hideUniformly } from './hide.ts';
export { type Inference, type InferOptions, infer } from './inference/infer.ts';
