import { BUILT_IN } from '@battleship/assignment';
import { italianBrief } from './italian/index.ts';
import { SLAGSKIP } from './slagskip/index.ts';

export { italianBrief };

export const BRIEFS = { italian: italianBrief(BUILT_IN.it), slagskip: SLAGSKIP };
