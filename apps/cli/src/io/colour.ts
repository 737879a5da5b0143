import type { Mark } from '@battleship/engine';

export type Paint = (text: string, look: Mark | 'ship') => string;

const CODES = { unknown: 34, miss: 36, hit: 33, sunk: 31, ship: 32 } as const;

export const plain: Paint = (text) => text;

export const coloured: Paint = (text, look) => `\x1b[${CODES[look]}m${text}\x1b[39m`;
