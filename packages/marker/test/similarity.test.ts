import { readFileSync } from 'node:fs';
import { contentFingerprintOf, submissionAt } from '@battleship/programs';
import { describe, expect, test } from 'vitest';
import { disguised, madeUpClass } from '../scripts/made-up.ts';
import { findCopies, fingerprintOfCompared } from '../src/similarity/index.ts';
import { desk, rowsOf, zipOf } from './download.ts';

const own = (seed) => madeUpClass(seed, 10);
const COURSE = madeUpClass(100, 30);

/** `files` has each student's sources by path, or the text of their one Java file. */
async function copiesAmong(files, { compared = [], contents = {} } = {}) {
  const handIns = Object.entries(files).map(([name, it]) => ({
    name,
    label: name,
    content: contents[name],
    sources: () =>
      Object.entries(typeof it === 'string' ? { 'Game.java': it } : it).map(([path, text]) => ({
        path,
        text,
      })),
  }));
  const copies = await findCopies(handIns, compared, 'en');
  const names = copies.pairs.map(({ first, second }) => `${first} ${second}`);
  return { ...copies, names, written: () => Object.fromEntries(copies.files) };
}

describe('the search for copies', () => {
  test('finds a disguised copy, and no independent work', async () => {
    const files = { a: own(1), b: own(2), c: disguised(own(1)), d: own(3) };
    const { pairs, written } = await copiesAmong(files);
    expect(pairs).toMatchObject([{ first: 'a', second: 'c', file: 'similar/1.html' }]);
    expect(pairs[0].similarity).toBeGreaterThan(0.7);
    expect(rowsOf(written()['similar.csv'])).toEqual([
      { first: 'a', second: 'c', similarity: `${pairs[0].similarity}` },
    ]);
  });

  test('finds a copy that is buried in other code', async () => {
    const padded = { 'A.java': own(1), 'B.java': madeUpClass(2, 60) };
    const { pairs } = await copiesAmong({ a: own(1), b: padded });
    expect(pairs).toHaveLength(1);
    expect(pairs[0].similarity).toBeLessThan(0.4);
  });

  test('leaves out the code that most have, in each language by itself', async () => {
    const withCourse = (text) => ({ 'Course.java': COURSE, 'Game.java': text });
    const java = [own(1), own(2), own(3), disguised(own(3))].map((it, at) => [at, withCourse(it)]);
    const python = [1, 2, 3, 4, 5].map((count) => [`p${count}`, { 'a.py': 'f()\n'.repeat(count) }]);
    const { names } = await copiesAmong(Object.fromEntries([...java, ...python]));
    expect(names).toEqual(['2 3']);
  });

  test("does not take one program that most have renamed for the course's", async () => {
    const renamed = (name) => [name, own(1).replaceAll('v1', name)];
    const ring = Object.fromEntries(['a', 'b', 'c', 'd', 'e'].map(renamed));
    expect((await copiesAmong({ ...ring, f: own(2) })).pairs).toHaveLength(10);
  });

  test.each([0, 1, 2, 3, 5])('finds all of a ring of five when %i have a typo', async (typos) => {
    const typed = (at) => own(1).replace(`step${at}(int v0) {`, '$& oops');
    const ring = [0, 1, 2, 3, 4].map((at) => [at, at < typos ? typed(at) : own(1)]);
    const { pairs, written } = await copiesAmong(Object.fromEntries(ring));
    expect(pairs).toHaveLength(10);
    expect(written()['similar/1.html']).toMatch(/that code counts too.*<mark>/s);
  });

  test("does not pair one who handed in only the course's code with those who worked", async () => {
    const worked = [1, 2, 3, 4].map((at) => [at, { 'Course.java': COURSE, 'Game.java': own(at) }]);
    expect((await copiesAmong({ ...Object.fromEntries(worked), idle: COURSE })).pairs).toEqual([]);
  });

  test('names those of whom it left out the most part', async () => {
    const padded = [1, 2, 3, 4].map((at) => [at, { 'A.java': COURSE, 'B.java': own(at) }]);
    const long = { 'A.java': COURSE, 'B.java': madeUpClass(5, 60) };
    const { mostlyCommon } = await copiesAmong({ ...Object.fromEntries(padded), long, none: {} });
    expect(mostlyCommon).toEqual(['1', '2', '3', '4']);
  });

  const solution = (file) => readFileSync(new URL(`./italian/solution/${file}`, import.meta.url));
  const python = own(1)
    .replace(/^class.*|^ *}$|^.*[?].*|;|\bint (?=v)|\+\+/gm, '')
    .replace(/^ {2}int (step.*) {$/gm, 'def $1:')
    .replace(/(if|while) (\(.*\)) (?=return|v\d$)/gm, '$1 $2: ');

  test.each([
    ['a.c', `${solution('flotta.c')}`, '// Mine'],
    ['a.mjs', `${solution('game.mjs')}`, '// Mine'],
    ['a.py', python, '# Mine'],
  ])('sees through new names, comments and line ends in %s', async (path, text, comment) => {
    const copy = text
      .replace(/\b(line|v1)\b/g, 'typed')
      .replace(/(?<=[{:])\n/g, `\n${comment}\n\n`)
      .replaceAll('\n', '\r\n');
    const { pairs } = await copiesAmong({ a: { [path]: text }, b: { [path]: copy } });
    expect(pairs).toMatchObject([{ similarity: 1 }]);
  });

  test('finds identical hand-ins that have no sources', async () => {
    const contents = { a: 'one', b: 'two', c: 'one' };
    const { names, written } = await copiesAmong(
      { a: {}, b: {}, c: {}, d: {}, e: {} },
      { contents },
    );
    expect(names).toEqual(['a c']);
    expect(written()['similar/1.html']).toContain('are identical');
  });

  test('does not take two empty hand-ins for copies', async () => {
    const nothing = await contentFingerprintOf(await submissionAt(desk().folder));
    const contents = { a: nothing, b: nothing };
    expect((await copiesAmong({ a: {}, b: {} }, { contents })).pairs).toEqual([]);
  });

  test('names everyone in a large ring, without listing every pair', async () => {
    const names = Array.from({ length: 40 }, (_, at) => `a${at}`);
    const others = ['b1', 'b2'];
    const { pairs } = await copiesAmong(
      Object.fromEntries([...names, ...others].map((name) => [name, {}])),
      { contents: Object.fromEntries([...names, ...others].map((name) => [name, name[0]])) },
    );
    expect(pairs).toHaveLength(501);
    expect(new Set(pairs.flatMap(({ first, second }) => [first, second])).size).toBe(42);
  });

  test("compares with another year's hand-ins, but not those with each other", async () => {
    const { write, path } = desk();
    const lastYear = { 'x/A.java': own(1), 'y/A.java': own(2), 'z/A.java': own(2) };
    write({ '2025.zip': zipOf(lastYear) });
    const compared = [path('2025.zip')];
    const { names } = await copiesAmong({ a: disguised(own(1)), b: own(3) }, { compared });
    expect(names).toEqual(['a 2025.zip/x']);

    const before = await fingerprintOfCompared(compared);
    write({ '2025.zip': zipOf({ ...lastYear, 'z/A.java': own(4) }) });
    expect(await fingerprintOfCompared(compared)).not.toBe(before);
    await expect(fingerprintOfCompared([path('2024')])).rejects.toThrow(/Cannot read ".*2024"/);
  });
});

test("a pair's page marks the copied lines, and neither the course's nor other code", async () => {
  const handIn = (seed, copied) => ({
    'Course.java': COURSE,
    '<b>.java': own(seed).replaceAll('step', 'mine'),
    'Copied.java': copied.replaceAll('step', 'copied').replace('"Row "', '"</pre><script>"'),
  });
  const { written } = await copiesAmong({
    a: handIn(1, own(9)),
    b: handIn(2, disguised(own(9))),
    c: handIn(3, own(4)),
  });
  const page = written()['similar/1.html'];
  const methodsIn = (tag) =>
    new Set([...page.matchAll(new RegExp(`<${tag}>  int ([a-z]+)\\d`, 'g'))].map(([, it]) => it));
  expect(methodsIn('mark')).toEqual(new Set(['copied']));
  expect(methodsIn('span class="common"')).toContain('step');
  expect(methodsIn('span')).toContain('mine');
  expect(page).not.toMatch(/<script>|<b>\.java/);
});
