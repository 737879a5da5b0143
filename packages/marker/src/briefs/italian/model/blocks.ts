import type { Symbols, Words } from '@battleship/assignment';
import {
  linePatternsOf,
  literal,
  partsOf,
  patternOf,
  SQUADRON_GAPS,
} from '@battleship/assignment/patterns';
import type { Grid, Result } from './board.ts';
import { type Cell, cellAt } from './ships.ts';

/**
 * A part of the program's output. Parts are recognised loosely and judged strictly, so that a slip
 * of layout fails one requirement and the game can still be followed.
 */
export type Block = {
  readonly text: string;
} /** It is plain if all its symbols are the assignment's. */ & (
  | { readonly kind: 'board'; readonly grid: Grid; readonly isPlain: boolean }
  | { readonly kind: 'list'; readonly counts: readonly ShipCount[]; readonly title?: ListTitle }
  | { readonly kind: 'result'; readonly result: Result }
  | {
      readonly kind: 'computer';
      readonly cell: Cell;
      readonly result: Result;
      readonly isExact: boolean;
    }
  | { readonly kind: 'ending'; readonly winner: 'user' | 'computer' }
  | { readonly kind: 'message' }
);

export type BlockOf<Kind extends Block['kind']> = Extract<Block, { kind: Kind }>;

export type ShipCount = readonly [size: number, count: number];

export type ListTitle = (typeof TITLES)[number];

const TITLES = ['shipsToPlace', 'shipsAfloat'] as const;
const RESULTS = ['miss', 'hit', 'sunk'] as const;
const ENDINGS = { youWon: 'user', computerWon: 'computer' } as const;
const ERRORS = ['badPosition', 'badCoordinates', 'badNumber'] as const;

/** Longer than any line of an assignment, and short enough to keep the patterns below quick. */
const MAX_LINE = 500;
const MAX_TITLE = 40;

const HEADER = /^[\s|]*a[\s|]*b[a-z\s|]*$/i;
const CELL = /(\d+)\s*,\s*([a-z])(?![\p{L}\p{N}])/iu;
const SIGNS = '[^\\p{L}\\p{N}]*';

/** The words of a text, in small letters and without its punctuation. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Of these names, the one with the longest word that the text holds in any case or punctuation. */
export function longestIn<Name extends keyof Words>(
  text: string,
  names: readonly Name[],
  words: Words,
): Name | undefined {
  const spaced = (it: string): string => ` ${wordsOf(it).join(' ')} `;
  const held = names.filter(
    (name) => wordsOf(words[name]).length > 0 && spaced(text).includes(spaced(words[name])),
  );
  const [first, second] = held.sort((a, b) => spaced(words[b]).length - spaced(words[a]).length);
  const isTie = first && second && spaced(words[first]) === spaced(words[second]);
  return isTie ? undefined : first;
}

/**
 * Cuts output into blocks. A line that is exactly one of the assignment's is taken for that, so
 * words that resemble each other cannot mislead. Only other lines are matched loosely.
 */
export class BlockReader {
  readonly #words: Words;
  readonly #looks: ReadonlyMap<string, string>;
  readonly #exact: ReturnType<typeof linePatternsOf>;
  readonly #row: RegExp;
  readonly #gaps: RegExp;
  readonly #runOn: RegExp;
  readonly #squadrons: RegExp;
  readonly #looseSquadrons: RegExp;
  /** The longest word of the computer's line, by which a line with a slip is still known. */
  readonly #computerWord: string | undefined;

  constructor(words: Words, symbols: Symbols) {
    this.#words = words;
    this.#looks = new Map(Object.entries(symbols).map(([look, symbol]) => [symbol, look]));
    this.#exact = linePatternsOf(words);

    const symbol = `[${literal(Object.values(symbols).join(''))}]`;
    const gap = `(?:(?!${symbol})[\\s|])`;
    const cell = `(?:${symbol}|(?!${symbol})[^\\s\\d|])`;
    const number = `(?: \\d|\\s*\\d\\d?)(?:${gap}|(?!${symbol}):)*`;
    this.#row = new RegExp(`^${number}((?:${cell}${gap}*){3,})$`, 'u');
    this.#gaps = new RegExp(gap, 'gu');
    // The Italian brief's prose runs this list on from the last row of the board.
    this.#runOn = new RegExp(`(?<=^\\d\\d\\S{3,}) (?=${literal(words.shipsAfloat)})`, 'u');

    this.#squadrons = new RegExp(patternOf(words.squadron, SQUADRON_GAPS), 'gu');
    const loosely = (part: string, index: number): string => {
      const kept = wordsOf(part).join(SIGNS);
      if (index === 1) return `(?!\\d)\\D{0,8}?${kept}${SIGNS}`;
      return kept && `(?:${SIGNS}${kept}${SIGNS})?`;
    };
    this.#looseSquadrons = new RegExp(patternOf(words.squadron, SQUADRON_GAPS, loosely), 'giu');
    const [before, , between, , after] = partsOf(words.computerPlayed, ['at', 'result']);
    [this.#computerWord] = wordsOf(`${before} ${between} ${after}`).sort(
      (a, b) => b.length - a.length,
    );
  }

