import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import xterm from '@xterm/headless';

export interface TerminalOptions {
  readonly cwd: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly columns?: number;
  readonly rows?: number;
}

const PATIENCE_MS = 60_000;

/** Runs Node in a real pseudo-terminal, which `script` lends, and reads its screen as xterm does. */
export class PseudoTerminal {
  readonly emulator: xterm.Terminal;
  /** The program's exit status, once all that it wrote is on the screen. */
  readonly status: Promise<number>;
  /** Every byte that the program has written. */
  output = '';
  readonly #script: ChildProcessWithoutNullStreams;
  readonly #facts: string;

  constructor(args: readonly string[], { cwd, env, columns = 80, rows = 24 }: TerminalOptions) {
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.#facts = join(cwd, `.terminal-${crypto.randomUUID()}`);
    const program = `echo $$ $(tty) >${quoted(this.#facts)}; exec "$@"`;
    const words = ['sh', '-c', program, 'sh', process.execPath, ...args].map(quoted).join(' ');
    const command = `stty rows ${rows} cols ${columns}; exec ${words}`;
    const { PATH } = process.env;
    const options = { cwd, env: { PATH, HOME: cwd, TERM: 'xterm-256color', ...env } };
    this.#script =
      process.platform === 'linux'
        ? spawn('script', ['-qec', command, '/dev/null'], options)
        : spawn('sh', ['-c', 'cat | script -q /dev/null sh -c "$0"', command], options);
    this.#script.stdin.on('error', () => {});
    this.#script.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.output += text;
      this.emulator.write(text);
    });
    this.status = once(this.#script, 'close').then(
      ([status]) => new Promise((resolve) => this.emulator.write('', () => resolve(status))),
    );
  }

  get lines(): string[] {
    const { active } = this.emulator.buffer;
    return Array.from(
      { length: this.emulator.rows },
      (_, row) =>
        active
          .getLine(active.baseY + row)
          ?.translateToString(true)
          .trimEnd() ?? '',
    );
  }

  get screen(): string {
    return this.lines.join('\n');
  }

  type(keys: string): this {
    this.#script.stdin.write(keys);
    return this;
  }

  /** Resolves with the screen as soon as it shows this. */
  shows(wanted: string | RegExp): Promise<string> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        // Half a frame is not yet the screen.
        if (this.emulator.modes.synchronizedOutputMode) return;
        const { screen } = this;
        if (!(typeof wanted === 'string' ? screen.includes(wanted) : wanted.test(screen))) return;
        clearTimeout(timer);
        watch.dispose();
        resolve(screen);
      };
      const giveUp = (): void => reject(new Error(`No ${wanted} in:\n${this.screen}`));
      const timer = setTimeout(giveUp, PATIENCE_MS);
      const watch = this.emulator.onWriteParsed(check);
      check();
    });
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    this.stty(`rows ${rows} cols ${columns}`);
  }

  /** Reads or changes the terminal's settings, as a shell does behind a stopped program's back. */
  stty(settings: string): string {
    return `${execFileSync('sh', ['-c', `stty ${settings} <"$0"`, this.#program().device])}`;
  }

  signal(name: NodeJS.Signals): void {
    process.kill(this.#program().pid, name);
  }

  /** Resolves once the program is gone. If `script` died first, it could still be writing files. */
  async close(): Promise<void> {
    try {
      if (this.#script.exitCode === null) this.signal('SIGKILL');
    } catch {
      // The program has not started yet, or has just ended.
      this.#script.kill('SIGKILL');
    }
    this.#script.stdin.end();
    await this.status;
  }

  #program(): { pid: number; device: string } {
    const [pid = '', device = ''] = readFileSync(this.#facts, 'utf8').trim().split(' ');
    // A file still empty must not give 0, which would signal our own process group.
    return { pid: Number.parseInt(pid, 10), device };
  }
}

function quoted(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}
