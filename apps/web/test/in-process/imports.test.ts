import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = join(import.meta.dirname, '../../src');
const FILES = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => ({ path, text: readFileSync(join(SOURCE, path), 'utf8') }));

/** A folder, or a file that lies in none. */
const partOf = (path: string): string => String(path.split(sep)[0]);

test('no folder imports one that imports it, however indirectly', () => {
  let imports = FILES.flatMap(({ path, text }) =>
    [...text.matchAll(/(?:from |import\()'(\.[^']+)'/g)]
      .map(([, target = '']) => ({ path, to: partOf(join(dirname(path), target)) }))
      .filter(({ to }) => to !== partOf(path)),
  );
  expect(imports).not.toEqual([]);
  // Takes away the imports of parts that import nothing, until only circles can be left.
  for (let before = Infinity; imports.length < before; ) {
    before = imports.length;
    const importers = new Set(imports.map(({ path }) => partOf(path)));
    imports = imports.filter(({ to }) => importers.has(to));
  }
  expect(imports).toEqual([]);
});

test('the screens of a game know neither a Game nor where it runs', () => {
  const screens = FILES.filter(({ path }) => /^(battle|board|placement)$/.test(partOf(path)));
  expect(screens).not.toEqual([]);
  const knowing = screens.filter(({ text }) =>
    /\bGame\b|(\.\.|session)\/(local|online)[/']/.test(text),
  );
  expect(knowing.map(({ path }) => path)).toEqual([]);
});
