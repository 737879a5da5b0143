import type { Move } from '@battleship/engine';
import type { Words } from '../words.ts';

/** Any refusal that can be put into words. */
export type Reason = Parameters<Words['reason']>[0];

/**
 * How a screen makes a move, wherever the machine runs. It answers with why the move is refused,
 * or with nothing once the screen has been given a view that shows the move.
 */
export type Send = (move: Move) => Promise<Reason | undefined>;
