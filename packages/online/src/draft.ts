import {
  accept,
  type Move,
  newGame,
  play,
  type Rules,
  reveal,
  type Ship,
  unwrap,
} from '@battleship/engine';
import type { OnlineResult } from './refusal.ts';

/** The ships after a move of a placement under way, which a machine on this device referees. */
export function draftAfter(
  rules: Rules,
  ships: readonly Ship[],
  move: Move,
): OnlineResult<readonly Ship[]> {
  const { player } = move;
  const start = unwrap(newGame({ rules, seed: 0, placement: 'together' }));
  const placed = play(start, { type: 'arrange', player, ships }, move);
  if (!placed.ok) return placed;
  const after = reveal(placed.value, player).ships;
  if (move.type !== 'bring') return accept(after);

  // The server takes exactly the rules' fleet, undamaged, so a pasted board is held to that now.
  if (move.board.damage?.length) return { ok: false, refusal: { code: 'fleet-damaged' } };
  const exact = play(start, { type: 'fleet', player, ships: after });
  return exact.ok ? accept(after) : exact;
}
