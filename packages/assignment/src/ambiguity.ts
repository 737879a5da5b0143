import { type Assignment, EXTRA_COMMANDS, fill, type Words } from './assignment.ts';
import { quote } from './json.ts';
import { linePatternsOf, literal } from './patterns.ts';

type Word = keyof Words;

const PROMPTS = ['placePrompt', 'playPrompt'] as const;
const COMMANDS = ['spy', 'save', 'quit'] as const;
const RESULTS = ['miss', 'hit', 'sunk'] as const;

/** Lines in one group may be equal, since what came before tells them apart. */
const KINDS_OF_LINE: readonly (readonly Word[])[] = [
  ['shipsToPlace', 'shipsAfloat'],
  ['badPosition', 'badCoordinates', 'badNumber'],
  ...([...RESULTS, 'youWon', 'computerWon', 'squadron', 'computerPlayed'] as const).map((it) => [
    it,
  ]),
];

/** Says which fields a reader of the dialogue could not tell apart, if there are any. */
export function ambiguityIn(assignment: Assignment): string | undefined {
  const { words, symbols, language } = assignment;
  const word = (name: Word): [string, string] => [`"words.${name}"`, words[name]];
  return (
    equalPair(Object.entries(symbols).map(([name, it]) => [`"symbols.${name}"`, it])) ??
    equalPair(PROMPTS.map(word)) ??
    equalPair([
      ...COMMANDS.map(word).map(([field, it]): [string, string] => [field, it.toLowerCase()]),
      ...Object.entries(EXTRA_COMMANDS[language]).map(([name, it]): [string, string] => [
        `the game's own command for ${name}`,
        it,
      ]),
    ]) ??
    ambiguousLine(assignment)
  );
}

function equalPair(
  fields: readonly (readonly [name: string, value: string])[],
): string | undefined {
  const seen = new Map<string, string>();
  for (const [name, value] of fields) {
    const other = seen.get(value);
    if (other) return `${other} and ${name} must differ, but both are ${quote(value)}`;
    seen.set(value, name);
  }
  return undefined;
}

function ambiguousLine({ words, symbols }: Assignment): string | undefined {
  const patterns: Partial<Record<Word, RegExp>> = linePatternsOf(words);
  const row = new RegExp(`^\\d\\d[${literal(Object.values(symbols).join(''))}]+$`, 'u');
  for (const kind of KINDS_OF_LINE) {
    const others = KINDS_OF_LINE.filter((other) => other !== kind).flat();
    for (const [name, line] of kind.flatMap((name) => examplesOf(name, words))) {
      const field = `"words.${name}"`;
      const twin = others.find((other) => patterns[other]?.test(line) ?? words[other] === line);
      if (twin) return `${field} and "words.${twin}" must differ, but both give ${quote(line)}`;
      if (row.test(line)) return `${field} must not look like a row of the board`;
      // A line may be printed in pieces, and its beginning would then pass for the prompt.
      const prompt = PROMPTS.find((prompt) => `${line} `.startsWith(words[prompt]));
      if (prompt) return `${field} must not begin with "words.${prompt}"`;
    }
  }
  return undefined;
}

function examplesOf(name: Word, words: Words): [Word, string][] {
  if (name === 'squadron') return [[name, fill(words.squadron, { count: 1, size: 2 })]];
  if (name !== 'computerPlayed') return [[name, words[name]]];
  return RESULTS.map((it) => [name, fill(words.computerPlayed, { at: '1,a', result: words[it] })]);
}
