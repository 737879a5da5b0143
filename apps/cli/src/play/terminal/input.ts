import { createInterface, emitKeypressEvents, type Key } from 'node:readline';
import { PassThrough, type Readable } from 'node:stream';

/** A character, or a name such as `enter`, `up` or `ctrl-s`. */
export type KeyName = string;

/** A press of the left button, counted from 0. */
export interface Click {
  readonly x: number;
  readonly y: number;
}

/** How long Escape waits to see whether it begins a sequence. Node's own 500 ms can be felt. */
const ESCAPE_MS = 25;

const MOUSE_START = '\x1b[<';
const MOUSE_REPORT = /^(\d+);(\d+);(\d+)M$/;
const LEFT_BUTTON = '0';
/** The right button and the wheel stand in for keys. */
const BUTTON_KEYS: Readonly<Record<string, KeyName>> = { 2: ' ', 64: 'up', 65: 'down' };

/** Node decodes the keys. It hands a mouse report over piece by piece, which is joined here. */
export function listenForInput(input: Readable, listener: (input: KeyName | Click) => void): void {
  let report: string | undefined;
  let previous: string | undefined;
  const timing = createInterface({ input: new PassThrough(), escapeCodeTimeout: ESCAPE_MS });
  emitKeypressEvents(input, timing);
  input.on('keypress', (_: unknown, key: Key) => {
    const { sequence = '' } = key;
    const endsCrLf = previous === '\r' && sequence === '\n';
    previous = sequence;
    if (sequence === MOUSE_START) {
      report = '';
    } else if (report === undefined) {
      if (!endsCrLf) listener(nameOf(key));
    } else if (/^[\d;]$/.test(sequence)) {
      report += sequence;
    } else {
      const mouse = mouseInput(report + sequence);
      report = undefined;
      if (mouse) listener(mouse);
    }
  });
}

function nameOf({ name, sequence = '', ctrl }: Key): KeyName {
  if (/^\P{Cc}$/u.test(sequence)) return sequence;
  if (name === 'return') return 'enter';
  if (name === undefined || name.length > 1) return name ?? 'unknown';
  return `${ctrl ? 'ctrl' : 'alt'}-${name}`;
}

function mouseInput(report: string): KeyName | Click | undefined {
  const [, button = '', x, y] = MOUSE_REPORT.exec(report) ?? [];
  return button === LEFT_BUTTON ? { x: Number(x) - 1, y: Number(y) - 1 } : BUTTON_KEYS[button];
}
