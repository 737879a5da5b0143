export { type KeptGame, keptGameOf } from './kept-game.ts';
export { type LocalOptions, LocalSession } from './local-session.ts';
export { computerFor, forget, hasMemory, heatMapsFor } from './memory.ts';
export { startAtOnce, startPlacing } from './start.ts';
