import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { NotRunnable } from '../errors.ts';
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

const HAS_GROUPS = process.platform !== 'win32';

export function onPipes(command: readonly string[]): Launcher {
  return async (options, folder, listener) => {
    const child = await start([...command, ...options], folder);
    return follow(child, child.stderr, () => child.pid, listener);
  };
}

/** Spawns a process that leads a group of its own, with `pipes` descriptors piped. */
export async function start(
  [file = '', ...args]: readonly string[],
  cwd: string,
  variables: NodeJS.ProcessEnv = {},
  pipes = 3,
): Promise<ChildProcessWithoutNullStreams> {
  try {
    // With no locale, as in most containers, Java cannot open `Niccolò.jar`.
    const env = { LANG: 'C.UTF-8', ...process.env, PWD: cwd, ...variables };
    const stdio = Array<'pipe'>(pipes).fill('pipe');
    const child = spawn(file, args, { cwd, env, stdio, detached: HAS_GROUPS });
    await once(child, 'spawn');
    return child;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new NotRunnable((notes) => {
      const causes: Record<string, string> = {
        ENOENT: notes.noSuchCommand,
        EACCES: notes.notExecutable,
      };
      return notes.cannotRun(file, causes[code] ?? message);
    });
  }
}

/** Passes on what the program does. `leader` gives the id of its process group. */
export function follow(
  child: ChildProcessWithoutNullStreams,
  stderr: Readable,
  leader: () => number | undefined,
  listener: Listener,
): Child {
  child.stdout.setEncoding('utf8').on('data', listener.stdout);
  stderr.setEncoding('utf8').on('data', listener.stderr);
  // Typing to a program that has died is reported as its exit.
  child.stdin.on('error', () => {});

  let exit: Exit | undefined;
  let drain: NodeJS.Timeout | undefined;
  const closePipes = (): void => {
    for (const pipe of child.stdio) pipe?.destroy();
  };
  const killProgram = (): boolean => HAS_GROUPS && killGroup(leader());
  const kill = (): void => {
    if (!exit && !killProgram()) child.kill('SIGKILL');
  };
  const cancelCleanup = atExit(kill);
  child.once('exit', (status, signal) => {
    cancelCleanup();
    // Now and never again: once the group is empty, its id is free for a stranger to take.
    exit = { status: status ?? signal ?? 0, leftChildren: killProgram() };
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
}
