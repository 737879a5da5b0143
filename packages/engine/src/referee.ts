import { Board, type Layout } from './board.ts';
import { fleetOfShips } from './fleet.ts';
import { isSameDimensions } from './grid.ts';
import { checkLayout, checkPlacement } from './placement.ts';
import type { Refusal } from './refusal.ts';
import { checkRules, type Rules } from './rules.ts';
import { covers } from './ship.ts';
import { type Move, type Table, targetOf } from './table.ts';

/** Why a move breaks the rules, if it does. Whether it is in turn is the machine's to say. */
export function checkMove(table: Table, move: Move): Refusal | undefined {
  const { fleet, board } = table.sides[move.player];
  const rules = { ...table.setup.rules, fleet };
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
      const count = fleet.length - board.ships.length;
      return count > 0 ? { code: 'ships-left-to-place', count } : undefined;
    }
    case 'fire':
      return targetOf(table, move.player).checkShot(move.at);
  }
}

function checkBoard(rules: Rules, board: Layout): Refusal | undefined {
  if (!isSameDimensions(rules, board)) {
    return { code: 'board-mismatch', rows: rules.rows, columns: rules.columns };
  }
  const ownRules = { ...rules, fleet: fleetOfShips(board.ships) };
  return checkRules(ownRules) ?? checkLayout(ownRules, board.ships) ?? checkDamage(board);
}

function checkDamage(board: Layout): Refusal | undefined {
  const stray = board.damage?.find((at) => !board.ships.some((ship) => covers(ship, at)));
  if (stray) return { code: 'damage-off-ship', at: stray };
  return new Board(board).isDefeated ? { code: 'nothing-afloat' } : undefined;
}
