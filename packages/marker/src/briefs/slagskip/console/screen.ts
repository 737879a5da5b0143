import { stripVTControlCharacters } from 'node:util';
import { eastAsianWidth } from 'get-east-asian-width';

/** One character as a terminal shows it. */
interface Glyph {
  readonly character: string;
  /** Its colours, since a board may tell a hit from a miss by those alone. */
  readonly style: string;
}

export interface Line {
  readonly text: string;
  /** The text with its colours. Equal lines have equal keys. */
  readonly key: string;
  /** The line cut into pieces, of which each cell of a board takes the same number. */
  cut(ruler: Ruler): readonly string[];
}

/**
 * The ways in which a program may keep its cells in line: by columns on the screen, where an emoji
 * takes two; by counting characters; or not at all, with white space between cells of any length.
 */
const CUTTERS = {
  columns: (glyphs: readonly Glyph[]): string[] =>
    glyphs.flatMap((glyph) => (isWide(glyph.character) ? [pieceOf(glyph), ''] : pieceOf(glyph))),
  characters: (glyphs: readonly Glyph[]): string[] => glyphs.map(pieceOf),
  words: (glyphs: readonly Glyph[]): string[] => glyphs.map(pieceOf).join('').trim().split(/\s+/),
};

export type Ruler = keyof typeof CUTTERS;
export const RULERS = Object.keys(CUTTERS) as Ruler[];

/** No board is wider than this, and no turn longer. */
const MAX_WIDTH = 250;
const MAX_LINES = 400;

const ESCAPE = '\u001b';
const COLOURS = new RegExp(String.raw`${ESCAPE}\[([\d;]*)m`);
/** What follows a cleared screen or a jump of the cursor stands on another line. */
const LINE_BREAK = new RegExp(String.raw`\r*\n|[\r\f]|${ESCAPE}(?:c|\[[\d;]*[HJf])`, 'g');
const COLOUR_CODE = /[34]8;5;\d+|[34]8;2(?:;\d+){3}|\d+/g;

const graphemes = new Intl.Segmenter();

/** What a person sees of some output, but for the colours. */
export function plainText(output: string): string {
  return stripVTControlCharacters(output.replace(LINE_BREAK, '\n'));
}

/** A board's rows change little from turn to turn, so the lines that are `known` are used again. */
export function linesOf(output: string, known: Map<string, Line>): Line[] {
  const pen = { ink: '', paper: '', effect: '' };
  const lines = output.split(LINE_BREAK).slice(-MAX_LINES);
  return lines.map((line) => {
    const stretches = line.split(COLOURS).flatMap((part, index) => {
      if (index % 2 === 1) {
        for (const code of part.match(COLOUR_CODE) ?? ['0']) Object.assign(pen, changeFor(code));
        return [];
      }
      return { text: part.includes(ESCAPE) ? stripVTControlCharacters(part) : part, ...pen };
    });
    const fresh = lineOf(stretches);
    if (!known.has(fresh.key)) known.set(fresh.key, fresh);
    return known.get(fresh.key) as Line;
  });
}

interface Pen {
  readonly ink: string;
  readonly paper: string;
  readonly effect: string;
}

function changeFor(code: string): Partial<Pen> {
  if (Number(code) === 0) return { ink: '', paper: '', effect: '' };
  if (/^[39]\d/.test(code)) return { ink: code === '39' ? '' : `<${code}>` };
  if (/^(4|10)\d/.test(code)) return { paper: code === '49' ? '' : `<${code}>` };
  return { effect: /^2\d/.test(code) ? '' : `<${code}>` };
}

function lineOf(stretches: readonly (Pen & { readonly text: string })[]): Line {
  const glyphsOf = (): Glyph[] =>
    stretches.flatMap(({ text, ink, paper, effect }) =>
      charactersOf(text.slice(0, MAX_WIDTH)).map((character) => ({
        character,
        style: character === ' ' ? paper : ink + paper + effect,
      })),
    );
  const cuts: Partial<Record<Ruler, string[]>> = {};
  return {
    text: stretches.map(({ text }) => text).join(''),
    key: stretches.map(({ text, ink, paper, effect }) => ink + paper + effect + text).join(''),
    cut: (ruler) => (cuts[ruler] ??= CUTTERS[ruler](glyphsOf().slice(0, MAX_WIDTH))),
  };
}

function charactersOf(text: string): string[] {
  if (/^[\t -~]*$/.test(text)) return [...text];
  return [...graphemes.segment(text)].map(({ segment }) => segment);
}

function pieceOf({ character, style }: Glyph): string {
  return style + character;
}

function isWide(character: string): boolean {
  return character.includes('\ufe0f') || eastAsianWidth(character.codePointAt(0) ?? 0) === 2;
}
