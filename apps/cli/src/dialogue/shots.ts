import { computerMoves, parseMemory } from '@battleship/ai';
import {
  accept,
  type Coordinate,
  cellsCalled,
  collect,
  type Game,
  type Move,
  type PlayedShot,
  play,
  type Result,
  setupOf,
  shotsDueOf,
  shotsOf,
  unwrap,
} from '@battleship/engine';
import { DIALOGUE_WORDS, type Language } from '@battleship/messages';
import { computersTurn } from '@battleship/session/computer';

/** One shot or salvo: the cells called, the answers, and the game afterwards. */
export interface Exchange {
  readonly cells: readonly Coordinate[];
  readonly shots: readonly PlayedShot[];
  readonly game: Game;
}

export function exchangeOf(game: Game, move: Move): Result<Exchange> {
  const next = play(game, move);
  if (!next.ok) return next;
  const shots = shotsOf(next.value).slice(shotsOf(game).length);
  return accept({ cells: cellsCalled(move), shots, game: next.value });
}

/** The computer's fire, for as long as it has the turn. */
export function computersExchanges(game: Game): Exchange[] {
  const [move] = computersMoves(game);
  if (!move) return [];
  const exchange = unwrap(exchangeOf(game, move));
  return [exchange, ...computersExchanges(exchange.game)];
}

export function computersMoves(game: Game): Move[] {
  const turn = computersTurn(game);
  if (!turn) return [];
  const [view, level, seed, memory] = turn;
  // A save goes on with the memory that it began with. The dialogues add nothing to any.
  return computerMoves(view, level, seed, parseMemory(memory));
}

/** The cells on a line. Without salvo a `;` is as malformed as it is in the briefs. */
export function parseCells(
  game: Game,
  line: string,
  parseCell: (text: string) => Result<Coordinate>,
): Result<Coordinate[]> {
  const cells = setupOf(game).rules.salvo ? line.replace(/;\s*$/, '').split(';') : [line];
  return collect(cells.map(parseCell));
}

export function salvoTip(game: Game, language: Language): string | undefined {
  const due = shotsDueOf(game);
  return due > 1 ? DIALOGUE_WORDS[language].terminal.salvoDue(due) : undefined;
}
