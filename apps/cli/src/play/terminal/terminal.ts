import escapes from 'ansi-escapes';
import { exitOnSignals } from '../../io/signals.ts';
import { type Click, type KeyName, listenForInput } from './input.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Listeners {
  onInput(input: KeyName | Click): void;
  redraw(): void;
}

const WRAP = { on: '\x1b[?7h', off: '\x1b[?7l' };
const MOUSE = { on: '\x1b[?1000h\x1b[?1006h', off: '\x1b[?1006l\x1b[?1000l' };

const { stdin, stdout } = process;

export function hasTerminal(): boolean {
  return stdin.isTTY && stdout.isTTY && process.env.TERM !== 'dumb';
}

/** The whole window, borrowed until the process ends, however it does. */
export class Terminal {
  #shown: readonly string[] = [];
  #hasMouse = false;
  #isBorrowed = false;

  constructor({ onInput, redraw }: Listeners) {
    const repaint = (): void => {
      this.#borrow();
      redraw();
    };
    process.on('exit', () => this.giveBack());
    exitOnSignals();
    process.on('SIGCONT', repaint);
    stdout.on('resize', repaint).on('error', () => process.exit(1));
    stdin.on('end', () => process.exit()).on('error', () => process.exit(1));
    listenForInput(stdin, (input) => {
      if (input === 'ctrl-z') this.#suspend();
      if (input === 'ctrl-z' || input === 'ctrl-l') repaint();
      else onInput(input);
    });
    this.#borrow();
  }

  get size(): Size {
    // A terminal that was never told its size reports 0.
    return { width: stdout.columns || 80, height: stdout.rows || 24 };
  }

  /** Writes the lines that have changed. Without the mouse, the user can select text. */
  show(lines: readonly string[], hasMouse: boolean): void {
    if (!this.#isBorrowed) return;
    const changes = lines.map((line, y) =>
      line === this.#shown[y] ? '' : escapes.cursorTo(0, y) + escapes.eraseLine + line,
    );
    if (hasMouse !== this.#hasMouse) changes.push(hasMouse ? MOUSE.on : MOUSE.off);
    [this.#shown, this.#hasMouse] = [lines, hasMouse];
    if (changes.some(Boolean)) stdout.write(escapes.synchronizedOutput(changes.join('')));
  }

  giveBack(): void {
    if (!this.#isBorrowed) return;
    [this.#isBorrowed, this.#hasMouse] = [false, false];
    stdout.write(MOUSE.off + WRAP.on + escapes.cursorShow + escapes.exitAlternativeScreen);
    stdin.setRawMode(false);
  }

  #borrow(): void {
    if (!this.#isBorrowed) stdout.write(escapes.enterAlternativeScreen);
    [this.#isBorrowed, this.#shown] = [true, []];
    stdin.setRawMode(true);
    stdout.write(escapes.cursorHide + WRAP.off + escapes.eraseScreen);
  }

  /** In raw mode Ctrl-Z is only a key, so its signal to the whole job is ours to send. */
  #suspend(): void {
    if (process.platform === 'win32') return;
    this.giveBack();
    process.kill(0, 'SIGTSTP');
  }
}
