import { PassThrough } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { listenForInput } from './input.ts';

function inputsIn(...chunks) {
  const [stream, inputs] = [new PassThrough(), []];
  listenForInput(stream, (input) => inputs.push(input));
  for (const chunk of chunks) stream.emit('data', Buffer.from(chunk));
  return inputs;
}

test.each([
  ['characters', 'E6 ø!', ['E', '6', ' ', 'ø', '!']],
  ['both forms of arrow', '\x1b[A\x1bOB', ['up', 'down']],
  ['both forms of Backspace', '\x7f\b', ['backspace', 'backspace']],
  ['each line end as one Enter', '\r\n\r\r\n', ['enter', 'enter', 'enter']],
  ['control keys', '\x13\t', ['ctrl-s', 'tab']],
  ['Alt and a letter as no column', '\x1be', ['alt-e']],
  ['a click, without its release', '\x1b[<0;120;7M\x1b[<0;120;7m', [{ x: 119, y: 6 }]],
  ['the right button and the wheel', '\x1b[<2;1;1M\x1b[<64;1;1M\x1b[<65;1;1M', [' ', 'up', 'down']],
  ['an old click, without its release', '\x1b[M A%\x1b[M#A%e', [{ x: 32, y: 4 }, 'e']],
  ['an old click far right', Buffer.from('\x1b[M \xc8\x85e', 'latin1'), [{ x: 167, y: 100 }, 'e']],
  ['an old wheel', '\x1b[M`!!\x1b[Ma!!', ['up', 'down']],
  ["urxvt's click, without its release", '\x1b[32;120;7M\x1b[35;120;7M', [{ x: 119, y: 6 }]],
  ['no key in a movement', '\x1b[<35;4;5M\x1b[MCAB\x1b[67;4;5M', []],
  ['keys and clicks in their order', 'a\x1b[<0;1;1Mb', ['a', { x: 0, y: 0 }, 'b']],
  ['no key in a middle click', '\x1b[<1;12;3Me', ['e']],
])('reads %s', (_, bytes, inputs) => {
  expect(inputsIn(bytes)).toEqual(inputs);
});

test.each(['\x1b[<0;12;3M', '\x1b[M ,#', '\x1b[32;12;3M'])(
  'a click that arrives in pieces types nothing: %j',
  (report) => {
    expect(inputsIn(...report, ...'\x1b[A')).toEqual([{ x: 11, y: 2 }, 'up']);
  },
);

test('Escape is a key once nothing has followed it', async () => {
  const inputs = inputsIn('a\x1b');
  expect(inputs).toEqual(['a']);
  await vi.waitFor(() => expect(inputs).toEqual(['a', 'escape']), { timeout: 60_000 });
});
