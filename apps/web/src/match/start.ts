export { newSeed, rematch } from '../local/start.ts';
