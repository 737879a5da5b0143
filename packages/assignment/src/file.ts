import * as v from 'valibot';
import { ambiguityIn } from './ambiguity.ts';
import { type Assignment, BUILT_IN, type Look, SYMBOLS } from './assignment.ts';
import { anyOf, each, Mistake, mustBe, parseJson } from './json.ts';
import { partsOf } from './patterns.ts';
import { WEIGHTS } from './requirements.ts';
import { rubricSchema } from './rubric.ts';

export { Mistake };

const MAX_LENGTH = 80;

type Text = v.GenericSchema<string>;

function oneOf<const Choice extends string>(choices: Choice[]): v.GenericSchema<Choice> {
  return v.picklist(choices, mustBe(`one of ${choices.join(', ')}`));
}

function matching(base: Text, pattern: RegExp, wanted: string): Text {
  return v.pipe(
    base,
    v.check((text) => pattern.test(text), mustBe(wanted)),
  );
}

/** Students must be able to see and type all of it. An accent is stored as keyboards type it. */
const text: Text = matching(
  v.pipe(
    v.string(mustBe('text in quotes')),
    v.normalize('NFC'),
    v.excludes('\ufffd', 'has a letter that could not be read; save the file as UTF-8'),
    v.nonEmpty('must not be empty'),
    v.maxLength(MAX_LENGTH, mustBe(`${MAX_LENGTH} characters at most`)),
  ),
  /^(?: |[^\p{C}\p{Z}])*$/u,
  'one line, of visible characters and plain spaces',
);

const line = matching(text, /^\S(?:.*\S)?$/, 'a line with no space at either end');

/** A board's lines begin with a space or a digit. */
const prompt = matching(text, /^[^\s\d]/, 'text that begins with neither a space nor a digit');

/** Ships and shots have commas, and a space comes before the name of a save. */
const command = matching(text, /^[^\s,]+$/, 'one word, with no comma');

const symbol = v.pipe(
  matching(text, /^[^\s\p{M}]$/u, 'one character, and no space'),
  v.metadata({ maxLength: 1 }),
);

function withGaps(first: string, second: string): Text {
  const hasEachOnce = (word: string): boolean =>
    [first, second].every((name) => partsOf(word, [name]).length === 3);
  const areSetApart = (word: string): boolean => {
    const [before = '', , between = '', , after = ''] = partsOf(word, [first, second]);
    return !/\d$/.test(before) && !/^$|^\d|\d$/.test(between) && !/^\d/.test(after);
  };
  return v.pipe(
    line,
    v.check(hasEachOnce, mustBe(`a line with {${first}} and {${second}}, once each`)),
    v.check(areSetApart, `must keep {${first}} and {${second}} apart, and away from digits`),
  );
}

export const assignmentSchema = anyOf({
  $schema: v.string(mustBe('text in quotes')),
  language: oneOf(Object.values(BUILT_IN).map(({ language }) => language)),
  title: text,
  words: anyOf({
    ...each(['placePrompt', 'playPrompt'], prompt),
    ...each(['shipsToPlace', 'shipsAfloat'], line),
    squadron: withGaps('count', 'size'),
    ...each(['miss', 'hit', 'sunk'], line),
    computerPlayed: withGaps('at', 'result'),
    ...each(['youWon', 'computerWon', 'badPosition', 'badCoordinates', 'badNumber'], line),
    ...each(['spy', 'save', 'quit'], command),
  }),
  symbols: anyOf(each(Object.keys(SYMBOLS) as Look[], symbol)),
  contact: oneOf(['any', 'corners', 'none']),
  rubric: rubricSchema(WEIGHTS),
});

/** What the file leaves out comes from its language. Throws a `Mistake` that names the field. */
export function parseAssignment(json: string): Assignment {
  const { $schema, ...given } = parseJson(json, assignmentSchema, 'the assignment');
  const base = BUILT_IN[given.language ?? 'it'];
  const assignment = {
    ...base,
    ...given,
    words: { ...base.words, ...given.words },
    symbols: { ...base.symbols, ...given.symbols },
  };
  const ambiguity = ambiguityIn(assignment);
  if (ambiguity) throw new Mistake(ambiguity);
  return assignment;
}
