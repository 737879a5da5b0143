import { expect, test } from 'vitest';
import { makeCsv } from './csv.ts';

test('numbers, flags and plain words are written bare, and other text in quotes', () => {
  expect(makeCsv([['a-1', -2.5, true, null, undefined, 'say "Å", twice']])).toBe(
    'a-1,-2.5,true,,,"say ""Å"", twice"\n',
  );
  expect(makeCsv([['a'], ['b']], { bom: true, lineEnd: 'windows' })).toBe('\ufeffa\r\nb\r\n');
});

test.each(['=1+1', ' +1', '-1', '@a', '＝1', 'x;=1+1', 'x; "=1', 'x\t=1', 'x\n=1', 'x\r\n-1;@b'])(
  '%j starts no formula, wherever a spreadsheet splits the line',
  (text) => {
    const csv = makeCsv([['name', text]]);
    for (const cell of csv.split(/[,;\t\r\n]/)) expect(cell).not.toMatch(/^[\s"]*[=+\-@＝]/);
    expect(csv.replace(/['"]/g, '')).toBe(`name,${text.replaceAll('"', '')}\n`);
  },
);

test('a cell that a program reads back stays as it is', () => {
  expect(makeCsv([[{ verbatim: '-' }, { verbatim: '1; -2' }]])).toBe('-,"1; -2"\n');
});
