export { copies } from './copies.ts';
export { gradebooks } from './gradebooks.ts';
export { check, handout } from './handout.ts';
export * as italian from './italian.ts';
export { labels } from './labels.ts';
export { notices } from './notices.ts';
export { obstacles } from './obstacles.ts';
export * as slagskip from './slagskip.ts';
