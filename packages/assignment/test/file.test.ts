import { expect, test } from 'vitest';
import { BUILT_IN } from '../src/assignment.ts';
import { parseAssignment } from '../src/file.ts';

const parse = (file) => parseAssignment(JSON.stringify(file));

test('an empty file is the Italian brief', () => {
  expect(parse({})).toEqual(BUILT_IN.it);
});

test.each(Object.values(BUILT_IN))('$language, written out as a file, reads the same', (it) => {
  expect(parse(it)).toEqual(it);
});

test('what a file leaves out comes from its language', () => {
  const file = { language: 'en', words: { miss: 'SPLASH' }, symbols: { sea: '🌊' } };
  expect(parse({ $schema: 'assignment.schema.json', ...file, rubric: { scale: 30 } })).toEqual({
    ...BUILT_IN.en,
    words: { ...BUILT_IN.en.words, miss: 'SPLASH' },
    symbols: { ...BUILT_IN.en.symbols, sea: '🌊' },
    rubric: { scale: 30 },
  });
});

test('an accent that was saved apart from its letter reads as a keyboard types it', () => {
  const { words, symbols } = parse({ words: { hit: 'TOUCHE\u0301' }, symbols: { hit: 'e\u0301' } });
  expect([words.hit, symbols.hit]).toEqual(['TOUCH\xc9', '\xe9']);
});

test.each([
  { badPosition: 'No', badCoordinates: 'No', badNumber: 'No' },
  { shipsToPlace: 'Ships:', shipsAfloat: 'Ships:' },
  { hit: 'HIT', sunk: 'HIT AND SUNK', spy: 's', save: 'save' },
  { placePrompt: '> ', playPrompt: '>> ' },
])('the words %j are not ambiguous', (words) => {
  expect(parse({ words }).words).toMatchObject(words);
});

test.each([
  [[], 'the assignment must be an object'],
  [{ langauge: 'en' }, 'unknown field "langauge"; did you mean "language"?'],
  [{ language: 'xx' }, '"language" must be one of en, it, nb, not "xx"'],
  [{ contact: 'sides' }, '"contact" must be one of any, corners, none'],
  [{ title: 3 }, '"title" must be text in quotes, not 3'],
  [{ words: null }, '"words" must be an object'],
  [{ words: { mis: 'X' } }, '"words" has an unknown field "mis"; did you mean "miss"?'],
  [{ words: { constructor: 'X' } }, 'unknown field "constructor"'],
  [{ words: { miss: '' } }, '"words.miss" must not be empty'],
  [{ words: { miss: 'a\nb' } }, '"words.miss" must be one line'],
  [{ words: { hit: 'Touché\xa0!' } }, 'plain spaces, not "Touché\\u00a0!"'],
  [{ words: { hit: 'Touch\ufffd' } }, '"words.hit" has a letter that could not be read'],
  [{ words: { miss: 'SPLASH ' } }, '"words.miss" must be a line with no space at either end'],
  [{ words: { miss: 'o'.repeat(81) } }, '"words.miss" must be 80 characters at most'],
  [{ words: { playPrompt: ' ' } }, '"words.playPrompt" must be text that begins with neither'],
  [{ words: { spy: 'look now' } }, '"words.spy" must be one word'],
  [{ words: { quit: '1,a' } }, '"words.quit" must be one word, with no comma'],
  [{ words: { squadron: '{count} ships' } }, '"words.squadron" must be a line with {count} and'],
  [{ words: { squadron: '{count}{size}' } }, '"words.squadron" must keep'],
  [{ words: { computerPlayed: '1{at} {result}' } }, '"words.computerPlayed" must keep'],
  [{ symbols: { sea: '~~' } }, '"symbols.sea" must be one character'],
  [{ symbols: { sea: ' ' } }, '"symbols.sea" must be one character, and no space'],
  [{ symbols: { hit: 'X' } }, '"symbols.ship" and "symbols.hit" must differ'],
  [{ words: { playPrompt: 'posiziona> ' } }, '"words.placePrompt" and "words.playPrompt" must'],
  [{ words: { spy: 'QUIT' } }, '"words.spy" and "words.quit" must differ'],
  [{ language: 'en', words: { spy: 'help' } }, `"words.spy" and the game's own command for help`],
  [{ words: { sunk: 'COLPITO' } }, '"words.hit" and "words.sunk" must differ'],
  [{ words: { badNumber: 'ACQUA' } }, '"words.badNumber" and "words.miss" must differ'],
  [{ words: { youWon: '7 da 7' } }, '"words.youWon" and "words.squadron" must differ'],
  [{ words: { miss: '00ooo' } }, '"words.miss" must not look like a row'],
  [{ words: { playPrompt: 'Il ' } }, '"words.computerPlayed" must not begin with "words.playP'],
  [{ rubric: { weights: { promts: 1 } } }, 'unknown requirement "promts"; did you mean "prompts"?'],
  [{ rubric: { weights: { ['__proto__']: 1 } } }, '"rubric.weights" has an unknown requirement'],
  [{ rubric: { weights: { spia: -1 } } }, '"rubric.weights.spia" must be a number from 0'],
  [{ rubric: { waive: ['Board_Size'] } }, /^"rubric.waive" .*did you mean "board-size"/],
  [{ rubric: { waive: 'spia' } }, '"rubric.waive" must be a list'],
  [{ rubric: { scale: '30' } }, '"rubric.scale" must be a number from 1'],
  [{ rubric: { round: 0 } }, '"rubric.round" must be a number from 0.01'],
  [{ rubric: { scale: 30, pass: 60 } }, '"rubric" sets "pass" to 60, which is above its scale'],
  [{ rubric: { unjudged: 101 } }, '"rubric" sets "unjudged" to 101'],
  [{ rubric: { fatal: ['spia'], waive: ['spia'] } }, 'under both "waive" and "fatal"'],
])('%j is refused', (file, message) => {
  expect(() => parse(file)).toThrow(message);
});

test('a file that is not JSON is refused as such', () => {
  expect(() => parseAssignment('{ title: "x" }')).toThrow('not valid JSON');
});
