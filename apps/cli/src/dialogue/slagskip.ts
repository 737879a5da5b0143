import {
  type Game,
  makeXy,
  type Player,
  parseXy,
  type Shot,
  setupOf,
  shotMove,
  turnOf,
  viewOf,
  winnerOf,
} from '@battleship/engine';
import {
  DIALOGUE_WORDS,
  describeRefusal,
  type Language,
  type SlagskipWords,
} from '@battleship/messages';
import { coloured, plain } from '../io/colour.ts';
import type { DisplayOptions } from '../options/game.ts';
import { asksForHelp, type Interpreter, obey, parseCommand, type Reply } from './interpreter.ts';
import { computersExchanges, exchangeOf, parseCells, salvoTip } from './shots.ts';
import { slagskipBoard, withLabels } from './slagskip-board.ts';

/** The brief's example names the first player differently in its very first line. */
const BRIEF_OPENING = "Player 1's turn:";

/** The NTNU brief's game: two players at one screen, who never see an unhit ship. */
export class SlagskipInterpreter implements Interpreter {
  readonly language: Language;
  readonly greeting: string;
  readonly #words: SlagskipWords;
  readonly #display: DisplayOptions;
  readonly #opensAsInBrief: boolean;

  constructor(display: DisplayOptions, isNewGame: boolean) {
    this.language = display.lang ?? 'en';
    this.#words = DIALOGUE_WORDS[this.language].slagskip;
    this.greeting = `${this.#words.tip} ${DIALOGUE_WORDS[this.language].terminal.tryPlay}`;
    this.#display = display;
    this.#opensAsInBrief = isNewGame && !display.lang;
  }

  open(game: Game): Reply {
    const reply = this.#handOn(game, []);
    return this.#opensAsInBrief ? { ...reply, lines: reply.lines.with(0, BRIEF_OPENING) } : reply;
  }

  prompt(): string {
    return '';
  }

  respond(game: Game, line: string): Reply {
    const { commands, help, salvoHelp, notAShot, tip } = this.#words;
    const command = parseCommand(line, DIALOGUE_WORDS.en.slagskip.commands, commands);
    if (command) {
      const lines = setupOf(game).rules.salvo ? [...help, ...salvoHelp] : help;
      return obey(game, command.name, command.argument, lines);
    }

    const cells = parseCells(game, line, parseXy);
    if (!cells.ok) return { ...this.refuse(game, notAShot), ...(asksForHelp(line) && { tip }) };
    const fired = exchangeOf(game, shotMove({ player: playerAt(game) }, cells.value));
    if (!fired.ok) return this.refuse(game, describeRefusal(this.language, fired.refusal));
    return this.#handOn(fired.value.game, this.#answers(fired.value.shots));
  }

  refuse(game: Game, cause: string): Reply {
    return { game, lines: [this.#words.tryAgain(cause)], tip: salvoTip(game, this.language) };
  }

  /** Shows each turn, the computer's like anyone's, until a person is to type or the game is won. */
  #handOn(game: Game, said: readonly string[]): Reply {
    const exchanges = computersExchanges(game);
    const lines = [
      ...said,
      ...this.#situation(game),
      ...exchanges.flatMap((exchange) => [
        exchange.cells.map(makeXy).join('; '),
        ...this.#answers(exchange.shots),
        ...this.#situation(exchange.game),
      ]),
    ];
    const now = exchanges.at(-1)?.game ?? game;
    return { game: now, lines, tip: salvoTip(now, this.language) };
  }

  #situation(game: Game): string[] {
    const { winner, enemy, player } = viewOf(game, playerAt(game));
    const name = DIALOGUE_WORDS[this.language].game.players[player];
    if (winner) return [this.#words.wins(name)];
    const { color, labels } = this.#display;
    const board = slagskipBoard(enemy, color ? coloured : plain);
    return [this.#words.turn(name), ...(labels ? withLabels(board, enemy.rules.columns) : board)];
  }

  #answers(shots: readonly Shot[]): string[] {
    const { hit, miss, sunk } = this.#words;
    return shots.flatMap(({ result }) => ({ miss: [miss], hit: [hit], sunk: [hit, sunk] })[result]);
  }
}

/** Whoever has the turn, or has won. */
function playerAt(game: Game): Player {
  return (turnOf(game) ?? winnerOf(game)) as Player;
}
