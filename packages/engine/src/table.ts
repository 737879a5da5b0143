import { Board, type Layout, type Shot } from './board.ts';
import { announced } from './chart.ts';
import { type Fleet, fleetOfShips } from './fleet.ts';
import { type Coordinate, isSameCell } from './grid.ts';
import { COMPUTER, opponentOf, type Player } from './player.ts';
import type { Setup } from './setup.ts';
import type { Ship } from './ship.ts';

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
  | { readonly type: 'fire'; readonly at: Coordinate }
);

export interface Side {
  /** The rules' fleet, unless the player brought a board with another. */
  readonly fleet: Fleet;
  readonly board: Board;
}

/** A shot as both players heard it. */
export interface PlayedShot extends Shot {
  readonly player: Player;
}

/** What lies between the players: the machine's context. Phase, turn and winner are its states. */
export interface Table {
  readonly setup: Setup;
  readonly sides: Readonly<Record<Player, Side>>;
  readonly shots: readonly PlayedShot[];
}

export function emptyTable(setup: Setup): Table {
  const { rows, columns, fleet } = setup.rules;
  const side = { fleet, board: new Board({ rows, columns, ships: [] }) };
  return { setup, sides: { 1: side, 2: side }, shots: [] };
}

/** The board that this player fires at. */
export function targetOf(table: Table, player: Player): Board {
  return table.sides[opponentOf(player)].board;
}

/** The table after a move that the referee has allowed. */
export function afterMove(table: Table, move: Move): Table {
  const { board } = table.sides[move.player];
  switch (move.type) {
    case 'place':
      return withShips(table, move.player, [...board.ships, move.ship]);
    case 'takeBack':
      return withShips(table, move.player, board.ships.slice(0, -1));
    case 'arrange':
      return withShips(table, move.player, move.ships);
    case 'bring':
      return withSide(table, move.player, {
        fleet: fleetOfShips(move.board.ships),
        board: new Board(move.board),
      });
    case 'ready':
      return table;
    case 'fire':
      return afterShot(table, move.player, { row: move.at.row, column: move.at.column });
  }
}

function afterShot(table: Table, player: Player, at: Coordinate): Table {
  const target = targetOf(table, player);
  const result = announced(table.setup.rules, target.resultOf(at));
  return {
    ...withSide(table, opponentOf(player), { board: target.fire(at) }),
    setup: player === COMPUTER ? withoutScripted(table.setup, at) : table.setup,
    shots: [...table.shots, { player, at, result }],
  };
}

function withoutScripted(setup: Setup, fired: Coordinate): Setup {
  if (!setup.computer?.script?.length) return setup;
  const script = setup.computer.script.filter((at) => !isSameCell(at, fired));
  return { ...setup, computer: { ...setup.computer, script } };
}

/** Moving ships mends any damage, which belonged to where they lay. */
function withShips(table: Table, player: Player, ships: readonly Ship[]): Table {
  const { rows, columns } = table.setup.rules;
  return withSide(table, player, { board: new Board({ rows, columns, ships }) });
}

function withSide(table: Table, player: Player, change: Partial<Side>): Table {
  return { ...table, sides: { ...table.sides, [player]: { ...table.sides[player], ...change } } };
}
