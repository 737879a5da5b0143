import {
  type Chart,
  COMPUTER,
  type Fleet,
  makeCoordinate,
  makeSize,
  type Refusal,
  type Shot,
  squadronsOf,
  type View,
  type Waters,
} from '@battleship/engine';
import { describeRefusal, type ItalianWords, type Language, WORDS } from '@battleship/messages';
import type { Paint } from '../io/colour.ts';
import { italianBoard } from './italian-board.ts';

const BAD_POSITIONS: readonly Refusal['code'][] = [
  'ship-off-board',
  'ship-overlaps',
  'ship-touches',
];

/** The blocks of text that the Italian dialogue is made of. */
export class ItalianText {
  readonly words: ItalianWords;
  readonly #language: Language;
  readonly #paint: Paint;

  constructor(language: Language, paint: Paint) {
    this.words = WORDS[language].italian;
    this.#language = language;
    this.#paint = paint;
  }

  /** What stands before a prompt or, once the game is won, its closing line. */
  situation({ phase, winner, own, toPlace, enemy }: View): string[] {
    const { shipsToPlace, shipsAfloat, youWon, computerWon } = this.words;
    if (phase === 'won') return [winner === COMPUTER ? computerWon : youWon];
    if (phase === 'placement') return [...this.board(own), ...this.#list(shipsToPlace, toPlace)];
    return [...this.board(enemy), ...this.#list(shipsAfloat, enemy.afloat)];
  }

  board(chart: Chart | Waters): string[] {
    return italianBoard(chart, this.#paint);
  }

  result({ result }: Shot): string {
    return WORDS[this.#language].game.results[result].toUpperCase();
  }

  computersShot(shot: Shot): string {
    return this.words.computerPlayed(makeCoordinate(shot.at), this.result(shot));
  }

  cause(refusal: Refusal): string {
    if (BAD_POSITIONS.includes(refusal.code)) return this.words.positionNotAllowed;
    if (refusal.code === 'fleet-does-not-fit') return this.words.noRoomLeft;
    return describeRefusal(this.#language, refusal);
  }

  #list(heading: string, fleet: Fleet): string[] {
    const ascending = squadronsOf(fleet).toReversed();
    return [
      heading,
      ...ascending.map(({ size, count }) => this.words.squadron(count, makeSize(size))),
    ];
  }
}
