import { existsSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { detailOf, NotRunnable, throwIfExhausted } from '../obstacle.ts';
import { BOUNDS, type Bounds } from './bounds.ts';
import { Child, type Exit, type Invocation, type SpawnOptions, signalOf } from './child.ts';
import { noSandbox } from './cure.ts';
import { type HandIn, RunFolder } from './run-folder.ts';
import { confine, DESCRIPTORS, MemoryDisks, SANDBOX_COPY, type Sandbox } from './sandbox.ts';

/** How to start an outside program. */
export interface Program extends Invocation {
  readonly bounds?: Bounds;
  readonly sandbox?: Sandbox | undefined;
  /** Without one it starts in an empty folder. */
  readonly handIn?: HandIn | undefined;
}

export interface StartOptions extends Pick<SpawnOptions, 'stdio' | 'shell'> {
  /** Without one it gets a folder of its own, which is removed when it ends. */
  readonly folder?: RunFolder | undefined;
  /** Whether it runs where this process does, if it is not confined. */
  readonly staysHere?: boolean;
  /** Runs it on a pseudo-terminal, after these commands of the shell. */
  readonly terminalSetup?: string | undefined;
}

/** The descriptor on which the shell on a pseudo-terminal tells its id, and waits for a line. */
const LEADER = 4;
const MAX_COMPLAINT = 200;

/** Starts a program in a private copy of its hand-in. Throws `NotRunnable` if it cannot be started. */
export async function start(program: Program, options: StartOptions): Promise<Child> {
  const { sandbox, handIn, bounds } = program;
  const { folder = new RunFolder(), shell, terminalSetup } = options;
  const isOnTerminal = terminalSetup !== undefined;
  const release = async (): Promise<void> => {
    folder.noteFullDisk();
    if (!options.folder) await folder.remove();
  };
  const afterwards = async ({ status, leftChildren, excess }: Exit): Promise<Exit> => {
    await release();
    return {
      status: sandbox || isOnTerminal ? (signalOf(status) ?? status) : status,
      // What is left of a sandbox is its own first process, on its way out.
      leftChildren: leftChildren && !sandbox,
      excess,
    };
  };

  const stdio = [...options.stdio];
  if (isOnTerminal) stdio[LEADER] = 'pipe';
  if (sandbox) stdio[DESCRIPTORS.ready] = stdio[DESCRIPTORS.info] = 'pipe';
  if (sandbox && folder.disks) stdio[DESCRIPTORS.earlier] = folder.disks.home;
  let child: Child | undefined;
  try {
    const { cwd, ...placed } = await place(program, folder, options.staysHere);
    child = await Child.spawn(isOnTerminal ? throughScript(placed, terminalSetup) : placed, {
      ...{ cwd, shell, bounds, folder, afterwards },
      stdio: Array.from(stdio, (kind) => kind ?? 'ignore'),
    });
    if (!sandbox && !isOnTerminal) return child;
    const complaint = complaintOf(child);
    if (isOnTerminal && !(await followShell(child))) {
      throw new NotRunnable({ code: 'cannot-start', file: 'script', detail: complaint() });
    }
    if (sandbox) {
      const disks = await disksOf(child);
      if (!disks) throw noSandbox(complaint());
      folder.useMemory(handIn, disks);
      child.pipe(DESCRIPTORS.ready).write('\n');
    }
    return child;
  } catch (error) {
    await (child ? child.kill() : release());
    throw error;
  }
}

/** The program as it is started in its copy of the hand-in, and the working folder to give it. */
async function place(
  { command, variables = {}, sandbox, handIn, bounds = BOUNDS }: Program,
  folder: RunFolder,
  staysHere = false,
): Promise<Invocation & { cwd: string }> {
  if (staysHere && !sandbox) return { command, variables, cwd: process.cwd() };
  const copy = sandbox ? SANDBOX_COPY : folder.path;
  const move = (text: string): string => (handIn ? text.split(handIn.folder).join(copy) : text);
  const start = move(handIn?.start ?? copy);
  const moved = {
    command: command.map(move),
    variables: Object.fromEntries(Object.entries(variables).map(([name, it]) => [name, move(it)])),
  };
  if (!sandbox) {
    await folder.useDisk(handIn);
    // An earlier run may have removed the folder that it was started in.
    return { ...moved, cwd: [start, copy].find(existsSync) ?? copy };
  }
  const [original, continues] = [handIn?.folder, folder.disks !== undefined];
  return { command: confine(moved, { ...sandbox, bounds, original, continues, start }), cwd: '/' };
}

/**
 * Node cannot open a pseudo-terminal, but util-linux's `script` runs a shell command on one.
 * The words reach that shell in variables, so that none is read as code.
 */
function throughScript({ command, variables }: Invocation, setup: string): Invocation {
  const words = command.map((word, index) => [`BATTLESHIP_WORD_${index}`, word]);
  const quoted = words.map(([name]) => `"$${name}"`).join(' ');
  const line = `${setup}\necho $$ >&${LEADER}; read _ <&${LEADER}; exec ${quoted} ${LEADER}>&-`;
  return {
    command: ['script', '-qefc', line, '/dev/null'],
    variables: { TERM: 'xterm', ...variables, ...Object.fromEntries(words), SHELL: '/bin/sh' },
  };
}

/** The shell leads a session of its own, which killing `script` does not end. Says whether it came. */
async function followShell(child: Child): Promise<boolean> {
  const pid = await textFrom(child, LEADER, /\n/);
  if (pid === undefined) return false;
  child.followLeader(Number(pid));
  child.pipe(LEADER).write('\n');
  return true;
}

/** There are none if the sandbox ends before its copy is made. */
async function disksOf(child: Child): Promise<MemoryDisks | undefined> {
  const [info, ready] = await Promise.all([
    textFrom(child, DESCRIPTORS.info, /\}/),
    textFrom(child, DESCRIPTORS.ready, /\n/),
  ]);
  if (info === undefined || ready === undefined) return undefined;
  try {
    return new MemoryDisks(JSON.parse(info)['child-pid']);
  } catch (error) {
    throwIfExhausted(error);
    throw noSandbox(detailOf(error));
  }
}

/** What comes on a descriptor, once it matches `end`. There is nothing if the child exits first. */
function textFrom(child: Child, descriptor: number, end: RegExp): Promise<string | undefined> {
  return new Promise((resolve) => {
    let text = '';
    child.pipe(descriptor).on('data', (bytes) => {
      text += bytes;
      if (end.test(text)) resolve(text);
    });
    child.exit.then(() => resolve(undefined));
  });
}

/** Gives the first line of standard error, in which `script` or bubblewrap says why it failed. */
function complaintOf(child: Child): () => string {
  let said = '';
  const keep = (bytes: Buffer): void => {
    if (said.length < MAX_COMPLAINT) said += bytes;
  };
  for (const descriptor of [2, 3]) {
    const pipe: Readable | undefined = child.pipe(descriptor);
    pipe?.on('data', keep);
  }
  return () => said.split('\n')[0] ?? '';
}
