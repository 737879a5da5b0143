import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { UsageError } from '../report.ts';
import { atExit, killGroup } from './cleanup.ts';

export interface Exit {
  /** The exit status, or the name of the signal that ended it. */
  readonly status: number | string;
  readonly leftChildren: boolean;
}

export interface Listener {
  stdout(text: string): void;
  stderr(text: string): void;
  /** Comes after the last output. */
  exit(exit: Exit): void;
}

export interface Child {
  write(text: string): void;
  /** Resolves once it has gone. */
  kill(): Promise<void>;
}

/** Starts the program under test in `folder`, with the marker's options appended. */
export type Launcher = (
  options: readonly string[],
  folder: string,
  listener: Listener,
) => Promise<Child>;

/** How long to read on after an exit, if a process that left the group holds the pipes open. */
const DRAIN_MS = 2000;

export function launcherFor([file = '', ...args]: readonly string[]): Launcher {
  return async (options, folder, listener) => {
    const hasGroups = process.platform !== 'win32';
    const child = await start(file, [...args, ...options], folder, hasGroups);
    child.stdout.setEncoding('utf8').on('data', listener.stdout);
    child.stderr.setEncoding('utf8').on('data', listener.stderr);
    // Typing to a program that has died is reported as its exit.
    child.stdin.on('error', () => {});

    let exit: Exit | undefined;
    let drain: NodeJS.Timeout | undefined;
    const closePipes = (): void => {
      for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
    };
    const kill = (): void => {
      if (!exit && !(hasGroups && killGroup(child.pid))) child.kill('SIGKILL');
    };
    const cancelCleanup = atExit(kill);
    child.once('exit', (status, signal) => {
      cancelCleanup();
      // Now and never again: once the group is empty, its id is free for a stranger to take.
      const leftChildren = hasGroups && killGroup(child.pid);
      exit = { status: status ?? signal ?? 0, leftChildren };
      drain = setTimeout(() => setImmediate(closePipes), DRAIN_MS);
    });
    const closed = once(child, 'close').then(() => {
      clearTimeout(drain);
      if (exit) listener.exit(exit);
    });

    return {
      write: (text) => void child.stdin.write(text),
      kill: () => {
        kill();
        closePipes();
        return closed;
      },
    };
  };
}

async function start(
  file: string,
  args: string[],
  cwd: string,
  detached: boolean,
): Promise<ChildProcessWithoutNullStreams> {
  try {
    const child = spawn(file, args, { cwd, detached, env: { ...process.env, PWD: cwd } });
    await once(child, 'spawn');
    return child;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const causes: Record<string, string> = {
      ENOENT: 'no such command',
      EACCES: 'it is not executable',
    };
    throw new UsageError(`Cannot run "${file}": ${causes[code ?? ''] ?? message}`);
  }
}
