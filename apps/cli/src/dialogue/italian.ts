import { hideUniformly } from '@battleship/ai';
import { type Assignment, BUILT_IN, EXTRA_COMMANDS } from '@battleship/assignment';
import {
  COMPUTER,
  type Game,
  isDeadEnd,
  type Move,
  parseCoordinate,
  parsePlacement,
  phaseOf,
  play,
  Random,
  type Refusal,
  reveal,
  type Ship,
  setupOf,
  shotMove,
  unwrap,
  viewOf,
} from '@battleship/engine';
import { DIALOGUE_WORDS, type ItalianCommand, type Language } from '@battleship/messages';
import { coloured, plain } from '../io/colour.ts';
import type { DisplayOptions } from '../options/game.ts';
import { asksForHelp, type Interpreter, obey, parseCommand, type Reply } from './interpreter.ts';
import { ItalianText } from './italian-text.ts';
import { computersExchanges, computersMoves, exchangeOf, parseCells, salvoTip } from './shots.ts';

const USER = 1;

type Commands = Readonly<Record<ItalianCommand, string>>;

function commandsOf({ words: { spy, save, quit } }: Assignment, language: Language): Commands {
  return { spy, save, quit, ...EXTRA_COMMANDS[language] };
}

/** The Bologna brief's game: a person places a fleet, then trades shots with the computer. */
export class ItalianInterpreter implements Interpreter {
  readonly language: Language;
  readonly greeting: string;
  readonly #text: ItalianText;
  readonly #commands: Commands;
  /** Spellings that are understood too. */
  readonly #aliases: Partial<Commands>;
  readonly #computerShips: readonly Ship[] | undefined;

  /** Without an assignment it plays the brief, in the words of `lang`. */
  constructor(
    { lang, color }: DisplayOptions,
    computerShips?: readonly Ship[],
    assignment?: Assignment,
  ) {
    const language = lang ?? assignment?.language ?? 'it';
    const played = assignment ?? BUILT_IN[language];
    this.language = language;
    this.#text = new ItalianText(played, language, color ? coloured : plain);
    this.greeting = `${this.#text.own.tip} ${DIALOGUE_WORDS[language].terminal.tryPlay}`;
    this.#commands = commandsOf(played, language);
    // An assignment's commands replace the brief's, whereas a translation adds to them.
    this.#aliases = assignment ? EXTRA_COMMANDS.it : commandsOf(BUILT_IN.it, 'it');
    this.#computerShips = computerShips;
  }

  open(game: Game): Reply {
    return this.#handBack(game, []);
  }

  prompt(game: Game): string {
    return this.#text.prompt(phaseOf(game) === 'placement');
  }

  respond(game: Game, line: string): Reply {
    const isPlacing = phaseOf(game) === 'placement';
    const command = parseCommand(line, this.#commands, this.#aliases);
    if (!command) {
      const reply = isPlacing ? this.#place(game, line) : this.#fire(game, line);
      return asksForHelp(line) ? { ...reply, tip: this.#text.own.tip } : reply;
    }
    switch (command.name) {
      case 'undo':
        return this.#arrange(game, { type: 'takeBack', player: USER });
      case 'random':
        return isPlacing ? this.#placeRest(game) : this.#refused(game, { code: 'wrong-phase' });
      case 'spy':
        if (isPlacing) return this.#refused(game, { code: 'wrong-phase' });
        return { game, lines: this.#text.board(reveal(game, COMPUTER)) };
      default:
        return obey(
          game,
          command.name,
          command.argument,
          this.#text.help(this.#commands, setupOf(game).rules.salvo),
        );
    }
  }

  refuse(game: Game, cause: string): Reply {
    return this.#warn(game, this.#text.own.warning(cause));
  }

  #refused(game: Game, refusal: Refusal): Reply {
    return this.#warn(game, this.#text.refusal(refusal));
  }

  #warn(game: Game, warning: string): Reply {
    const board = phaseOf(game) === 'placement' ? this.#text.situation(viewOf(game, USER)) : [];
    return { game, lines: [warning, ...board], tip: salvoTip(game, this.language) };
  }

  #place(game: Game, line: string): Reply {
    const ship = parsePlacement(line);
    if (!ship.ok) return this.#refused(game, ship.refusal);
    return this.#arrange(game, { type: 'place', player: USER, ship: ship.value });
  }

  #placeRest(game: Game): Reply {
    const { rules, seed } = setupOf(game);
    const placed = viewOf(game, USER).own.ships;
    const ships = hideUniformly(rules, new Random(seed, 'fleet', USER), placed);
    if (!ships.ok) return this.#refused(game, ships.refusal);
    return this.#arrange(game, { type: 'arrange', player: USER, ships: ships.value });
  }

  #arrange(game: Game, move: Move): Reply {
    const moved = play(game, move);
    if (!moved.ok) return this.#refused(game, moved.refusal);
    const { own, toPlace } = viewOf(moved.value, USER);
    if (toPlace.length === 0) return this.#handBack(this.#beginPlay(moved.value), []);
    const note = isDeadEnd(own.rules, own.ships) ? this.#text.own.noRoomLeft : undefined;
    return { ...this.#handBack(moved.value, []), note };
  }

  #beginPlay(placed: Game): Game {
    const ships = this.#computerShips;
    const given: Move[] = ships ? [{ type: 'arrange', player: COMPUTER, ships }] : [];
    const game = unwrap(play(placed, { type: 'ready', player: USER }, ...given));
    return unwrap(play(game, ...computersMoves(game)));
  }

  #fire(game: Game, line: string): Reply {
    if (!line.includes(',')) return this.refuse(game, this.#text.own.notAShot);
    const cells = parseCells(game, line, parseCoordinate);
    const fired = cells.ok ? exchangeOf(game, shotMove({ player: USER }, cells.value)) : cells;
    if (!fired.ok) return this.#refused(game, fired.refusal);
    const results = fired.value.shots.map((shot) => this.#text.result(shot));
    return this.#handBack(fired.value.game, results);
  }

  /** Lets the computer fire if it has the turn, then shows the user where things stand. */
  #handBack(game: Game, said: readonly string[]): Reply {
    const exchanges = computersExchanges(game);
    const now = exchanges.at(-1)?.game ?? game;
    const view = viewOf(now, USER);
    const lines = [
      ...said,
      ...exchanges.flatMap(({ shots }) => shots.map((shot) => this.#text.computersShot(shot))),
      ...(exchanges.length > 0 ? this.#text.board(view.own) : []),
      ...this.#text.situation(view),
    ];
    return { game: now, lines, tip: salvoTip(now, this.language) };
  }
}
