import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUNDLE, SAMPLES, sandbox } from './run.ts';

const GRADE = ['grade', '--brief', 'slagskip', '--format', 'json', '--timeout', '120'];
const passedIn = ({ checks }) =>
  checks.filter(({ status }) => status === 'passed').map(({ requirement }) => requirement);

test.each([
  ['on random boards', ['slagskip']],
  ['in Norwegian, with labels', [...SAMPLES, '--lang', 'nb', '--labels']],
])("our game passes the console's part %s", (_, game) => {
  const { stdout, status } = sandbox().run([...GRADE, '--', process.execPath, BUNDLE, ...game]);
  const report = JSON.parse(stdout);
  expect(passedIn(report)).toHaveLength(7);
  expect([report.mark, status]).toEqual([100, 0]);
});

test('the build holds the Java harness', ({ skip }) => {
  skip(spawnSync('javac', ['-version']).status !== 0, 'javac is not installed');
  const { path, run } = sandbox();
  writeFileSync(
    path('Game.java'),
    'class Game { public Boolean fire(int x, int y) { return null; } }',
  );
  const { notes } = JSON.parse(run([...GRADE, 'Game.java']).stdout);
  expect(notes).toContainEqual(expect.stringMatching(/^Game .* later edition.*Boolean fire/));
});
