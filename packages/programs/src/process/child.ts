import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { atExit } from '../cleanup.ts';
import { NotRunnable, type Obstacle, throwIfExhausted } from '../obstacle.ts';
import { BOUNDS, type Bounds, type Excess, excessOf } from './bounds.ts';
import { within } from './clock.ts';

export interface Exit {
  /** The exit status, or the name of the signal that ended it. */
  readonly status: number | string;
  readonly leftChildren: boolean;
  /** The bound that it was killed for passing. */
  readonly excess?: Excess | undefined;
}

export interface Invocation {
  /** A file and its arguments, which no shell reads. */
  readonly command: readonly string[];
  /** What to add to its environment. */
  readonly variables?: Readonly<Record<string, string>> | undefined;
}

export interface SpawnOptions {
  readonly cwd: string;
  readonly stdio: readonly ('pipe' | 'inherit' | 'ignore' | number)[];
  readonly shell?: boolean | undefined;
  readonly bounds?: Bounds | undefined;
  /** The folder whose size is bounded. */
  readonly folder?: { readonly isOverfull: boolean };
  /** Gets its exit once it has gone, and gives the one to report. */
  readonly afterwards: (exit: Exit) => Promise<Exit>;
}

/** How long to read on after an exit, if a process that left the group holds the pipes open. */
const DRAIN_MS = 2000;
const WATCH_MS = 100;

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
  static async spawn({ command, variables }: Invocation, options: SpawnOptions): Promise<Child> {
    const [file = '', ...args] = command;
    const { cwd, shell = false } = options;
    try {
      // With no locale, as in most containers, Java cannot open `Niccolò.jar`.
      const env = { LANG: 'C.UTF-8', ...process.env, PWD: cwd, ...variables };
      const stdio = [...options.stdio];
      const child = spawn(file, args, { cwd, env, stdio, shell, detached: HAS_GROUPS });
      await once(child, 'spawn');
      return new Child(child, options);
    } catch (error) {
      throwIfExhausted(error);
      throw new NotRunnable(obstacleOf(file, error as NodeJS.ErrnoException));
    }
  }

  private constructor(child: ChildProcess, { bounds = BOUNDS, folder, afterwards }: SpawnOptions) {
    this.#process = child;
    this.#leader = child.pid;
    // Writing to a program that has died is reported as its exit.
    for (const pipe of child.stdio) pipe?.on('error', () => {});
    const cancelCleanup = atExit(() => this.#kill());
    const excessOfFiles = (): Excess | undefined => (folder?.isOverfull ? 'files' : undefined);
    const watch = setInterval(() => {
      this.#excess ??= excessOf(this.pid, bounds) ?? excessOfFiles();
      if (this.#excess) this.#kill();
    }, WATCH_MS).unref();
    this.exit = new Promise((resolve) => {
      child.once('exit', (status, signal) => {
        cancelCleanup();
        clearInterval(watch);
        this.#hasEnded = true;
        // Now and never again: once the group is empty, its id is free for a stranger to take.
        const leftChildren = HAS_GROUPS && killGroup(this.#leader);
        const drain = setTimeout(() => setImmediate(() => this.#closePipes()), DRAIN_MS);
        child.once('close', () => {
          clearTimeout(drain);
          const excess = this.#excess ?? excessOfFiles();
          resolve(afterwards({ status: status ?? signal ?? 0, leftChildren, excess }));
        });
      });
    });
  }

  /** The process that was started, from which all the others descend. */
  get pid(): number {
    return this.#process.pid as number;
  }

  /** This end of the pipe on one of its descriptors. */
  pipe(descriptor: number): Duplex {
    return this.#process.stdio[descriptor] as Duplex;
  }

  write(text: string): void {
    this.#process.stdin?.write(text);
  }

  /** For a program that only starts the real one, as the leader of another group. */
  followLeader(leader: number): void {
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
    if (this.#hasEnded) return;
    const isKilled = HAS_GROUPS ? killGroup(this.#leader) : killTree(this.#process.pid);
    if (!isKilled) this.#process.kill('SIGKILL');
  }

  #closePipes(): void {
    for (const pipe of this.#process.stdio) pipe?.destroy();
  }
}

/** `script` and bubblewrap report a signal as a shell does, by adding 128 to its number. */
export function signalOf(status: number | string): string | undefined {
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

/** Windows has no process groups. Its `taskkill` finds the descendants of a process that still runs. */
function killTree(pid: number | undefined): boolean {
  const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
  return spawnSync(taskkill, ['/F', '/T', '/PID', `${pid}`], { stdio: 'ignore' }).status === 0;
}

/** Ends a process that Node's own `spawn` started, if it still runs, and waits until it has gone. */
export async function killAndWait(
  child: ChildProcess | undefined,
  signal: NodeJS.Signals = 'SIGKILL',
): Promise<void> {
  if (child?.kill(signal)) await once(child, 'exit');
}
