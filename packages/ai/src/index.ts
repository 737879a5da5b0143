export { computerFleet, computerMoves, computerShots, type Expectation } from './computer.ts';
export { hideUniformly } from './hide.ts';
export { type Inference, type InferOptions, infer } from './inference/infer.ts';
export { type HeatMaps, heatMapsOf } from './memory/heat-maps.ts';
export { type Memory, parseMemory, remember } from './memory/memory.ts';
