import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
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
  ['no key in a middle click', '\x1b[<1;12;3Me', ['e']],
])('reads %s', (_, bytes, inputs) => {
  expect(inputsIn(bytes)).toEqual(inputs);
});

test('a click that arrives in pieces types no digits', () => {
  expect(inputsIn('\x1b[<0;1', '2;', '3M')).toEqual([{ x: 11, y: 2 }]);
});
