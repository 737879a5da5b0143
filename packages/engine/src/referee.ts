import { Board } from './board.ts';
import { type Chart, checkShot } from './chart.ts';
import { boardOf, type Context, shotsDueFrom, targetOf } from './context.ts';
import { fleetOfShips } from './fleet.ts';
import { type Coordinate, isOnBoard, isSameCell, isSameDimensions } from './grid.ts';
import { cellsCalled, type Move, moveSchema } from './move.ts';
import { checkLayout, checkPlacement, checkWholeLayout, type Layout } from './placement.ts';
import type { Player } from './player.ts';
import { checkShape, type Refusal } from './refusal.ts';
import { checkRules, type Rules } from './rules.ts';
import { covers } from './ship.ts';

/** Why a move breaks the rules, if it does. Whether it is in turn is the machine's to say. */
export function checkMove(context: Context, move: Move): Refusal | undefined {
  return checkShape(moveSchema, move) ?? checkWellFormedMove(context, move);
}

/** Why no salvo can begin with these cells, by a view alone: for a screen that is marking one. */
export function checkMarked(
  { enemy, shotsDue }: { readonly enemy: Chart; readonly shotsDue: number },
  cells: readonly Coordinate[],
): Refusal | undefined {
  const refusal = checkEachCell(cells, (at) => checkShot(enemy, at));
  return refusal ?? (cells.length > shotsDue ? { code: 'shots-due', due: shotsDue } : undefined);
}

function checkWellFormedMove(context: Context, move: Move): Refusal | undefined {
  const board = boardOf(context, move.player);
  const rules = { ...context.setup.rules, fleet: context.sides[move.player].fleet };
  switch (move.type) {
    case 'place':
      return checkPlacement(rules, board.ships, move.ship);
    case 'takeBack':
      return board.ships.length === 0 ? { code: 'nothing-to-take-back' } : undefined;
    case 'arrange':
      return checkLayout(rules, move.ships);
    case 'bring':
      return checkBoard(rules, move.board);
    case 'ready': {
      const count = rules.fleet.length - board.ships.length;
      return count > 0 ? { code: 'ships-left-to-place', count } : undefined;
    }
    case 'fleet':
      return checkWholeLayout(context.setup.rules, move.ships);
    case 'fire':
    case 'salvo':
      return checkShots(context, move.player, cellsCalled(move));
    case 'resign':
      return undefined;
  }
}

function checkShots(
  context: Context,
  player: Player,
  cells: readonly Coordinate[],
): Refusal | undefined {
  const due = shotsDueFrom(context, player);
  if (cells.length !== due) return { code: 'shots-due', due };
  const target = targetOf(context, player);
  return checkEachCell(cells, (at) => target.checkShot(at));
}

function checkEachCell(
  cells: readonly Coordinate[],
  check: (at: Coordinate) => Refusal | undefined,
): Refusal | undefined {
  for (const [index, at] of cells.entries()) {
    const refusal = check(at);
    if (refusal) return refusal;
    if (cells.findIndex((other) => isSameCell(other, at)) < index) return { code: 'salvo-repeats' };
  }
  return undefined;
}

function checkBoard(rules: Rules, board: Layout): Refusal | undefined {
  if (!isSameDimensions(rules, board)) {
    return { code: 'board-mismatch', rows: rules.rows, columns: rules.columns };
  }
  const ownRules = { ...rules, fleet: fleetOfShips(board.ships) };
  return checkRules(ownRules) ?? checkLayout(ownRules, board.ships) ?? checkDamage(board);
}

function checkDamage(board: Layout): Refusal | undefined {
  const stray = board.damage?.find(
    (at) => !isOnBoard(board, at) || !board.ships.some((ship) => covers(ship, at)),
  );
  if (stray) return { code: 'damage-off-ship', at: stray };
  return new Board(board).isDefeated ? { code: 'nothing-afloat' } : undefined;
}
