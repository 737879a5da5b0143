import escapes from 'ansi-escapes';
import { exitOnSignals } from '../../io/signals.ts';
import { asText } from '../../io/text.ts';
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
// Another program may have left mode 1005 on, whose reports cannot be told from the oldest kind.
const MOUSE = { on: '\x1b[?1005l\x1b[?1000h\x1b[?1006h', off: '\x1b[?1006l\x1b[?1000l' };
const TITLE = { keep: '\x1b[22;0t', restore: '\x1b[23;0t' };

const { stdin, stdout } = process;

export function hasTerminal(): boolean {
  return stdin.isTTY && stdout.isTTY && process.env.TERM !== 'dumb';
}

/** The whole window, borrowed until the process ends, however it does. */
export class Terminal {
  #shown: readonly string[] = [];
  #hasMouse = false;
  #isBorrowed = false;
  #title: string | undefined;

  constructor({ onInput, redraw }: Listeners) {
    const repaint = (): void => {
      this.#borrow();
      redraw();
    };
    // Only without a listener does the signal stop us, and `kill` returns once we go on.
    const suspend = (pid: number): void => {
      process.off('SIGTSTP', onStop);
      this.giveBack();
      process.kill(pid, 'SIGTSTP');
      process.on('SIGTSTP', onStop);
      repaint();
    };
    const onStop = (): void => suspend(process.pid);
    process.on('exit', () => this.giveBack());
    exitOnSignals();
    process.on('SIGTSTP', onStop).on('SIGCONT', () => {
      // A shell resets the terminal while we are stopped, and Node skips a mode that it thinks is set.
      stdin.setRawMode(false);
      repaint();
    });
    stdout.on('resize', repaint).on('error', () => process.exit(1));
    stdin.on('end', () => process.exit()).on('error', () => process.exit(1));
    listenForInput(stdin, (input) => {
      // In raw mode Ctrl-Z is only a key, so its signal to the whole job is ours to send.
      if (input === 'ctrl-z' && process.platform !== 'win32') suspend(0);
      else if (input === 'ctrl-l') repaint();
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

  /** Names the window or its tab, until the terminal is given back. */
  setTitle(title: string): void {
    if (!this.#isBorrowed || title === this.#title) return;
    this.#title = title;
    stdout.write(`\x1b]0;${asText(title)}\x1b\\`);
  }

  ring(): void {
    stdout.write(escapes.beep);
  }

  giveBack(): void {
    if (!this.#isBorrowed) return;
    this.#isBorrowed = false;
    stdout.write(MOUSE.off + WRAP.on + TITLE.restore);
    stdout.write(escapes.cursorShow + escapes.exitAlternativeScreen);
    stdin.setRawMode(false);
  }

  #borrow(): void {
    if (!this.#isBorrowed) stdout.write(TITLE.keep + escapes.enterAlternativeScreen);
    [this.#isBorrowed, this.#shown, this.#hasMouse, this.#title] = [true, [], false, undefined];
    stdin.setRawMode(true);
    stdout.write(MOUSE.off + escapes.cursorHide + WRAP.off + escapes.eraseScreen);
  }
}
