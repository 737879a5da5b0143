import { type Chart, chartOf } from './chart.ts';
import { boardOf, type PlayedShot, shotsDueFrom } from './context.ts';
import { type Fleet, fleetWithout } from './fleet.ts';
import {
  type Ending,
  endingOf,
  type Game,
  type Phase,
  phaseOf,
  setupOf,
  shotsOf,
  turnOf,
  winnerOf,
} from './game.ts';
import type { Coordinate } from './grid.ts';
import { COMPUTER, opponentOf, type Player } from './player.ts';
import type { Ship } from './ship.ts';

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
  readonly resigned: Player | undefined;
  /** How the game was won, once it is. */
  readonly ending?: Ending;
  /** Who has finished placing. */
  readonly ready: Readonly<Record<Player, boolean>>;
  /** How many cells the player who has the turn must call. 0 before and after play. */
  readonly shotsDue: number;
  readonly own: Waters;
  readonly toPlace: Fleet;
  readonly enemy: Chart;
  /** Empty, unless `screenViewOf` shows them. */
  readonly enemyShips: readonly Ship[];
  /** Both players' shots, in playing order. */
  readonly shots: readonly PlayedShot[];
  /** The shots that this player has been told to fire next. */
  readonly script: readonly Coordinate[];
}

/** Whose ships a screen shows: its player's, nobody's (a shared screen, a watcher) or everybody's. */
export type Sight = 'own' | 'public' | 'spy';

export function viewOf(game: Game, player: Player): View {
  const view = publicViewOf(game, player);
  const own = { ...view.own, ships: game.context.sides[player].board.ships };
  return {
    ...view,
    own,
    toPlace: fleetWithout(own.rules.fleet, own.ships),
    script: (player === COMPUTER && setupOf(game).computer?.script) || [],
  };
}

/** What a screen draws from this player's side. Once the game is over, it has both fleets. */
export function screenViewOf(game: Game, player: Player, sight: Sight = 'own'): View {
  if (sight === 'spy' || phaseOf(game) === 'won') {
    return { ...viewOf(game, player), enemyShips: reveal(game, opponentOf(player)).ships };
  }
  return sight === 'own' ? viewOf(game, player) : publicViewOf(game, player);
}

function publicViewOf(game: Game, player: Player): View {
  const { sides, resigned } = game.context;
  const phase = phaseOf(game);
  const turn = turnOf(game);
  return {
    player,
    phase,
    turn,
    winner: winnerOf(game),
    resigned,
    ending: endingOf(game),
    ready: { 1: sides[1].isReady, 2: sides[2].isReady },
    shotsDue: shotsDueOf(game),
    own: { ...publicChart(game, player), ships: [] },
    toPlace: [],
    enemy: publicChart(game, opponentOf(player)),
    enemyShips: [],
    shots: shotsOf(game),
    script: [],
  };
}

/** How many cells the player who has the turn must call. 0 before and after play. */
export function shotsDueOf(game: Game): number {
  const turn = turnOf(game);
  return turn && phaseOf(game) === 'play' ? shotsDueFrom(game.context, turn) : 0;
}

/** What both players know of `owner`'s board. */
export function publicChart(game: Game, owner: Player): Chart {
  const { context } = game;
  return chartOf(context.setup.rules, boardOf(context, owner), context.sides[owner].fleet);
}

/** Shows `owner`'s ships, to whoever asks: for `spia` and for the end of a game. */
export function reveal(game: Game, owner: Player): Waters {
  return { ...publicChart(game, owner), ships: game.context.sides[owner].board.ships };
}

/** `owner`'s board as a board string, hidden ships and all. */
export function boardStringOf(game: Game, owner: Player): string {
  return boardOf(game.context, owner).toString();
}
