import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import type { Readable } from 'node:stream';
import { atExit } from '../cleanup.ts';
import { NotRunnable, type Obstacle } from '../obstacle.ts';
import { BOUNDS, type Bounds, type Excess, watchBounds } from './bounds.ts';
import { within } from './clock.ts';
import { confine, type Sandbox } from './sandbox.ts';

/** How to start an outside program. */
export interface Program {
  /** A file and its arguments, which no shell reads. */
  readonly command: readonly string[];
  readonly bounds?: Bounds;
  readonly sandbox?: Sandbox | undefined;
}

export interface Exit {
  /** The exit status, or the name of the signal that ended it. */
  readonly status: number | string;
  readonly leftChildren: boolean;
  /** The bound that it was killed for passing. */
  readonly excess?: Excess | undefined;
}

export interface Invocation {
  readonly command: readonly string[];
  readonly variables?: NodeJS.ProcessEnv;
}

export interface StartOptions {
  /** Where it runs. The default is where this process does, or a sandbox's own `/tmp`. */
  readonly folder?: string | undefined;
  /** Gives a command that runs the program's own, such as on a terminal. */
  readonly through?: (command: readonly string[]) => Invocation;
  /** How many of its descriptors are pipes. */
  readonly pipes?: number;
  /** Whether the command is one line for the system's shell. A sandbox takes none. */
  readonly shell?: boolean | undefined;
}

/** How long to read on after an exit, if a process that left the group holds the pipes open. */
const DRAIN_MS = 2000;

const HAS_GROUPS = process.platform !== 'win32';

/** A process with a group of its own, which is killed when it ends, or when this process does. */
export class Child {
  /** Comes after the last output. */
  readonly exit: Promise<Exit>;
  readonly #process: ChildProcess;
  #leader: number | undefined;
  #excess: Excess | undefined;
  #hasEnded = false;

  /** Throws `NotRunnable` if the system cannot start it. */
  static async start(
    { command, bounds = BOUNDS, sandbox }: Program,
    { folder, through, pipes = 3, shell = false }: StartOptions = {},
  ): Promise<Child> {
    const confined = sandbox ? confine(command, sandbox, bounds, folder) : command;
    const invocation: Invocation = through?.(confined) ?? { command: confined };
    const [file = '', ...args] = invocation.command;
    const cwd = folder ?? process.cwd();
    try {
      // With no locale, as in most containers, Java cannot open `Niccolò.jar`.
      const env = { LANG: 'C.UTF-8', ...process.env, PWD: cwd, ...invocation.variables };
      const stdio = Array<'pipe'>(pipes).fill('pipe');
      const child = spawn(file, args, { cwd, env, stdio, shell, detached: HAS_GROUPS });
      await once(child, 'spawn');
      return new Child(child, bounds, ({ status, leftChildren, excess }) => ({
        status: sandbox || through ? (signalOf(status) ?? status) : status,
        // What is left of a sandbox is its own first process, on its way out.
        leftChildren: leftChildren && !sandbox,
        excess,
      }));
    } catch (error) {
      throw new NotRunnable(obstacleOf(file, error as NodeJS.ErrnoException));
    }
  }

  private constructor(child: ChildProcess, bounds: Bounds, interpret: (exit: Exit) => Exit) {
    this.#process = child;
    this.#leader = child.pid;
    // Writing to a program that has died is reported as its exit.
    child.stdin?.on('error', () => {});
    const cancelCleanup = atExit(() => this.#kill());
    const stopWatching = watchBounds(child.pid as number, bounds, (excess) => {
      this.#excess = excess;
      this.#kill();
    });
    this.exit = new Promise((resolve) => {
      child.once('exit', (status, signal) => {
        cancelCleanup();
        stopWatching();
        this.#hasEnded = true;
        // Now and never again: once the group is empty, its id is free for a stranger to take.
        const leftChildren = this.#killGroup();
        const drain = setTimeout(() => setImmediate(() => this.#closePipes()), DRAIN_MS);
        child.once('close', () => {
          clearTimeout(drain);
          resolve(interpret({ status: status ?? signal ?? 0, leftChildren, excess: this.#excess }));
        });
      });
    });
  }

  /** What it writes on a descriptor. */
  output(descriptor: number): Readable {
    return this.#process.stdio[descriptor] as Readable;
  }

  write(text: string): void {
    this.#process.stdin?.write(text);
  }

  /** For a program that only starts the real one, as the leader of another group. */
  handOver(leader: number): void {
    this.#leader = leader;
  }

  /** Ends its input, and kills it if it is still there after `seconds`. */
  async end(seconds: number): Promise<{ readonly wasKilled: boolean }> {
    this.#process.stdin?.end();
    await within(seconds, this.exit);
    const wasKilled = !this.#hasEnded;
    await this.kill();
    return { wasKilled };
  }

  /** Resolves once it has gone. */
  async kill(): Promise<void> {
    this.#kill();
    this.#closePipes();
    await this.exit;
  }

  #kill(): void {
    if (!this.#hasEnded && !this.#killGroup()) this.#process.kill('SIGKILL');
  }

  #killGroup(): boolean {
    return HAS_GROUPS && killGroup(this.#leader);
  }

  #closePipes(): void {
    for (const pipe of this.#process.stdio) pipe?.destroy();
  }
}

/** `script` and bubblewrap report a signal as a shell does, by adding 128 to its number. */
function signalOf(status: number | string): string | undefined {
  return Object.entries(constants.signals).find(([, number]) => number + 128 === status)?.[0];
}

function obstacleOf(file: string, { code, message }: NodeJS.ErrnoException): Obstacle {
  if (code === 'ENOENT') return { code: 'no-such-command', file };
  if (code === 'EACCES') return { code: 'not-executable', file };
  return { code: 'cannot-start', file, detail: message };
}

/**
 * Kills the process group led by a child that was spawned detached, and says whether anything was
 * left in it. To `kill`, 0 means the caller's own group and -1 every process there is, so anything
 * that cannot be such a child's id is refused.
 */
export function killGroup(
  leader: number | undefined,
  kill: (pid: number, signal: 'SIGKILL') => unknown = process.kill,
): boolean {
  if (leader === undefined || !Number.isInteger(leader) || leader <= 1 || leader >= 2 ** 31) {
    return false;
  }
  if (leader === process.pid || leader === process.ppid) return false;
  try {
    kill(-leader, 'SIGKILL');
    return true;
  } catch {
    return false;
  }
}

/** Ends a process that Node's own `spawn` started, if it still runs, and waits until it has gone. */
export async function killAndWait(
  child: ChildProcess | undefined,
  signal: NodeJS.Signals = 'SIGKILL',
): Promise<void> {
  if (child?.kill(signal)) await once(child, 'exit');
}
