import {
  Board,
  type Chart,
  chartAfter,
  chartOf,
  fleetWithout,
  opponentOf,
  type PlayedShot,
  type Player,
  parseCoordinate,
  parsePlacement,
  type Rules,
  type Ship,
  unwrap,
  type View,
} from '@battleship/engine';
import type { GameEvent, GameState } from './protocol.ts';

/** What the events so far have told. */
export interface Knowledge {
  /** By the board's owner. */
  readonly charts: Readonly<Record<Player, Chart>>;
  readonly shots: readonly PlayedShot[];
  readonly ready: View['ready'];
  readonly joined: boolean;
  /** One's own, once they are sent. */
  readonly ships?: readonly Ship[];
  readonly resigned?: Player;
  readonly rematch?: { readonly id: string; readonly by: Player };
}

export function noKnowledge(rules: Rules): Knowledge {
  const chart = chartOf(rules, new Board({ ...rules, ships: [] }), rules.fleet);
  return {
    charts: { 1: chart, 2: chart },
    shots: [],
    ready: { 1: false, 2: false },
    joined: false,
  };
}

/** The event's schema has checked its notations. */
export function afterEvent(known: Knowledge, event: GameEvent): Knowledge {
  const { player } = event;
  switch (event.type) {
    case 'join':
      return { ...known, joined: true };
    case 'fleet': {
      const ships = event.ships?.map(shipOf) ?? known.ships;
      return { ...known, ships, ready: { ...known.ready, [player]: true } };
    }
    case 'fire': {
      const shot = { at: unwrap(parseCoordinate(event.at)), result: event.result };
      const owner = opponentOf(player);
      const wreck = event.ship === undefined ? undefined : shipOf(event.ship);
      const charts = { ...known.charts, [owner]: chartAfter(known.charts[owner], shot, wreck) };
      return { ...known, charts, shots: [...known.shots, { player, ...shot }] };
    }
    case 'resign':
      return { ...known, resigned: player };
    case 'rematch':
      return { ...known, rematch: { id: event.game, by: player } };
  }
}

/** The view that the server's engine has for this person. A watcher sits beside Player One. */
export function viewFrom(state: GameState, known: Knowledge, draft: readonly Ship[]): View {
  const player = state.you ?? 1;
  const ships = known.ships ?? (state.you ? draft : []);
  const own = known.charts[player];
  return {
    player,
    phase: state.phase,
    turn: state.turn ?? undefined,
    winner: state.winner ?? undefined,
    resigned: known.resigned,
    ending: state.ending === 'unknown' ? undefined : (state.ending ?? undefined),
    ready: known.ready,
    shotsDue: state.shotsDue,
    own: { ...own, ships },
    toPlace: state.you ? fleetWithout(own.rules.fleet, ships) : [],
    enemy: known.charts[opponentOf(player)],
    enemyShips: [],
    shots: known.shots,
    script: [],
  };
}

function shipOf(text: string): Ship {
  return unwrap(parsePlacement(text));
}
