import { computerFleet, hideUniformly } from '@battleship/ai';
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
  unwrap,
  viewOf,
} from '@battleship/engine';
import type { Language } from '@battleship/messages';
import { ITALIAN_WORDS } from '@battleship/messages/italian';
import { coloured, plain } from '../io/colour.ts';
import type { DisplayOptions } from '../options/game.ts';
import { obey, parseCommand } from './command.ts';
import type { Dialogue, Reply } from './dialogue.ts';
import { ItalianText } from './italian-text.ts';
import { computersRun, lastShotOf } from './shots.ts';

const USER = 1;

/** The Bologna brief's game: a person places a fleet, then trades shots with the computer. */
export class ItalianDialogue implements Dialogue {
  readonly language: Language;
  readonly tip: string;
  readonly #text: ItalianText;
  readonly #computerShips: readonly Ship[] | undefined;

  constructor({ lang = 'it', color }: DisplayOptions, computerShips?: readonly Ship[]) {
    this.language = lang;
    this.#text = new ItalianText(lang, color ? coloured : plain);
    this.tip = this.#text.words.tip;
    this.#computerShips = computerShips;
  }

  open(game: Game): Reply {
    return this.#handBack(game, []);
  }

  prompt(game: Game): string {
    const { placePrompt, playPrompt } = this.#text.words;
    return phaseOf(game) === 'placement' ? placePrompt : playPrompt;
  }

  respond(game: Game, line: string): Reply {
    const { commands, help } = this.#text.words;
    const isPlacing = phaseOf(game) === 'placement';
    const command = parseCommand(line, ITALIAN_WORDS.it.commands, commands);
    if (!command) return isPlacing ? this.#place(game, line) : this.#fire(game, line);
    switch (command.name) {
      case 'undo':
        return this.#arrange(game, { type: 'takeBack', player: USER });
      case 'random':
        return isPlacing ? this.#placeRest(game) : this.#refused(game, { code: 'wrong-phase' });
      case 'spy':
        if (isPlacing) return this.#refused(game, { code: 'wrong-phase' });
        return { game, lines: this.#text.board(reveal(game, COMPUTER)) };
      default:
        return obey(game, command.name, command.argument, help);
    }
  }

  refuse(game: Game, cause: string): Reply {
    const board = phaseOf(game) === 'placement' ? this.#text.situation(viewOf(game, USER)) : [];
    return { game, lines: [this.#text.words.warning(cause), ...board] };
  }

  #refused(game: Game, refusal: Refusal): Reply {
    return this.refuse(game, this.#text.cause(refusal));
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
    const note = isDeadEnd(own.rules, own.ships) ? this.#text.words.noRoomLeft : undefined;
    return { ...this.#handBack(moved.value, []), note };
  }

  #beginPlay(game: Game): Game {
    const { rules, seed, computer } = setupOf(game);
    const ships = this.#computerShips ?? computerFleet(computer?.level ?? 'hard', rules, seed);
    return unwrap(
      play(
        game,
        { type: 'ready', player: USER },
        { type: 'arrange', player: COMPUTER, ships },
        { type: 'ready', player: COMPUTER },
      ),
    );
  }

  #fire(game: Game, line: string): Reply {
    if (!line.includes(',')) return this.refuse(game, this.#text.words.notAShot);
    const at = parseCoordinate(line);
    const fired = at.ok ? play(game, { type: 'fire', player: USER, at: at.value }) : at;
    if (!fired.ok) return this.#refused(game, fired.refusal);
    return this.#handBack(fired.value, [this.#text.result(lastShotOf(fired.value))]);
  }

  /** Lets the computer fire if it has the turn, then shows the user where things stand. */
  #handBack(game: Game, said: readonly string[]): Reply {
    const run = computersRun(game);
    const now = run.at(-1) ?? game;
    const view = viewOf(now, USER);
    const lines = [
      ...said,
      ...run.map((moment) => this.#text.computersShot(lastShotOf(moment))),
      ...(run.length > 0 ? this.#text.board(view.own) : []),
      ...this.#text.situation(view),
    ];
    return { game: now, lines };
  }
}
