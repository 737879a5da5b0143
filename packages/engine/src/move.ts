import * as v from 'valibot';
import type { Coordinate } from './grid.ts';
import type { Layout } from './placement.ts';
import { PLAYERS, type Player } from './player.ts';
import type { Ship } from './ship.ts';

export const RESIGN_REASONS = ['timeout', 'withdrawn', 'removed'] as const;
/**
 * Other ways in which an online game ends early: the player's time ran out, the game was called off
 * and counts for nobody, or a room's host removed the player.
 */
export type ResignReason = (typeof RESIGN_REASONS)[number];

/** Something that a player does. These are the machine's events. */
export type Move = { readonly player: Player } & (
  | { readonly type: 'place'; readonly ship: Ship }
  /** Lifts the ship that was placed last. */
  | { readonly type: 'takeBack' }
  /** Replaces the placed ships with these: all of the fleet, some of it or none. */
  | { readonly type: 'arrange'; readonly ships: readonly Ship[] }
  /** Plays with this board, whatever fleet and damage it has. */
  | { readonly type: 'bring'; readonly board: Layout }
  | { readonly type: 'ready' }
  /** Lays exactly the rules' fleet, undamaged, and is ready. */
  | { readonly type: 'fleet'; readonly ships: readonly Ship[] }
  | { readonly type: 'fire'; readonly at: Coordinate }
  /** Calls all the shots that are due, before any is answered. */
  | { readonly type: 'salvo'; readonly at: readonly Coordinate[] }
  | { readonly type: 'resign'; readonly reason?: ResignReason }
);

const player = v.picklist(PLAYERS);
const dimensions = { rows: v.number(), columns: v.number() };
const cell = v.object({ row: v.number(), column: v.number() });
const ship = v.object({
  ...cell.entries,
  ...dimensions,
  letter: v.optional(v.pipe(v.string(), v.regex(/^[A-Z]$/))),
});
const ships = v.array(ship);
const board = v.object({ ...dimensions, ships, damage: v.optional(v.array(cell)) });

/** The shape of a move, for one that arrives as JSON. Whether it is legal is for `play` to say. */
export const moveSchema: v.GenericSchema<Move> = v.variant('type', [
  v.object({ type: v.literal('place'), player, ship }),
  v.object({ type: v.picklist(['takeBack', 'ready']), player }),
  v.object({ type: v.literal('resign'), player, reason: v.optional(v.picklist(RESIGN_REASONS)) }),
  v.object({ type: v.picklist(['arrange', 'fleet']), player, ships }),
  v.object({ type: v.literal('bring'), player, board }),
  v.object({ type: v.literal('fire'), player, at: cell }),
  v.object({ type: v.literal('salvo'), player, at: v.array(cell) }),
]);

/** The move that fires at these cells: a shot at one, a salvo at several. */
export function shotMove({ player }: { player: Player }, cells: readonly Coordinate[]): Move {
  const [at, ...others] = cells;
  return at && others.length === 0
    ? { type: 'fire', player, at }
    : { type: 'salvo', player, at: cells };
}

/** The cells that a move fires at, in the order called. */
export function cellsCalled(move: Move): readonly Coordinate[] {
  if (move.type === 'fire') return [move.at];
  return move.type === 'salvo' ? move.at : [];
}
