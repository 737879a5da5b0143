import type { Action } from './page.ts';

/** Of a long list, no more rows than these stand above the chosen one. */
const ROWS_ABOVE = 5;

/** The choice of one row in a list. It stays with its row while the list changes. */
export class Menu<Row> {
  readonly #rows: () => readonly Row[];
  readonly #keyOf: (row: Row) => string;
  #key: string | undefined;

  constructor(rows: () => readonly Row[], keyOf: (row: Row) => string) {
    this.#rows = rows;
    this.#keyOf = keyOf;
  }

  get chosen(): Row | undefined {
    return this.#rows()[this.#index];
  }

  get action(): Action {
    const run = (key: string): void => {
      const row = this.#rows()[this.#index + (key === 'down' ? 1 : -1)];
      if (row) this.#key = this.#keyOf(row);
    };
    return { keys: ['down', 'up'], run };
  }

  /** The rows' lines, with a pointer at the chosen one. */
  point(lines: readonly string[]): string[] {
    const chosen = this.#index;
    const pointed = lines.map((line, index) => `${index === chosen ? '>' : ' '} ${line}`);
    return chosen > ROWS_ABOVE ? ['↑', ...pointed.slice(chosen - ROWS_ABOVE + 1)] : pointed;
  }

  get #index(): number {
    return Math.max(
      0,
      this.#rows().findIndex((row) => this.#keyOf(row) === this.#key),
    );
  }
}
