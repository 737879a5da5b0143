import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { zipSync } from 'fflate';
import { onTestFinished } from 'vitest';
import { Findings } from '../src/findings.ts';
import { markClass } from '../src/index.ts';

export const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, it]) => [name, Buffer.from(it)])));

export const rowsOf = (csv) => parse(csv, { bom: true, columns: true });

export const moodle = (student, file = 'main.sh') => `${student}_assignsubmission_file/${file}`;

export const marksIn = (rows) =>
  Object.fromEntries(rows.map((row) => [row.student || row.submission, row.mark]));

const TITLES = { runs: 'Runs', greets: 'Says <hello>' };

/**
 * A brief that reads a hand-in and runs nothing, since a class knows nothing of what is checked.
 * The first word decides: `hello` earns 100, `slow` does so if given a second, `broken` cannot be
 * judged, `full` meets a full disk, and any other earns 25. `examined` gets each text.
 */
export const helloBrief = (examined = []) => ({
  name: 'hello',
  title: 'Hello',
  weights: { runs: 1, greets: 3 },
  titles: { en: TITLES, it: TITLES, nb: TITLES },
  isWanted: async () => true,
  async examine({ program }, settings) {
    const file = program.command.at(-1);
    const text = readFileSync(file, 'utf8');
    const [word] = text.split(' ');
    examined.push(text);
    const findings = new Findings();
    findings.pass('runs');
    const failure = { problem: 'No.', options: [], typed: [], expected: 'hello', actual: text };
    if (word === 'hello' || (word === 'slow' && settings.seconds >= 1)) findings.pass('greets');
    else if (word === 'broken') findings.cannotJudge('It never greets.\nOops');
    else if (word === 'full') findings.blameMachine('The disk is full.');
    else findings.fail('greets', { ...failure, stderr: `at ${file}:1` });
    return findings;
  },
});

export function helloDesk() {
  const examined = [];
  const defaults = { brief: helloBrief(examined), template: ['sh', '{*.sh}'], unpack: true };
  return { ...desk({ ...defaults, sandbox: false }), examined };
}

/** A teacher's folder that lasts as long as the test. */
export function desk(defaults = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'marker-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = (name) => join(folder, name);
  const write = (files) => {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), content);
    }
  };
  /** The download and the teacher's files are named as for `write`. */
  const mark = async (name, options = {}) => {
    const [told, printed] = [[], []];
    const files = Object.entries(options).filter(
      ([option, file]) => ['rubric', 'adjust', 'worksheet', 'reports'].includes(option) && file,
    );
    const passed = await markClass(name && path(name), {
      reports: path('reports'),
      seconds: 120,
      tell: (line) => told.push(line),
      print: (text) => void printed.push(text),
      ...defaults,
      ...options,
      ...Object.fromEntries(files.map(([option, file]) => [option, path(file)])),
    });
    const marked = told.flatMap((line) => /^\[.*?\] (.*?): /.exec(line)?.[1] ?? []).sort();
    return { passed, told: told.join('\n'), marked, rows: rowsOf(printed.join('')) };
  };
  return { folder, path, write, mark, report: (name) => readFileSync(path(`reports/${name}`)) };
}
