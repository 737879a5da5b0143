import { makePage, makeSection } from '../formats/page.ts';
import { escapeMarkup } from '../formats/visible.ts';
import { type Language, WORDS } from '../words/words.ts';
import type { SimilarPair, Work } from './pairs.ts';
import { commonSpansOf, passagesOf, type Span } from './passages.ts';
import type { ParsedFile } from './tokens.ts';

const STYLE = `
  body { max-width: 100rem; }
  h1 { font-size: 1.5rem; }
  h3 { margin: 0; font-size: .85rem; font-weight: normal; color: var(--faint); overflow-wrap: anywhere; }
  .sides { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: .75rem; }
  .names { position: sticky; top: 0; padding: .4rem 0; border-bottom: 1px solid var(--rule); background: var(--paper); font-weight: bold; overflow-wrap: anywhere; }
  pre { padding: .3rem 0; }
  pre > * { display: block; min-height: 1lh; padding-left: 5ch; text-indent: -5ch; }
  pre > ::before { content: counter(line); counter-increment: line; display: inline-block; width: 4ch; margin-right: 1ch; text-indent: 0; text-align: right; color: var(--faint); }
  mark { background: color-mix(in srgb, var(--fire) 55%, var(--paper)); color: inherit; print-color-adjust: exact; }
  .common { color: var(--faint); font-style: italic; }
  @media (max-width: 40rem) { pre { overflow-x: auto; white-space: pre; font-size: .7rem; } pre > * { min-width: max-content; } }`;

const CONTEXT_LINES = 2;
/** The rest are marked in the whole programs. */
const MAX_PASSAGES = 20;

/** Two hand-ins side by side: first the longest matching passages, and then all their code. */
export function makePairPage(
  { first, second, similarity, isIdentical, isComparedWhole }: SimilarPair,
  commonToClass: ReadonlySet<number>,
  language: Language,
): string {
  const words = WORDS[language].copies;
  const common = isComparedWhole ? new Set<number>() : commonToClass;
  const passages = passagesOf(first.files, second.files, common);
  const listings = new Map<ParsedFile, Listing>();
  const listingOf = (file: ParsedFile): Listing => {
    const listing = listings.get(file) ?? new Listing(file, commonSpansOf(file, common));
    listings.set(file, listing);
    return listing;
  };
  const excerpt = (span: Span): string => listingOf(span.file).excerpt(span);
  const whole = ({ files }: Work): string =>
    files
      .map((file) => listingOf(file).whole(passages.flat().filter((span) => span.file === file)))
      .join('');
  const sides = (both: readonly string[], kind = ''): string =>
    `<div class="sides${kind}">${both.map((side) => `<div>${side}</div>`).join('')}</div>`;

  const title = words.title(first.label, second.label);
  const finding = isIdentical ? words.identical : words.similar(Math.round(100 * similarity));
  const hasCode = first.files.length > 0;
  const body = [
    `<h1>${escapeMarkup(title)}</h1>`,
    `<p><b>${escapeMarkup(finding)}</b> ${escapeMarkup(words.caution)}</p>`,
    `<p>${escapeMarkup(hasCode ? words.legend : words.noCode)}</p>`,
    isComparedWhole ? `<p>${escapeMarkup(words.comparedWhole)}</p>` : '',
    sides([first.label, second.label].map(escapeMarkup), ' names'),
    makeSection(
      words.passages,
      passages.slice(0, MAX_PASSAGES).map((passage) => sides(passage.map(excerpt))),
    ),
    makeSection(words.allCode, hasCode ? [sides([first, second].map(whole))] : []),
  ];
  return makePage({ language, title, style: STYLE, body });
}

/** A file's numbered lines. */
class Listing {
  readonly #path: string;
  readonly #lines: readonly string[];
  /** The line that each token is on, from 0. */
  readonly #lineOf: Uint32Array;
  /** The lines whose tokens are all common code. */
  readonly #common = new Set<number>();

  constructor({ path, text, offsets }: ParsedFile, common: readonly Span[]) {
    this.#path = path;
    this.#lines = text.split('\n');
    let [line, lineEnd] = [-1, -1];
    this.#lineOf = offsets.map((offset) => {
      while (offset > lineEnd) lineEnd += (this.#lines[++line]?.length ?? 0) + 1;
      return line;
    });
    const isCommon = new Uint8Array(offsets.length);
    for (const { start, end } of common) isCommon.fill(1, start, end);
    for (const span of common) for (const line of this.#linesIn(span)) this.#common.add(line);
    for (const [at, line] of this.#lineOf.entries()) if (!isCommon[at]) this.#common.delete(line);
  }

  excerpt(span: Span): string {
    const lines = this.#linesIn(span);
    const from = Math.max((lines[0] ?? 0) - CONTEXT_LINES, 0);
    return this.#markup(new Set(lines), from, (lines.at(-1) ?? 0) + 1 + CONTEXT_LINES);
  }

  whole(matches: readonly Span[]): string {
    const marked = new Set(matches.flatMap((span) => this.#linesIn(span)));
    return this.#markup(marked, 0, this.#lines.length);
  }

  #linesIn({ start, end }: Span): number[] {
    const [first = 0, last = 0] = [this.#lineOf[start], this.#lineOf[end - 1]];
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  }

  #markup(marked: ReadonlySet<number>, from: number, to: number): string {
    const lines = this.#lines.slice(from, to).map((line, index) => {
      const text = escapeMarkup(line.trimEnd().replaceAll('\t', '    '));
      if (this.#common.has(from + index)) return `<span class="common">${text}</span>`;
      return marked.has(from + index) ? `<mark>${text}</mark>` : `<span>${text}</span>`;
    });
    const heading = `<h3>${escapeMarkup(this.#path)}</h3>`;
    return `${heading}<pre style="counter-reset: line ${from}">${lines.join('')}</pre>`;
  }
}
