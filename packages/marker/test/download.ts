import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { zipSync } from 'fflate';
import { onTestFinished } from 'vitest';
import { markClass } from '../src/index.ts';

export const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, it]) => [name, Buffer.from(it)])));

export const rowsOf = (csv) => parse(csv, { bom: true, columns: true });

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
  const mark = async (name, options = {}) => {
    const [told, printed] = [[], []];
    const passed = await markClass(path(name), {
      reports: path('reports'),
      seconds: 120,
      tell: (line) => told.push(line),
      print: (text) => void printed.push(text),
      ...defaults,
      ...options,
    });
    const marked = told.flatMap((line) => /^\[.*?\] (.*?): /.exec(line)?.[1] ?? []).sort();
    return { passed, told: told.join('\n'), marked, rows: rowsOf(printed.join('')) };
  };
  return { folder, path, write, mark, report: (name) => readFileSync(path(`reports/${name}`)) };
}
