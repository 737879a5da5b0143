export { type Entry, runArena } from './arena.ts';
export type { Conditions, FaultInGame, Shooter } from './conditions.ts';
export { HABITS, hide } from './habits.ts';
export { hostModule } from './module.ts';
export { type Estimate, estimateOf } from './statistics.ts';
export type { Summary } from './summary.ts';
export { serveThread } from './thread.ts';
