import {
  type Game,
  makeXy,
  type Player,
  parseXy,
  play,
  turnOf,
  viewOf,
  winnerOf,
} from '@battleship/engine';
import type { Language } from '@battleship/messages';
import { GAME_WORDS } from '@battleship/messages/game';
import { describeRefusal } from '@battleship/messages/refusals';
import { BRIEF_OPENING, SLAGSKIP_WORDS, type SlagskipWords } from '@battleship/messages/slagskip';
import { coloured, plain } from '../io/colour.ts';
import type { DisplayOptions } from '../options/game.ts';
import { obey, parseCommand } from './command.ts';
import type { Dialogue, Reply } from './dialogue.ts';
import { computersRun, lastShotOf } from './shots.ts';
import { slagskipBoard, withLabels } from './slagskip-board.ts';

/** The NTNU brief's game: two players at one screen, who never see an unhit ship. */
export class SlagskipDialogue implements Dialogue {
  readonly language: Language;
  readonly tip: string;
  readonly #words: SlagskipWords;
  readonly #display: DisplayOptions;
  readonly #opensAsInBrief: boolean;

  constructor(display: DisplayOptions, isNewGame: boolean) {
    this.language = display.lang ?? 'en';
    this.#words = SLAGSKIP_WORDS[this.language];
    this.tip = this.#words.tip;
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
    const command = parseCommand(line, SLAGSKIP_WORDS.en.commands, this.#words.commands);
    if (command) return obey(game, command.name, command.argument, this.#words.help);

    const at = parseXy(line);
    if (!at.ok) return this.refuse(game, this.#words.notAShot);
    const fired = play(game, { type: 'fire', player: playerAt(game), at: at.value });
    if (!fired.ok) return this.refuse(game, describeRefusal(this.language, fired.refusal));
    return this.#handOn(fired.value, this.#answer(fired.value));
  }

  refuse(game: Game, cause: string): Reply {
    return { game, lines: [this.#words.tryAgain(cause)] };
  }

  /** Shows each turn, the computer's like anyone's, until a person is to type or the game is won. */
  #handOn(game: Game, said: readonly string[]): Reply {
    const run = computersRun(game);
    const lines = [
      ...said,
      ...this.#situation(game),
      ...run.flatMap((moment) => [
        makeXy(lastShotOf(moment).at),
        ...this.#answer(moment),
        ...this.#situation(moment),
      ]),
    ];
    return { game: run.at(-1) ?? game, lines };
  }

  #situation(game: Game): string[] {
    const { winner, enemy, player } = viewOf(game, playerAt(game));
    const name = GAME_WORDS[this.language].players[player];
    if (winner) return [this.#words.wins(name)];
    const { color, labels } = this.#display;
    const board = slagskipBoard(enemy, color ? coloured : plain);
    return [this.#words.turn(name), ...(labels ? withLabels(board, enemy.rules.columns) : board)];
  }

  #answer(game: Game): string[] {
    const { hit, miss, sunk } = this.#words;
    return { miss: [miss], hit: [hit], sunk: [hit, sunk] }[lastShotOf(game).result];
  }
}

/** Whoever has the turn, or has won. */
function playerAt(game: Game): Player {
  return (turnOf(game) ?? winnerOf(game)) as Player;
}
