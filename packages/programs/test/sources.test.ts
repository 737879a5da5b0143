import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sourcesOf, submissionAt } from '../src/index.ts';
import { folderWith } from './support.ts';
import { zipOf } from './zip.ts';

const sourcesIn = async (files) => sourcesOf(await submissionAt(join(folderWith(files), 'one')));

test("a hand-in's sources are the student's code, once each, also from archives and jars", async () => {
  const sources = await sourcesIn({
    'one/Main.java': 'class Main {}',
    'one/check.mjs': '// Battleship check: marks your program.',
    'one/doc/search.js': 'generated',
    'one/game.jar': zipOf({ 'Main.java': 'class Main {}', 'Main.class': 'x', 'Ship.java': 'ship' }),
    'one/huge.c': 'x'.repeat(300_001),
    'one/notes.txt': 'notes',
    'one/tools.zip': zipOf({ 'venv/lib.py': 'library', 'tool.py': 'tool' }),
  });
  expect(sources).toEqual([
    { path: 'Main.java', text: 'class Main {}' },
    { path: 'game.jar/Ship.java', text: 'ship' },
    { path: 'tools.zip/tool.py', text: 'tool' },
  ]);
});

test('a damaged archive hides only its own sources', async () => {
  expect(await sourcesIn({ 'one/a.zip': 'damaged', 'one/b.c': 'b' })).toEqual([
    { path: 'b.c', text: 'b' },
  ]);
});
