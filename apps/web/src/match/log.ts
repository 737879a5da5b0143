export { gameAfter } from '../local/log.ts';
