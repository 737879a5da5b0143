import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { Canvas } from './canvas.ts';

async function cellsOf(canvas, width) {
  const terminal = new xterm.Terminal({ cols: width, rows: 2, allowProposedApi: true });
  await new Promise((done) => terminal.write(canvas.lines[0], done));
  const [first, second] = [0, 1].map((row) => terminal.buffer.active.getLine(row));
  expect(second.translateToString(true)).toBe('');
  return Array.from({ length: width }, (_, column) => first.getCell(column).getChars());
}

test.each(['Ada', '王小明', 'q\u0308q\u0308'])(
  'what is drawn after the name %s stays in its column',
  async (name) => {
    const canvas = new Canvas({ width: 10, height: 1 });
    canvas.write(0, 0, name);
    canvas.write(9, 0, '|');
    expect((await cellsOf(canvas, 10)).indexOf('|')).toBe(9);
  },
);

test('a wide letter that does not fit the last column is dropped, and does not wrap', async () => {
  const canvas = new Canvas({ width: 5, height: 1 });
  canvas.write(0, 0, '王小明');
  expect((await cellsOf(canvas, 5)).join('').trim()).toBe('王小');
});
