import { emitKeypressEvents, type Key } from 'node:readline';
import { PassThrough, type Readable } from 'node:stream';

/** A character, or a name such as `enter`, `up` or `ctrl-s`. */
export type KeyName = string;

/** A press of the left button, counted from 0. */
export interface Click {
  readonly x: number;
  readonly y: number;
}

const ESC = '\x1b';
/** How long Escape waits to see whether it begins a sequence. Node's own 500 ms can be felt. */
const ESCAPE_MS = 25;

/** We ask for mode 1006. A terminal without it sends three bytes, or the numbers of mode 1015. */
const MOUSE_REPORT = new RegExp(`${ESC}\\[(M[^]{3}|<?\\d+;\\d+;\\d+[Mm])`);
const UNFINISHED = new RegExp(`${ESC}(\\[(M[^]{0,2}|<?[\\d;]*))?$`);
/** What the older reports add to a number, to make it a printable byte. */
const OFFSET = 32;
const LEFT_BUTTON = 0;
/** The right button and the wheel stand in for keys. */
const BUTTON_KEYS: Readonly<Record<number, KeyName>> = { 2: ' ', 64: 'up', 65: 'down' };

/** Takes the mouse's reports out of the bytes, since they need not be UTF-8. Node decodes the rest. */
export function listenForInput(input: Readable, listener: (input: KeyName | Click) => void): void {
  const decodeKeys = keyDecoder(listener);
  let unfinished = '';
  let escapeTimer: NodeJS.Timeout | undefined;
  input.on('data', (chunk: Buffer) => {
    clearTimeout(escapeTimer);
    const parts = (unfinished + chunk.toString('latin1')).split(MOUSE_REPORT);
    const last = parts.pop() ?? '';
    unfinished = UNFINISHED.exec(last)?.[0] ?? '';
    for (const [index, part] of [...parts, last.replace(UNFINISHED, '')].entries()) {
      if (index % 2 === 0) decodeKeys(part);
      else decodeMouse(part, listener);
    }
    if (unfinished !== ESC) return;
    escapeTimer = setTimeout(() => {
      unfinished = '';
      listener('escape');
    }, ESCAPE_MS);
  });
}

function keyDecoder(listener: (key: KeyName) => void): (bytes: string) => void {
  const keys = new PassThrough();
  let previous: string | undefined;
  emitKeypressEvents(keys);
  keys.on('keypress', (_: unknown, key: Key) => {
    const endsCrLf = previous === '\r' && key.sequence === '\n';
    previous = key.sequence;
    if (!endsCrLf) listener(nameOf(key));
  });
  // Not `write`, which may deliver later than a click that follows.
  return (bytes) => keys.emit('data', Buffer.from(bytes, 'latin1'));
}

function nameOf({ name, sequence = '', ctrl }: Key): KeyName {
  if (/^\P{Cc}$/u.test(sequence)) return sequence;
  if (name === 'return') return 'enter';
  if (name === undefined || name.length > 1) return name ?? 'unknown';
  return `${ctrl ? 'ctrl' : 'alt'}-${name}`;
}

function decodeMouse(report: string, listener: (input: KeyName | Click) => void): void {
  const [button = -1, x = 0, y = 0] = pressIn(report);
  const input = button === LEFT_BUTTON ? { x: x - 1, y: y - 1 } : BUTTON_KEYS[button];
  if (input) listener(input);
}

/** The button, column and row of a press. */
function pressIn(report: string): number[] {
  if (report.startsWith('M')) return [1, 2, 3].map((at) => report.charCodeAt(at) - OFFSET);
  if (report.endsWith('m')) return [];
  const [button = 0, ...place] = report.match(/\d+/g)?.map(Number) ?? [];
  return [report.startsWith('<') ? button : button - OFFSET, ...place];
}