  read(output: string): Block[] {
    const lines = output.split('\n').flatMap((whole) => {
      const line = whole.slice(0, MAX_LINE).trimEnd();
      const isRunOn = line.indexOf(this.#words.shipsAfloat) > 0 && !this.#isKnown(line);
      return isRunOn ? line.split(this.#runOn) : line;
    });
    const blocks: Block[] = [];
    for (let at = 0; at < lines.length; ) {
      const line = lines[at] as string;
      const block =
        this.#exactBlock(line) ??
        this.#boardAt(lines, at) ??
        this.#listAt(lines, at) ??
        this.#looseBlock(line);
      if (block.text !== '') blocks.push(block);
      at += block.text.split('\n').length;
    }
    return blocks;
  }

  #exactBlock(text: string): Block | undefined {
    const words = this.#words;
    const resultOf = (word?: string): Result | undefined =>
      RESULTS.find((it) => words[it] === word);
    const shot = this.#exact.computerPlayed.exec(text)?.groups;
    const result = resultOf(shot ? shot.result : text);
    if (result && shot?.at) {
      return { kind: 'computer', cell: cellIn(shot.at) as Cell, result, isExact: true, text };
    }
    if (result) return { kind: 'result', result, text };
    if (text === words.youWon) return { kind: 'ending', winner: 'user', text };
    if (text === words.computerWon) return { kind: 'ending', winner: 'computer', text };
    return ERRORS.some((it) => words[it] === text) ? { kind: 'message', text } : undefined;
  }

  #isKnown(line: string): boolean {
    return (
      this.#isTitle(line) || this.#exact.squadron.test(line) || this.#exactBlock(line) !== undefined
    );
  }

  #isTitle(line: string): boolean {
    return TITLES.some((title) => this.#words[title] === line);
  }

  #boardAt(lines: readonly string[], at: number): Block | undefined {
    const first = lines[at] as string;
    const header = HEADER.test(first) && !this.#isKnown(first) ? [first] : [];
    const grid: string[][] = [];
    let isPlain = true;
    const lookOf = (symbol: string): string => {
      const look = this.#looks.get(symbol);
      isPlain &&= look !== undefined;
      return look ?? symbol;
    };
    for (let next = at + header.length; next < lines.length; next++) {
      const line = lines[next] as string;
      const cells = this.#row.exec(line)?.[1];
      if (!cells || this.#isKnown(line)) break;
      grid.push([...cells.replace(this.#gaps, '')].map(lookOf));
    }
    if (grid.length < (header.length > 0 ? 1 : 3)) return undefined;
    const text = lines.slice(at, at + header.length + grid.length).join('\n');
    return { kind: 'board', grid, isPlain, text };
  }

  #listAt(lines: readonly string[], at: number): Block | undefined {
    const first = lines[at] as string;
    const { heading, counts } = this.#cut(first);
    let end = at + 1;
    for (; end < lines.length; end++) {
      const line = lines[end] as string;
      const next = this.#cut(line);
      if (next.counts.length === 0 || next.heading !== '' || this.#exactBlock(line)) break;
      counts.push(...next.counts);
    }
    const isList = counts.length > 0 ? this.#mayHead(heading, end > at + 1) : this.#isTitle(first);
    if (!isList) return undefined;
    const title = longestIn(heading, TITLES, this.#words);
    return { kind: 'list', counts, title, text: lines.slice(at, end).join('\n') };
  }

  /** The counts of ships with which a line ends, and what stands before them. */
  #cut(line: string): { heading: string; counts: ShipCount[] } {
    if (this.#isTitle(line)) return { heading: line, counts: [] };
    const title = this.#exact.squadron.test(line)
      ? ''
      : (TITLES.map((it) => this.#words[it])
          .sort((a, b) => b.length - a.length)
          .find((it) => line.startsWith(`${it} `)) ?? '');
    const rest = line.slice(title.length);
    for (const pattern of [this.#squadrons, this.#looseSquadrons]) {
      const found = [...rest.matchAll(pattern)];
      const start = found[0]?.index;
      if (start === undefined || wordsOf(rest.slice(start).replace(pattern, '')).length > 0)
        continue;
      const before = rest.slice(0, start);
      return {
        heading: title + (wordsOf(before).length > 0 ? before : ''),
        counts: found.map(({ groups }) => [Number(groups?.size), Number(groups?.count)]),
      };
    }
    return { heading: line, counts: [] };
  }

  /** Whether counts of ships may follow this: nothing, a title, or something much like one. */
  #mayHead(heading: string, areCountsBelow: boolean): boolean {
    if (heading === '' || this.#isTitle(heading)) return true;
    if (areCountsBelow && heading.endsWith(':')) return true;
    const [word] = wordsOf(heading);
    return (
      heading.length <= MAX_TITLE &&
      !/\d/.test(heading) &&
      TITLES.some((title) => wordsOf(this.#words[title])[0] === word)
    );
  }

  #looseBlock(text: string): Block {
    const words = this.#words;
    const said = wordsOf(text);
    const result = longestIn(text, RESULTS, words);
    const cell = cellIn(text);
    if (result && cell && said.some((word) => word === this.#computerWord)) {
      return { kind: 'computer', cell, result, isExact: false, text };
    }
    if (result && said.length === wordsOf(words[result]).length) {
      return { kind: 'result', result, text };
    }
    const ending = longestIn(text, ['youWon', 'computerWon'], words);
    return ending ? { kind: 'ending', winner: ENDINGS[ending], text } : { kind: 'message', text };
  }
}

function cellIn(text: string): Cell | undefined {
  const [, row, letter] = CELL.exec(text) ?? [];
  return letter ? cellAt(Number(row), letter.toLowerCase()) : undefined;
}
