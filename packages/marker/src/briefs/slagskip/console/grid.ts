import { type Line, RULERS, type Ruler } from './screen.ts';

/** How a cell differs from one that nobody has fired at, in characters and colours. */
export type Look = string;
export const UNKNOWN: Look = '';

/** A board as it was printed. */
export interface Board {
  /** Row by row, from the top. */
  readonly looks: readonly Look[];
  readonly lines: readonly Line[];
}

/** Where the cells stand in a row. Places count the pieces that the ruler cuts a line into. */
interface Row {
  readonly ruler: Ruler;
  /** A row with no shot in it. */
  readonly blank: readonly string[];
  /** The place at which a shot changes the first cell. */
  readonly start: number;
  readonly step: number;
  readonly columns: number;
}

/** A cell that is not marked, and does not look unknown either. A row has few of these. */
export const STRANGE: Look = '?strange';

const MIN_SIDE = 4;
const MAX_STEP = 8;
/** Up to two lines of a frame may stand between two rows. */
const STRIDES = [1, 2, 3];
/** How much longer or shorter a row's label may be than another's, as `10` is than `9`. */
const SHIFTS = [2, 1, 0, -1];
/** How many spaces may stand before the first cell, where unknown cells are spaces too. */
const MAX_INDENT = 6;

/** One guess at how a program draws a board. It reads every board that is drawn so. */
export class Grid {
  readonly row: Row;
  rows = 0;
  /** The lines from one row to the next. */
  #stride = 1;
  readonly #familiar = new Set([UNKNOWN]);
  readonly #cache = new Map<string, readonly Look[] | undefined>();

  /**
   * Guesses from the first screens of a game, when most of a board still repeats one cell. Most
   * guesses are wrong, and only the shots that they show can tell which.
   */
  static guessesFrom(screens: readonly (readonly Line[])[]): Grid[] {
    const seen = new Map<string, { row: Row; times: number }>();
    for (const [line, times] of countedLines(screens.flat())) {
      for (const row of rowsLike(line)) {
        const { ruler, blank, start, step, columns } = row;
        const key = `${[ruler, start, step, columns, ...blank.slice(start, start + step)]}`;
        seen.set(key, { row, ...seen.get(key), times: times + (seen.get(key)?.times ?? 0) });
      }
    }
    return [...seen.values()]
      .filter(({ times }) => times >= MIN_SIDE)
      .flatMap(({ row }) => new Grid(row).#measure(screens) ?? []);
  }

  private constructor(row: Row) {
    this.row = row;
  }

  get columns(): number {
    return this.row.columns;
  }

  boardsIn(lines: readonly Line[]): Board[] {
    const boards: Board[] = [];
    for (let top = 0; top < lines.length; top++) {
      const rows = this.#rowsFrom(lines, top, this.rows);
      if (rows.length < this.rows) continue;
      const bottom = top + (this.rows - 1) * this.#stride;
      boards.push({ looks: rows.flat(), lines: lines.slice(top, bottom + 1) });
      top = bottom;
    }
    return boards;
  }

  /** Lets it know a row that has these looks in place of unknown cells. */
  learn(looks: Iterable<Look>): void {
    const { size } = this.#familiar;
    for (const look of looks) this.#familiar.add(look);
    if (this.#familiar.size > size) this.#cache.clear();
  }

  /** What stands to the right of a row, where a program may print its messages. */
  textBeside(line: Line): string {
    const { ruler, blank } = this.row;
    if (line.text.length <= blank.length) return '';
    const rest = line.cut(ruler).slice(blank.length);
    return rest.join(ruler === 'words' ? ' ' : '');
  }

  /** Counts the rows, and gives nothing if they are too few for a board. */
  #measure(screens: readonly (readonly Line[])[]): Grid | undefined {
    for (const stride of STRIDES) {
      this.#stride = stride;
      const heights = screens.flatMap((lines) =>
        lines.flatMap((_, top) =>
          this.#looksIn(lines[top - stride]) ? [] : this.#rowsFrom(lines, top).length,
        ),
      );
      this.rows = commonestOf(heights.filter((height) => height >= MIN_SIDE)) ?? 0;
      if (this.rows > 0) return this;
    }
    return undefined;
  }

  #rowsFrom(lines: readonly Line[], top: number, most = lines.length): (readonly Look[])[] {
    const rows: (readonly Look[])[] = [];
    while (rows.length < most) {
      const looks = this.#looksIn(lines[top + rows.length * this.#stride]);
      if (!looks) break;
      rows.push(looks);
    }
    return rows;
  }

