import { ITALIAN } from './italian/index.ts';
import { SLAGSKIP } from './slagskip/index.ts';

export const BRIEFS = { italian: ITALIAN, slagskip: SLAGSKIP };
