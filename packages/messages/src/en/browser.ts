export { coach } from './coach.ts';
export { game } from './game.ts';
export { online } from './online.ts';
export { refusals } from './refusals.ts';
export { rules } from './rules.ts';
export { screens } from './screens.ts';
export { session } from './session.ts';
export { web } from './web.ts';
