import { expect, test } from 'vitest';
import { textOf } from '../src/index.ts';

const windows1252 = (text) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1');

test.each(['', 'Niccolò', 'Bjørn Ås;5', 'D’Amico', `${'int a;\n'.repeat(50_000)}// perché`])(
  'text %# reads the same in each encoding',
  (text) => {
    const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
    const saved = [Buffer.from(text), Buffer.from(`\ufeff${text}`), utf16, windows1252(text)];
    expect(saved.map((bytes) => textOf(bytes) === text)).toEqual([true, true, true, true]);
  },
);
