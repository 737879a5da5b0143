export { type ArenaOptions, runArena } from './arena.ts';
export { HABITS, type Habit, hide } from './habits.ts';
export type { Entrant, Fault, Match } from './match.ts';
export type { Standing } from './standings.ts';
export { type Estimate, estimateOf } from './statistics.ts';
export { serveThread } from './thread-side.ts';
