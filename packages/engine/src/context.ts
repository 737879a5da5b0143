import { Board, type Shot } from './board.ts';
import { announced } from './chart.ts';
import { type Fleet, fleetOfShips } from './fleet.ts';
import { type Coordinate, isSameCell, isSameDimensions } from './grid.ts';
import { cellsCalled, type Move, type ResignReason } from './move.ts';
import type { Layout } from './placement.ts';
import { opponentOf, type Player } from './player.ts';
import { dialogueFor, type FullSetup, type Setup } from './setup.ts';
import { covers, type Ship } from './ship.ts';

export interface Side {
  /** The rules' fleet, unless the player brought a board with another. */
  readonly fleet: Fleet;
  readonly board: Board;
  readonly isReady: boolean;
}

/** A shot as both players heard it. */
export interface PlayedShot extends Shot {
  readonly player: Player;
}

/** The machine's context. Phase, turn and winner are its states. */
export interface Context {
  readonly setup: FullSetup;
  readonly sides: Readonly<Record<Player, Side>>;
  readonly shots: readonly PlayedShot[];
  /** The cells of a salvo that were called after its winning shot. */
  readonly unanswered: readonly Coordinate[];
  readonly resigned?: Player;
  readonly reason?: ResignReason;
}

export function initialContext(setup: Setup): Context {
  const { rows, columns, fleet } = setup.rules;
  const side = { fleet, board: new Board({ rows, columns, ships: [] }), isReady: false };
  const dialogue = setup.dialogue ?? dialogueFor(setup.rules, setup.computer);
  return { setup: { ...setup, dialogue }, sides: { 1: side, 2: side }, shots: [], unanswered: [] };
}

/** In a snapshot that has been through JSON, a board has lost its class. */
export function boardOf({ sides }: Context, owner: Player): Board {
  const stored: Layout & Pick<Board, 'shots'> = sides[owner].board;
  return stored instanceof Board ? stored : new Board(stored, stored.shots);
}

/** The board that this player fires at. */
export function targetOf(context: Context, player: Player): Board {
  return boardOf(context, opponentOf(player));
}

/** How many cells this player's next turn must call. */
export function shotsDueFrom(context: Context, player: Player): number {
  if (!context.setup.rules.salvo) return 1;
  const own = boardOf(context, player);
  const afloat = own.ships.filter((ship) => !own.isSunk(ship));
  const open = targetOf(context, player).cells.filter((cell) => !cell.firedAt);
  return Math.min(afloat.length, open.length);
}

/** The context after a move that the referee has allowed. */
export function afterMove(context: Context, move: Move): Context {
  const { player } = move;
  const { rows, columns, fleet } = context.setup.rules;
  const { board } = context.sides[player];
  switch (move.type) {
    case 'place':
      return withSide(context, player, { board: withShips(board, [...board.ships, move.ship]) });
    case 'takeBack':
      return withSide(context, player, { board: withShips(board, board.ships.slice(0, -1)) });
    case 'arrange':
      return withSide(context, player, { board: withShips(board, move.ships) });
    case 'bring':
      return withSide(context, player, {
        fleet: fleetOfShips(move.board.ships),
        board: new Board(move.board),
      });
    case 'ready':
      return withSide(context, player, { isReady: true });
    case 'fleet': {
      const laid = new Board({ rows, columns, ships: move.ships });
      return withSide(context, player, { fleet, board: laid, isReady: true });
    }
    case 'fire':
    case 'salvo':
      return cellsCalled(move).reduce((before, at) => afterShot(before, player, at), context);
    case 'resign':
      return { ...context, resigned: player, ...(move.reason && { reason: move.reason }) };
  }
}

function afterShot(context: Context, player: Player, { row, column }: Coordinate): Context {
  const at = { row, column };
  const target = targetOf(context, player);
  if (target.isDefeated) return { ...context, unanswered: [...context.unanswered, at] };
  const result = announced(context.setup.rules, target.resultOf(at));
  return {
    ...withSide(context, opponentOf(player), { board: target.fire(at) }),
    shots: [...context.shots, { player, at, result }],
  };
}

/** Damage belongs to where a ship lies, so it stays only with the ships that have not moved. */
function withShips({ rows, columns, ...before }: Layout, ships: readonly Ship[]): Board {
  const unmoved = before.ships.filter((old) =>
    ships.some((ship) => isSameCell(ship, old) && isSameDimensions(ship, old)),
  );
  const damage = before.damage?.filter((at) => unmoved.some((ship) => covers(ship, at)));
  return new Board({ rows, columns, ships, damage });
}

function withSide(context: Context, player: Player, change: Partial<Side>): Context {
  const sides = { ...context.sides, [player]: { ...context.sides[player], ...change } };
  return withoutSpentScript({ ...context, sides });
}

/** A scripted shot is spent once its cell is hit, by a shot or by a brought board's damage. */
function withoutSpentScript(context: Context): Context {
  const { setup } = context;
  if (!setup.computer?.script?.length) return context;
  const target = boardOf(context, 1);
  const script = setup.computer.script.filter((at) => !target.checkShot(at));
  return { ...context, setup: { ...setup, computer: { ...setup.computer, script } } };
}
