import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { BUILT_IN } from '@battleship/assignment';
import { makeHandout } from '@battleship/marker';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exampleGamesOf } from '../src/handout/examples.ts';
import { anyAssignment } from './random-assignment.ts';
import { BRIEF, quietly, sandbox, transcript, typedIn } from './run.ts';

const pageOf = (assignment) => makeHandout(assignment, exampleGamesOf(assignment));
const tagsIn = (html) => html.match(/<[^>]*>/g);
const textOf = (html) =>
  html.replace(/<[^>]*>/g, '').replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

test("the examples show every word and symbol, and a teacher's text stays text", () => {
  const plainTags = new Set(Object.values(BUILT_IN).map(pageOf).flatMap(tagsIn));
  const holds = (assignment) => {
    const page = pageOf(assignment);
    expect(tagsIn(page).filter((tag) => !plainTags.has(tag))).toEqual([]);
    const games = textOf(page.match(/<div class="game">.*?<\/div>/gs).join());
    const { squadron, computerPlayed, ...whole } = assignment.words;
    for (const it of [whole, assignment.symbols].flatMap(Object.values))
      expect(games).toContain(it);
  };
  fc.assert(fc.property(anyAssignment, holds), { numRuns: 15 });
});

test.each(Object.values(BUILT_IN))('the page in $language leaves no gap unfilled', (assignment) => {
  expect(textOf(pageOf(assignment).replace(/<style>.*<\/style>/s, ''))).not.toMatch(/[{}`]/);
});

test('the page gives the rubric, and leaves out what is waived', () => {
  const rubric = { scale: 30, pass: 18, weights: { load: 8 }, waive: ['spia'], fatal: ['quit'] };
  const text = textOf(pageOf({ ...BUILT_IN.en, contact: 'none', rubric }));
  expect(text).toMatch(/not even at a corner.*scale of 30.*pass with 18/s);
  expect(text).toMatch(/\(compulsory\)quit2\n.*saved\s*load8\n.*Total101/s);
  expect(text).not.toContain('spia');
});

const FILE = { title: 'Flotta', words: { miss: 'PLÖF' }, rubric: { scale: 30, pass: 29 } };

const SOLUTION = `${readFileSync(new URL('../../../packages/marker/test/italian/solution/game.mjs', import.meta.url))}
import fs from 'node:fs';
import readline from 'node:readline';
const io = { write: (text) => fs.writeSync(1, text), random: Math.random, writeFile: fs.writeFileSync, readFile: fs.readFileSync };
const turns = game(process.argv.slice(2), io);
if (!turns.next().done) for await (const line of readline.createInterface(process.stdin)) if (turns.next(line).done) break;
process.exit();`;

test("a kit's check gives the mark for a student's folder, and says what to fix first", () => {
  const { run, path } = sandbox();
  writeFileSync(path('mine.json'), `\ufeff${JSON.stringify(FILE)}`, 'utf16le');
  expect(run(['handout', 'mine.json', '--out', 'a/kit'])).toEqual(
    quietly('a/kit/handout.html\na/kit/check.mjs\n'),
  );
  const check = (...args) => run(args, '', path('a/kit/check.mjs'));

  mkdirSync(path('work'));
  const slip = SOLUTION.replace('ACQUA', 'PLÖF').replace("'HAI VINTO'", "'HAI VINTO!'");
  writeFileSync(path('work/game.mjs'), slip);
  const { stdout, status } = check('work', '--timeout', '120');
  expect(stdout).toMatch(/\n\nVoto: 29,1\/30\n.*:\n {2}win: [^\n]*\n$/);
  expect(status).toBe(0);

  expect(check('--lang', 'en', '--', process.execPath, '-e', '', '--')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('never got to its first prompt'),
  });
  for (const args of [[], ['absent'], ['work', '--sed', '1'], ['work', '--seed', 'x']]) {
    expect(check(...args)).toMatchObject({ status: 2, stdout: '' });
  }
});

test('a mistake in the file is refused by the game and by handout, with the name of its field', () => {
  const { run, path } = sandbox();
  writeFileSync(path('bad.json'), '{ "symbols": { "sea": "X" } }');
  const stderr =
    'battleship: bad.json: "symbols.sea" and "symbols.ship" must differ, but both are "X"\n';
  for (const args of [
    ['--assignment', 'bad.json'],
    ['handout', 'bad.json', '--out', 'kit'],
  ]) {
    expect(run(args)).toEqual({ status: 2, stdout: '', stderr });
  }
});

test("the built-in it is the brief's dialogue, and an assignment applies to a loaded game", () => {
  const { run, path } = sandbox();
  const example = transcript('example-1');
  expect(run([...BRIEF, '--echo', '--assignment', 'it'], typedIn(example))).toEqual(
    quietly(example),
  );
  const file = { language: 'en', words: { spy: 'Peek' }, symbols: { sea: '~' } };
  writeFileSync(path('mine.json'), JSON.stringify(file));
  const { stdout } = run(['-l', 'partita', '--assignment', 'mine.json'], 'peek\nspia\n');
  expect(stdout).toMatch(/Ships afloat:\n1 of 2\nplay> .*04\*~XX~\n05~+\nplay> Warning: /s);
});
