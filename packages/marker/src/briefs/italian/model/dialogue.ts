import {
  type Assignment,
  type Contact,
  fill,
  type Symbols,
  type Words,
} from '@battleship/assignment';
import { type Block, BlockReader, type ListTitle, type ShipCount } from './blocks.ts';
import type { Grid } from './board.ts';
import { LETTERS, tally } from './ships.ts';

/** An assignment's side of the conversation: how a correct program writes, and how any is read. */
export class Dialogue {
  readonly words: Words;
  readonly symbols: Symbols;
  readonly contact: Contact;
  readonly #reader: BlockReader;

  constructor({ words, symbols, contact }: Assignment) {
    this.words = words;
    this.symbols = symbols;
    this.contact = contact;
    this.#reader = new BlockReader(words, symbols);
  }

  read(output: string): Block[] {
    return this.#reader.read(output);
  }

  board(grid: Grid): string {
    const symbols: Readonly<Record<string, string>> = this.symbols;
    const rows = grid.map(
      (looks, row) =>
        `${row + 1}`.padStart(2, '0') + looks.map((look) => symbols[look] ?? look).join(''),
    );
    return [`  ${LETTERS.slice(0, grid[0]?.length)}`, ...rows].join('\n');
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