  /** The cells of a line, if it is a row: it has the row's frame, and enough familiar cells. */
  #looksIn(line: Line | undefined): readonly Look[] | undefined {
    if (!line) return undefined;
    if (!this.#cache.has(line.key)) {
      const { ruler, blank, columns } = this.row;
      const pieces = line.cut(ruler);
      const extra = pieces.length - blank.length;
      // A longer or shorter label shifts a row, and so does a prompt that stands before it.
      const byLabel = SHIFTS.filter((shift) => shift === 0 || extra / shift >= 1);
      const shifts = extra > 0 ? [...byLabel, extra] : byLabel;
      const familiarIn = (looks: Look[]): number =>
        looks.filter((look) => this.#familiar.has(look)).length;
      const [best] = shifts
        .flatMap((shift) =>
          hasFrame(this.row, pieces, shift) ? [looksOf(this.row, pieces, shift)] : [],
        )
        .filter((looks) => familiarIn(looks) >= Math.min(columns - 3, 0.4 * columns))
        .sort((a, b) => familiarIn(b) - familiarIn(a));
      this.#cache.set(line.key, best);
    }
    return this.#cache.get(line.key);
  }
}

/** Each different line, with the number of times that it stands. */
function countedLines(lines: readonly Line[]): [Line, number][] {
  const counted = new Map<string, [Line, number]>();
  for (const line of lines) counted.set(line.key, [line, 1 + (counted.get(line.key)?.[1] ?? 0)]);
  return [...counted.values()];
}

/** Every way to take a stretch of the line that repeats itself for a row of unknown cells. */
function* rowsLike(line: Line): Generator<Row> {
  for (const ruler of RULERS) {
    const blank = line.cut(ruler);
    for (let step = 1; step <= MAX_STEP; step++) {
      for (const [from, to] of repeatsIn(blank, step)) {
        const isSpace = blank.slice(from, to).every((piece) => piece === ' ');
        for (let start = from; start < from + step + (isSpace ? MAX_INDENT : 0); start++) {
          const columns = Math.ceil((to - start) / step);
          if (columns >= MIN_SIDE) yield { ruler, blank, start, step, columns };
          // Spaces after the last cell look like one more.
          if (blank[start] === ' ' && columns > MIN_SIDE)
            yield { ruler, blank, start, step, columns: columns - 1 };
        }
      }
    }
  }
}

/** The stretches in which each piece equals the one that stands `step` before it. */
function* repeatsIn(pieces: readonly string[], step: number): Generator<[number, number]> {
  for (let from = 0, to = step; to <= pieces.length; to++) {
    if (to < pieces.length && pieces[to] === pieces[to - step]) continue;
    if (to - from > (MIN_SIDE - 1) * step) yield [from, to];
    from = to - step + 1;
  }
}

/** Whether the line reaches as far as the row's last cell, and has its bars on either side. */
function hasFrame(
  { blank, start, step, columns }: Row,
  pieces: readonly string[],
  shift: number,
): boolean {
  const last = start + step * (columns - 1);
  const isKept = (at: number): boolean =>
    /^$|[\p{L}\d ]$/u.test(blank[at] ?? '') || pieces[at + shift] === blank[at];
  return last + shift < pieces.length && isKept(start - step) && isKept(last + step);
}

function looksOf(
  { blank, start, step, columns }: Row,
  pieces: readonly string[],
  shift: number,
): Look[] {
  const before = Math.floor((step - 1) / 2);
  return Array.from({ length: columns }, (_, column) => {
    const at = start + column * step;
    let look = UNKNOWN;
    for (let place = at - before; place < at - before + step; place++) {
      // The first cell may reach into the row's label, which differs from row to row.
      const isLabel = place < start && blank[place] !== blank[place + step];
      const piece = pieces[place + shift] ?? ' ';
      if (!isLabel && piece !== (blank[place] ?? ' ')) look += piece;
    }
    return look === UNKNOWN || pieces[at + shift] !== blank[at] ? look : STRANGE;
  });
}

export function commonestOf<T>(items: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, 1 + (counts.get(item) ?? 0));
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
