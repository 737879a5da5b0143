import { BUILT_IN } from '@battleship/assignment';
import { parseAssignment } from '@battleship/assignment/file';
import fc from 'fast-check';

const LETTERS = [...'abhvXoéÅøß漢'];
const SPECIAL = [...'.*+?^$()[]{}|\\/<>&"\'`:-!#%0 7'];
const SYMBOLS = [...'.Xo+*~#0é|:^\\]-<&$a', '🌊'];

const character = fc.oneof(fc.constantFrom(...LETTERS), fc.constantFrom(...SPECIAL));
const piece = fc.string({ unit: character, minLength: 1, maxLength: 6 });

/** Each word is new, or begins with the word before it, so that many begin with each other. */
const chain = (length) =>
  fc.array(fc.tuple(fc.boolean(), piece), { minLength: length, maxLength: length }).map((links) => {
    let last = '';
    return links.map(([goesOn, text]) => {
      last = `${goesOn ? last : ''}${text}`.trim() || 'z';
      return last;
    });
  });

const withGaps = (names) =>
  fc
    .tuple(
      fc.shuffledSubarray(names, { minLength: 2 }),
      fc.array(piece, { minLength: 3, maxLength: 3 }),
      fc.nat(3),
    )
    .map(([[first, second], pieces, ends]) => {
      const [before, between, after] = pieces.map((it) => it.replace(/\d/g, 'x'));
      return `${ends & 1 ? before : ''}{${first}}${between}{${second}}${ends & 2 ? after : ''}`.trim();
    });

const LINES =
  'miss hit sunk youWon computerWon shipsToPlace shipsAfloat badPosition badCoordinates badNumber';

const named = (names, values) => Object.fromEntries(names.map((name, at) => [name, values[at]]));

const file = fc.record({
  language: fc.constantFrom(...Object.keys(BUILT_IN)),
  title: piece,
  contact: fc.constantFrom('any', 'corners', 'none'),
  symbols: fc
    .shuffledSubarray(SYMBOLS, { minLength: 5, maxLength: 5 })
    .map((symbols) => named(Object.keys(BUILT_IN.it.symbols), symbols)),
  words: fc
    .tuple(
      chain(10),
      chain(2),
      fc.constantFrom('', ' ', '> '),
      chain(3),
      withGaps(['count', 'size']),
      withGaps(['at', 'result']),
    )
    .map(([lines, prompts, end, commands, squadron, computerPlayed]) => ({
      ...named(LINES.split(' '), lines),
      ...named(
        ['placePrompt', 'playPrompt'],
        prompts.map((it) => it + end),
      ),
      ...named(
        ['spy', 'save', 'quit'],
        commands.map((it) => it.replaceAll(' ', '_')),
      ),
      squadron,
      computerPlayed,
    })),
});

function readIfValid(json) {
  try {
    return parseAssignment(JSON.stringify(json));
  } catch {
    return undefined;
  }
}

/** Any assignment that the reader takes, with accents and what is special in patterns and HTML. */
export const anyAssignment = file.map(readIfValid).filter(Boolean);

/** An assignment, and another that differs from it in one word, one symbol or the contact rule. */
export const twoAssignments = fc
  .tuple(anyAssignment, anyAssignment, fc.nat())
  .map(([first, donor, choice]) => {
    const changes = ['words', 'symbols']
      .flatMap((group) =>
        Object.entries(donor[group])
          // Our game reads a command in either case.
          .filter(([name, word]) => word.toLowerCase() !== first[group][name].toLowerCase())
          .map(([name, word]) => ({ [group]: { ...first[group], [name]: word } })),
      )
      .concat(donor.contact === first.contact ? [] : Array(3).fill({ contact: donor.contact }));
    return [first, readIfValid({ ...first, ...changes[choice % changes.length] })];
  })
  .filter(([, second]) => second);
