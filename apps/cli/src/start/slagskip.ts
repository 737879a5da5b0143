import { existsSync } from 'node:fs';
import { computerFleet, hideUniformly } from '@battleship/ai';
import {
  Board,
  COMPUTER,
  decodeText,
  fleetOfShips,
  type Game,
  MAX_BOARD_STRING,
  type Move,
  newGame,
  PLAYERS,
  type Player,
  play,
  Random,
  SAMPLE_LEVELS,
  type Setup,
  type Ship,
} from '@battleship/engine';
import { describeRefusal } from '@battleship/messages/refusals';
import { Failure, orFail } from '../failure.ts';
import { readAtMost } from '../io/files.ts';
import { type GameOptions, levelFrom, seedFrom } from '../options/game.ts';
import { fitted, rulesFrom } from '../options/rules.ts';
import { type Typed, textOf } from '../options/values.ts';

/** A new Slagskip game, with both fleets placed. */
export function startSlagskip(options: GameOptions): Game {
  const boards = { 1: boardOf('--board1', options.board1), 2: boardOf('--board2', options.board2) };
  const setup = {
    computer: options.level === undefined ? undefined : { level: levelFrom(options.level) },
    dialogue: 'slagskip',
    seed: seedFrom(options.seed),
    rules: rulesFor(options, boards[1], boards[2]),
  } as const;

  let game = orFail(newGame(setup));
  for (const player of PLAYERS) {
    const board = boards[player];
    const placement: Move = board
      ? { type: 'bring', player, board }
      : { type: 'arrange', player, ships: randomFleet(setup, player) };
    game = orFail(play(game, placement, { type: 'ready', player }), `--board${player}`);
  }
  return game;
}

function rulesFor(options: GameOptions, one?: Board, two?: Board): Setup['rules'] {
  const rules = rulesFrom(options, 'slagskip', one ?? two);
  // With no board left to draw, the preset's fleet is beside the point and need not fit.
  if (one && two && options.fleet === undefined)
    return { ...rules, fleet: fleetOfShips(one.ships) };
  return fitted(rules, options);
}

function randomFleet({ rules, computer, seed }: Setup, player: Player): Ship[] {
  if (computer && player === COMPUTER) return computerFleet(computer.level, rules, seed);
  return orFail(hideUniformly(rules, new Random(seed, 'fleet', player)));
}

function boardOf(flag: string, typed: Typed | undefined): Board | undefined {
  if (typed === undefined) return undefined;
  const text = textOf(flag, typed);
  const sample = Object.entries(SAMPLE_LEVELS).find(([number]) => number === text.trim());
  if (sample) return new Board(sample[1]);
  if (existsSync(text)) {
    // A character takes four bytes at most.
    const contents = decodeText(readAtMost(text, 4 * MAX_BOARD_STRING));
    return orFail(Board.parse(contents), `${flag} ${text}`);
  }
  const board = Board.parse(text);
  if (board.ok) return board.value;
  throw new Failure(
    (words, language) => words.notABoard(describeRefusal(language, board.refusal)),
    flag,
  );
}
