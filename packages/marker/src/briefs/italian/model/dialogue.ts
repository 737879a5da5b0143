import {
  type Assignment,
  type Contact,
  fill,
  type Symbols,
  type Words,
} from '@battleship/assignment';
import { stemOf } from '../prompts.ts';
import { type Block, BlockReader, type ListTitle, type ShipCount } from './blocks.ts';
import type { Grid } from './board.ts';
import { LETTERS, tally } from './ships.ts';

/** An assignment's side of the conversation: how a correct program writes, and how any is read. */
export class Dialogue {
  readonly words: Words;
  readonly symbols: Symbols;
  readonly contact: Contact;
  readonly #symbols: ReadonlyMap<string, string>;
  readonly #reader: BlockReader;
  readonly #anyWord: RegExp;

  constructor({ words, symbols, contact }: Assignment) {
    this.words = words;
    this.symbols = symbols;
    this.contact = contact;
    this.#symbols = new Map(Object.entries(symbols));
    this.#reader = new BlockReader(words, symbols);
    // Commands are the user's words, and a line with blanks is never printed as it stands.
    const { spy, save, quit, squadron, computerPlayed, ...printed } = words;
    const stems = Object.values(printed).map(stemOf).join('|');
    this.#anyWord = new RegExp(`(?<!\\p{L})(?:${stems})(?!\\p{L})`, 'iu');
  }

  /** Whether the output has one of the assignment's prompts or words, in any case. */
  hasAnyWord(output: string): boolean {
    return this.#anyWord.test(output);
  }

  read(output: string): Block[] {
    return this.#reader.read(output);
  }

  board(grid: Grid): string {
    let text = `  ${LETTERS.slice(0, grid[0]?.length)}`;
    for (const [row, looks] of grid.entries()) {
      text += `\n${`${row + 1}`.padStart(2, '0')}`;
      for (const look of looks) text += this.#symbols.get(look) ?? look;
    }
    return text;
  }

  list(title: ListTitle, sizes: readonly number[]): string {
    return this.counts(title, tally(sizes));
  }

  counts(title: ListTitle, counts: readonly ShipCount[]): string {
    const lines = counts.map(([size, count]) => fill(this.words.squadron, { size, count }));
    return [this.words[title], ...lines].join('\n');
  }

  computerLine(at: string, result: string): string {
    return fill(this.words.computerPlayed, { at, result });
  }

  /** Whether a typed line begins with one of the commands. */
  isCommand(line: string): boolean {
    const { spy, save, quit } = this.words;
    return [spy, save, quit].some((it) => it.toLowerCase() === line.split(' ')[0]?.toLowerCase());
  }
}
