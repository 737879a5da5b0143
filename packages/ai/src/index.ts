export { hideUniformly } from './hide.ts';
export { computerFleet, computerShot, STRATEGIES, type Strategy } from './levels.ts';
