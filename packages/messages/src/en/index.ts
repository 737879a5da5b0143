export * from './browser.ts';
export { italian } from './italian.ts';
export { play } from './play.ts';
export { server } from './server.ts';
export { slagskip } from './slagskip.ts';
export { terminal } from './terminal.ts';
