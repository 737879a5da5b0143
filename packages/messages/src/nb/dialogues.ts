export { game } from './game.ts';
export { italian } from './italian.ts';
export { refusals } from './refusals.ts';
export { session } from './session.ts';
export { slagskip } from './slagskip.ts';
export { terminal } from './terminal.ts';
