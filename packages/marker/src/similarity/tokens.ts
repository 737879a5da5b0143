import type { Source } from '@battleship/programs';
import { WinnowFilter } from '@dodona/dolos-core';
import { type Parser, Tree } from '@lezer/common';
import { parser as cpp } from '@lezer/cpp';
import { parser as java } from '@lezer/java';
import { parser as javascript } from '@lezer/javascript';
import { parser as python } from '@lezer/python';

/** A source file as the nodes of its syntax tree, which new names, comments and layout do not change. */
export interface ParsedFile extends Source {
  readonly grammar: number;
  /** The kind of each node, in the order of the text. */
  readonly tokens: Uint16Array;
  /** Where in the text each token starts. */
  readonly offsets: Uint32Array;
  /** The hashes of a sample of its runs of tokens. Equal code gives an equal sample. */
  readonly hashes: Uint32Array;
  /** The token at which each of those runs starts. */
  readonly starts: Uint32Array;
}

/** How many tokens in a row are hashed together. */
export const RUN = 23;
/** One run is sampled from every stretch of this many. */
const WINDOW = 17;
/** A match of this many tokens is always found. A shorter one is often chance. */
export const SHORTEST_MATCH = RUN + WINDOW - 1;

const GRAMMARS: readonly (readonly [RegExp, Parser])[] = [
  [/\.java$/i, java],
  [/\.py$/i, python],
  [/\.[cm]?js$/i, javascript],
  [/\.([ch](pp|xx)?|cc|hh)$/i, cpp],
];
/** More than any grammar has, so that tokens of two languages never match. */
const KINDS_PER_GRAMMAR = 1000;

/** Left out with all that is in them. */
const IGNORED = /Comment$|^(Import|Package)(Declaration|Statement)$|^(Modifiers|TypeDef)$/;
/** Only their contents count, so that adding braces hides nothing. */
const TRANSPARENT = /^([{}]|Block|CompoundStatement)$/;
/** One token each, whatever is in them. */
const WHOLE =
  /^(String|StringLiteral|TextBlock|CharLiteral|CharacterLiteral|TemplateString|FormatString)$/;

export function parseSources(sources: readonly Source[]): ParsedFile[] {
  return sources.flatMap(({ path, text }) => {
    // The grammar of C++ can take half of a file with Windows line ends for one comment or macro.
    const source = { path, text: text.replace(/\r\n?/g, '\n') };
    const grammar = GRAMMARS.findIndex(([name]) => name.test(path));
    const parser = GRAMMARS[grammar]?.[1];
    return parser ? parseFile(source, grammar, parser) : [];
  });
}

function parseFile(source: Source, grammar: number, parser: Parser): ParsedFile {
  const tokens: number[] = [];
  const offsets: number[] = [];
  treeOf(source.text, parser).iterate({
    enter({ name, type, from }) {
      if (IGNORED.test(name)) return false;
      if (!type.isTop && !type.isError && !TRANSPARENT.test(name)) {
        tokens.push(grammar * KINDS_PER_GRAMMAR + type.id);
        offsets.push(from);
      }
      return !WHOLE.test(name);
    },
  });
  const sample = new WinnowFilter(RUN, WINDOW).fingerprints(
    tokens.map((token) => String.fromCharCode(token)),
  );
  // Typed arrays let a class of a thousand be held at once.
  return {
    ...source,
    grammar,
    tokens: Uint16Array.from(tokens),
    offsets: Uint32Array.from(offsets),
    hashes: Uint32Array.from(sample, ({ hash }) => hash),
    starts: Uint32Array.from(sample, ({ start }) => start),
  };
}

/** Thousands of unclosed brackets can overflow the parser's stack. One such file must not stop a class. */
function treeOf(text: string, parser: Parser): Tree {
  try {
    return parser.parse(text);
  } catch (error) {
    if (error instanceof RangeError) return Tree.empty;
    throw error;
  }
}
