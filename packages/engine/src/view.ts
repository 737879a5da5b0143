import { type Chart, chartOf } from './chart.ts';
import { type Fleet, fleetWithout } from './fleet.ts';
import { type Game, type Phase, phaseOf, setupOf, shotsOf, turnOf, winnerOf } from './game.ts';
import type { Coordinate } from './grid.ts';
import { COMPUTER, opponentOf, type Player } from './player.ts';
import type { Ship } from './ship.ts';
import type { PlayedShot } from './table.ts';

/** A board as its owner sees it: the enemy's chart of it, and the ships beneath. */
export interface Waters extends Chart {
  readonly ships: readonly Ship[];
}

/** All that one player may know. It is built from permitted facts, never by deleting secrets. */
export interface View {
  readonly player: Player;
  readonly phase: Phase;
  readonly turn: Player | undefined;
  readonly winner: Player | undefined;
  readonly own: Waters;
  readonly toPlace: Fleet;
  readonly enemy: Chart;
  /** Both players' shots, in playing order. */
  readonly shots: readonly PlayedShot[];
  /** The shots that this player has been told to fire next. */
  readonly script: readonly Coordinate[];
}

export function viewOf(game: Game, player: Player): View {
  const own = reveal(game, player);
  return {
    player,
    phase: phaseOf(game),
    turn: turnOf(game),
    winner: winnerOf(game),
    own,
    toPlace: fleetWithout(own.rules.fleet, own.ships),
    enemy: publicChart(game, opponentOf(player)),
    shots: shotsOf(game),
    script: (player === COMPUTER && setupOf(game).computer?.script) || [],
  };
}

/** What everyone at the table knows of `owner`'s board. */
export function publicChart(game: Game, owner: Player): Chart {
  const { board, fleet } = game.context.sides[owner];
  return chartOf(setupOf(game).rules, board, fleet);
}

/** Shows `owner`'s ships, to whoever asks: for `spia` and for the end of a game. */
export function reveal(game: Game, owner: Player): Waters {
  return { ...publicChart(game, owner), ships: game.context.sides[owner].board.ships };
}

/** `owner`'s board as a board string, hidden ships and all. */
export function boardStringOf(game: Game, owner: Player): string {
  return game.context.sides[owner].board.toString();
}
