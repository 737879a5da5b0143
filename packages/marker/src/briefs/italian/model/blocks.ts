import type { Grid, ResultWord } from './board.ts';
import { type Cell, cellAt, LETTERS, tally } from './ships.ts';

/**
 * A part of the program's output. Parts are recognised loosely and judged strictly, so that a slip
 * of layout fails one requirement and the game can still be followed.
 */
export type Block = { readonly text: string } & (
  | { readonly kind: 'board'; readonly grid: Grid }
  | { readonly kind: 'list'; readonly counts: readonly ShipCount[] }
  | { readonly kind: 'result'; readonly result: ResultWord }
  | { readonly kind: 'computer'; readonly cell: Cell; readonly result: ResultWord }
  | { readonly kind: 'ending'; readonly winner: 'user' | 'computer' }
  | { readonly kind: 'message' }
);

export type BlockOf<Kind extends Block['kind']> = Extract<Block, { kind: Kind }>;

export type ShipCount = readonly [size: number, count: number];

/** Longer than any line of the brief, and short enough to keep the patterns below quick. */
const MAX_LINE = 300;

const HEADER = /^[\s|]*a[\s|]*b[a-z\s|]*$/i;
const ROW = /^\s*\d+[\s|:]*((?:[^\s\d|][\s|]*){3,})$/;
const TITLE = /^\W*navi\b[^\d]{0,30}(?:\d+\s*da\s*\d+\b\W*)*$/i;
const COUNTS = /^\W*(?:\d+\s*(?:nav[ei] )?da\s*\d+\b\W*)+$/i;
const RESULT = /^\W*(acqua|colpito|affondato)\W*$/i;
const COMPUTER = /computer\D*(\d+)\s*,\s*([a-z])\b.*?(acqua|colpito|affondato)/i;

export function parseBlocks(output: string): Block[] {
  const lines = output
    .split('\n')
    .map((line) => line.slice(0, MAX_LINE).trimEnd())
    // The brief's prose runs this list on from the last row of the board.
    .flatMap((line) => line.split(/(?<=^\d\d\S+) (?=Navi non affondate:)/));
  const blocks: Block[] = [];
  for (let at = 0; at < lines.length; ) {
    const block = boardAt(lines, at) ?? listAt(lines, at) ?? lineBlock(lines[at] as string);
    if (block.text !== '') blocks.push(block);
    at += block.text.split('\n').length;
  }
  return blocks;
}

function linesMatching(lines: readonly string[], from: number, pattern: RegExp): string[] {
  let end = from;
  while (pattern.test(lines[end] ?? '')) end++;
  return lines.slice(from, end);
}

function boardAt(lines: readonly string[], at: number): Block | undefined {
  const header = HEADER.test(lines[at] as string) ? lines.slice(at, at + 1) : [];
  const rows = linesMatching(lines, at + header.length, ROW);
  if (rows.length < (header.length > 0 ? 1 : 3)) return undefined;
  const grid = rows.map((row) => (ROW.exec(row)?.[1] ?? '').replace(/[\s|]/g, ''));
  return { kind: 'board', grid, text: [...header, ...rows].join('\n') };
}

function listAt(lines: readonly string[], at: number): Block | undefined {
  const [first = '', second = ''] = lines.slice(at, at + 2);
  const isTitle = TITLE.test(first) || (first.endsWith(':') && COUNTS.test(second));
  const title = isTitle ? [first] : [];
  const text = [...title, ...linesMatching(lines, at + title.length, COUNTS)].join('\n');
  const counts = [...text.matchAll(/(\d+)\s*(?:nav[ei] )?da\s*(\d+)/gi)].map(
    ([, count, size]): ShipCount => [Number(size), Number(count)],
  );
  return counts.length > 0 || text.endsWith(':') ? { kind: 'list', counts, text } : undefined;
}

function lineBlock(text: string): Block {
  const [, row, letter, outcome] = COMPUTER.exec(text) ?? [];
  if (row && letter && outcome) {
    const cell = cellAt(Number(row), letter.toLowerCase());
    return { kind: 'computer', cell, result: outcome.toUpperCase() as ResultWord, text };
  }
  const result = RESULT.exec(text)?.[1];
  if (result) return { kind: 'result', result: result.toUpperCase() as ResultWord, text };
  if (/\bhai vinto\b/i.test(text)) return { kind: 'ending', winner: 'user', text };
  if (/\bha vinto\b|\bhai perso\b/i.test(text)) return { kind: 'ending', winner: 'computer', text };
  return { kind: 'message', text };
}

export function makeBoard(grid: Grid): string {
  const rows = grid.map((symbols, row) => `${String(row + 1).padStart(2, '0')}${symbols}`);
  return [`  ${LETTERS.slice(0, grid[0]?.length)}`, ...rows].join('\n');
}

export function makeList(title: string, sizes: readonly number[]): string {
  return makeCounts(title, tally(sizes));
}

export function makeCounts(title: string, counts: readonly ShipCount[]): string {
  return [title, ...counts.map(([size, count]) => `${count} da ${size}`)].join('\n');
}
