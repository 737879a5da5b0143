import { type Assignment, fill, type Words } from '@battleship/assignment';
import {
  type Chart,
  COMPUTER,
  cellsOf,
  columnLetter,
  type Fleet,
  indexOf,
  makeCoordinate,
  makeSize,
  type Refusal,
  rowsOf,
  type Ship,
  type Shot,
  squadronsOf,
  type View,
} from '@battleship/engine';
import {
  DIALOGUE_WORDS,
  describeRefusal,
  type ItalianCommand,
  type ItalianWords,
  type Language,
} from '@battleship/messages';
import type { Paint } from '../io/colour.ts';

/** The refusals for which an assignment gives the whole line. */
const QUOTED: Partial<Record<Refusal['code'], keyof Words>> = {
  'ship-off-board': 'badPosition',
  'ship-overlaps': 'badPosition',
  'ship-touches': 'badPosition',
  'coordinate-syntax': 'badCoordinates',
  'row-not-a-number': 'badNumber',
};

const HELP_COLUMN = 11;

/** The blocks of text that the Italian dialogue is made of, in an assignment's words and symbols. */
export class ItalianText {
  /** What the assignment leaves to us. */
  readonly own: ItalianWords;
  readonly #assignment: Assignment;
  readonly #language: Language;
  readonly #paint: Paint;

  constructor(assignment: Assignment, language: Language, paint: Paint) {
    this.own = DIALOGUE_WORDS[language].italian;
    this.#assignment = assignment;
    this.#language = language;
    this.#paint = paint;
  }

  prompt(isPlacing: boolean): string {
    return this.#assignment.words[isPlacing ? 'placePrompt' : 'playPrompt'];
  }

  /** What stands before a prompt or, once the game is won, its closing line. */
  situation({ phase, winner, own, toPlace, enemy }: View): string[] {
    const { shipsToPlace, shipsAfloat, youWon, computerWon } = this.#assignment.words;
    if (phase === 'won') return [winner === COMPUTER ? computerWon : youWon];
    if (phase === 'placement') return [...this.board(own), ...this.#list(shipsToPlace, toPlace)];
    return [...this.board(enemy), ...this.#list(shipsAfloat, enemy.afloat)];
  }

  /** Ships show only where the chart comes with them. */
  board({ rules, marks, ships = [] }: Chart & { ships?: readonly Ship[] }): string[] {
    const hulls = new Set(ships.flatMap(cellsOf).map((at) => indexOf(rules, at)));
    const cells = marks.map((mark, index) => {
      const look = mark === 'unknown' && hulls.has(index) ? 'ship' : mark;
      return this.#paint(this.#assignment.symbols[look === 'unknown' ? 'sea' : look], look);
    });
    const letters = Array.from({ length: rules.columns }, (_, column) => columnLetter(column));
    return [
      `  ${letters.join('')}`,
      ...rowsOf(rules, cells).map((row, index) => `${index + 1}`.padStart(2, '0') + row.join('')),
    ];
  }

  result({ result }: Shot): string {
    return this.#assignment.words[result];
  }

  computersShot(shot: Shot): string {
    const at = makeCoordinate(shot.at);
    return fill(this.#assignment.words.computerPlayed, { at, result: this.result(shot) });
  }

  refusal(refusal: Refusal): string {
    const quoted = QUOTED[refusal.code];
    if (quoted) return this.#assignment.words[quoted];
    if (refusal.code === 'fleet-does-not-fit') return this.own.warning(this.own.noRoomLeft);
    return this.own.warning(describeRefusal(this.#language, refusal));
  }

  help(commands: Readonly<Record<ItalianCommand, string>>, isSalvo = false): string[] {
    return [...this.own.help(commands), ...(isSalvo ? this.own.salvoHelp : [])].map((line) =>
      typeof line === 'string' ? line : `  ${line[0].padEnd(HELP_COLUMN)} ${line[1]}`,
    );
  }

  #list(heading: string, fleet: Fleet): string[] {
    const { squadron } = this.#assignment.words;
    const ascending = squadronsOf(fleet).toReversed();
    return [
      heading,
      ...ascending.map(({ size, count }) => fill(squadron, { count, size: makeSize(size) })),
    ];
  }
}
