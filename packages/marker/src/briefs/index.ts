import { ITALIAN } from './italian/index.ts';

export const BRIEFS = { italian: ITALIAN };
