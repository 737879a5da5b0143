import type { Child, Exit } from './child.ts';
import { Stopwatch } from './clock.ts';
import type { RunFolder } from './run-folder.ts';
import { type Program, start } from './start.ts';
import { Typist } from './typist.ts';
import { watchInput, watchTerminal } from './waiting.ts';

export interface Listener {
  stdout(text: string): void;
  stderr(text: string): void;
  /** Comes after the last output. */
  exit(exit: Exit): void;
}

export interface Launched extends Pick<Child, 'write' | 'kill'> {
  /** Whether it is waiting for input. Not every system can tell. */
  readonly isBlocked?: (() => boolean) | undefined;
}

/**
 * Starts a program, with `options` after its own arguments. Without a `folder` that it shares with
 * other runs, it gets a new copy of its hand-in.
 */
export type Launcher = (
  options: readonly string[],
  listener: Listener,
  folder?: RunFolder,
) => Promise<Launched>;

/** The ways to start one program. */
export interface Launchers {
  readonly pipes: Launcher;
  /** As a person would run it. It is written to in whole lines, and no echo comes back. */
  readonly terminal?: Launcher;
}

export interface Finished {
  /** The start of what it wrote, on either stream. */
  readonly output: string;
  /** There is none if its time ran out. */
  readonly exit: Exit | undefined;
}

/** Only Linux has the `script` that gives a program a terminal. */
export const HAS_PSEUDO_TERMINALS = process.platform === 'linux';

/** Where there is no terminal to be had, these make C and Python print as they would at one. */
export const UNBUFFERED = { BATTLESHIP_UNBUFFERED: '1', PYTHONUNBUFFERED: '1' };

const MAX_OUTPUT = 20_000;

export function launchersOf(program: Program): Launchers {
  const terminal = HAS_PSEUDO_TERMINALS
    ? onPseudoTerminal(program)
    : onPipes({ ...program, variables: { ...program.variables, ...UNBUFFERED } });
  return { pipes: onPipes(program), terminal };
}

export function onPipes(program: Program): Launcher {
  return async (options, listener, folder) => {
    const stdio = ['pipe', 'pipe', 'pipe'] as const;
    const child = await start(withOptions(program, options), { stdio, folder });
    follow(child, 2, listener);
    return {
      write: (text) => child.write(text),
      kill: () => child.kill(),
      isBlocked: watchInput(child.pid),
    };
  };
}

export function onPseudoTerminal(program: Program): Launcher {
  return async (options, listener, folder) => {
    const child = await start(withOptions(program, options), {
      folder,
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
      // Standard error goes to a pipe of its own, since a terminal would mix it with the output.
      terminalSetup: 'stty echo -onlcr cols 1000 rows 1000; exec 2>&3 3>&-',
    });
    const typist = new Typist((keys) => child.write(keys), listener.stdout);
    follow(child, 3, {
      stdout: (text) => typist.hear(text),
      stderr: listener.stderr,
      exit: (exit) => {
        typist.stop();
        listener.exit(exit);
      },
    });
    return {
      write: (text) => typist.type(text),
      kill: () => child.kill(),
      isBlocked: watchTerminal(child.pid, () => typist.isIdle),
    };
  };
}

/** Lets the user play a program at this process's own terminal, until it ends. */
export async function playAtTerminal(program: Program, options: readonly string[]): Promise<Exit> {
  // On a terminal of its own it can read raw keys, and cannot type into the user's shell.
  const terminalSetup = HAS_PSEUDO_TERMINALS && process.stdin.isTTY ? '' : undefined;
  const stdio = ['inherit', 'inherit', 'inherit'] as const;
  return (await start(withOptions(program, options), { stdio, terminalSetup })).exit;
}

/** Runs a tool that asks for no input, for at most `seconds` on an idle machine. */
export async function runToEnd(
  program: Program,
  seconds: number,
  folder?: RunFolder,
): Promise<Finished> {
  const stopwatch = new Stopwatch();
  let output = '';
  let exit: Exit | undefined;
  const keep = (text: string): void => {
    if (output.length < MAX_OUTPUT) output += text;
  };
  const onExit = (ended: Exit): void => {
    exit = ended;
    stopwatch.wake();
  };
  const child = await onPipes(program)([], { stdout: keep, stderr: keep, exit: onExit }, folder);
  const inTime = await stopwatch.wait(seconds, () => exit);
  await child.kill();
  return { output, exit: inTime };
}

function withOptions(program: Program, options: readonly string[]): Program {
  return { ...program, command: [...program.command, ...options] };
}

function follow(child: Child, stderr: number, listener: Listener): void {
  // A decoder drops the byte-order mark that .NET and PowerShell may begin with.
  const decoder = new TextDecoder();
  child.pipe(1).on('data', (bytes) => listener.stdout(decoder.decode(bytes, { stream: true })));
  child.pipe(stderr).setEncoding('utf8').on('data', listener.stderr);
  child.exit.then(listener.exit);
}
