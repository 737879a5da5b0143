import { existsSync } from 'node:fs';
import { hideUniformly } from '@battleship/ai';
import {
  Board,
  type Contact,
  decodeText,
  fleetOfShips,
  type Game,
  isComputersTurn,
  MAX_BOARD_STRING,
  type Move,
  newGame,
  PLAYERS,
  type Player,
  play,
  Random,
  SAMPLE_LEVELS,
  type Setup,
  setupOf,
} from '@battleship/engine';
import { describeRefusal } from '@battleship/messages';
import { computersMoves } from '../dialogue/shots.ts';
import { Failure, orFail } from '../failure.ts';
import { expandHome, readAtMost } from '../io/files.ts';
import { type GameOptions, levelFrom, seedFrom } from '../options/game.ts';
import { fitted, rulesFrom } from '../options/rules.ts';
import { type Typed, textOf } from '../options/values.ts';

/** A new Slagskip game, with both fleets placed. */
export function startSlagskip(options: GameOptions): Game {
  const { contact } = rulesFrom(options, 'slagskip');
  const boards = {
    1: boardOf('--board1', options.board1, contact),
    2: boardOf('--board2', options.board2, contact),
  };
  const setup = {
    computer: options.level === undefined ? undefined : { level: levelFrom(options.level) },
    dialogue: 'slagskip',
    seed: seedFrom(options.seed),
    rules: rulesFor(options, boards[1], boards[2]),
  } as const;

  let game = orFail(newGame(setup));
  for (const player of PLAYERS) {
    game = orFail(play(game, ...placingMoves(game, player, boards[player])), `--board${player}`);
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

function placingMoves(game: Game, player: Player, board: Board | undefined): Move[] {
  if (board)
    return [
      { type: 'bring', player, board },
      { type: 'ready', player },
    ];
  if (isComputersTurn(game)) return computersMoves(game);
  const { rules, seed } = setupOf(game);
  const ships = orFail(hideUniformly(rules, new Random(seed, 'fleet', player)));
  return [{ type: 'fleet', player, ships }];
}

function boardOf(flag: string, typed: Typed | undefined, contact: Contact): Board | undefined {
  if (typed === undefined) return undefined;
  const text = textOf(flag, typed);
  const sample = Object.entries(SAMPLE_LEVELS).find(([number]) => number === text.trim());
  if (sample) return new Board(sample[1]);
  if (existsSync(expandHome(text))) {
    // A character takes four bytes at most.
    const contents = decodeText(readAtMost(text, 4 * MAX_BOARD_STRING));
    return orFail(Board.parseUnder(contact, contents), `${flag} ${text}`);
  }
  const board = Board.parseUnder(contact, text);
  if (board.ok) return board.value;
  throw new Failure(
    (words, language) => words.notABoard(describeRefusal(language, board.refusal)),
    flag,
  );
}
