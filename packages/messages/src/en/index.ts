export * from './browser.ts';
export * from './dialogues.ts';
export { play } from './play.ts';
export { server } from './server.ts';
