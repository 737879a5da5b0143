import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import type { Fault } from './conditions.ts';

/** The line that a child sent, or why none came. */
export type Reply = string | Fault;

export interface ChildSettings {
  /** The seconds that an outside shooter may take over one answer. */
  readonly timeout: number;
  /** Gets whatever it writes besides its answers. */
  readonly onOutput: (chunk: Uint8Array) => void;
}

const IS_POSIX = process.platform !== 'win32';
const MAX_LINE = 65_536;
/** How long a child may take over its last words, once its input has ended. */
const GRACE_MS = 1000;
/** A soft limit of 2 GB, in kB. A lower limit that is already set makes this fail, and stays. */
const LIMIT_MEMORY = 'ulimit -S -d 2097152 2>/dev/null';

/** Ctrl-C does not reach another process group, so this process ends them as it exits. */
const running = new Set<() => void>();

function killRunning(): void {
  for (const kill of running) kill();
}

/** A child process that is asked and answers in lines, with a process group of its own. */
export class Child {
  readonly #process: ChildProcess;
  readonly #lines: AsyncIterator<string, undefined>;
  readonly #exit: Promise<string>;
  readonly #closed: Promise<unknown>;

  /** Starts a line for the shell, or a program with arguments. It answers on descriptor `channel`. */
  constructor(
    command: string | readonly string[],
    channel: 1 | 3,
    onOutput: ChildSettings['onOutput'],
  ) {
    const child = spawnLimited(command, {
      stdio: Array(Math.max(3, channel + 1)).fill('pipe'),
      detached: IS_POSIX,
    });
    this.#process = child;
    // Writing to a child that has died is reported as its exit.
    child.stdin?.on('error', () => {});
    child.stderr?.on('data', onOutput);
    if (channel !== 1) child.stdout?.on('data', onOutput);
    this.#lines = linesOf(child.stdio[channel] as Readable);
    this.#closed = new Promise((resolve) => child.stderr?.once('close', resolve));
    this.#exit = new Promise((resolve) => {
      child.once('error', ({ message }) => resolve(message));
      child.once('exit', (status, signal) => {
        // Now and never again: once the group is empty, its id is free for a stranger to take.
        this.#kill();
        running.delete(this.#kill);
        if (running.size === 0) process.off('exit', killRunning);
        resolve(signal ? `signal ${signal}` : `exit status ${status}`);
      });
    });
    if (running.size === 0) process.on('exit', killRunning);
    running.add(this.#kill);
  }

  send(line: string): void {
    this.#process.stdin?.write(`${line}\n`);
  }

  async receive(seconds: number): Promise<Reply> {
    const reply = this.#lines
      .next()
      .then<Reply>(async ({ value }) => value ?? { code: 'crashed', detail: await this.#exit });
    return (await within(1000 * seconds, reply)) ?? { code: 'hung', detail: `${seconds} s` };
  }

  async stop(): Promise<void> {
    this.#process.stdin?.end();
    if (!(await within(GRACE_MS, this.#exit))) this.#kill();
    await this.#exit;
    // A process that left the group may hold the pipes open.
    await within(GRACE_MS, this.#closed);
    for (const pipe of this.#process.stdio) pipe?.destroy();
  }

  readonly #kill = (): void => {
    const { pid } = this.#process;
    try {
      if (IS_POSIX && pid) process.kill(-pid, 'SIGKILL');
      else this.#process.kill('SIGKILL');
    } catch {
      // Nothing was left in the group.
    }
  };
}

function spawnLimited(command: string | readonly string[], options: SpawnOptions): ChildProcess {
  if (typeof command === 'string') {
    return spawn(IS_POSIX ? `${LIMIT_MEMORY}\n${command}` : command, { ...options, shell: true });
  }
  const [file = '', ...args] = IS_POSIX
    ? ['/bin/sh', '-c', `${LIMIT_MEMORY}; exec "$@"`, 'sh', ...command]
    : command;
  return spawn(file, args, options);
}

/** Reads only as far as is asked for, and cuts an endless line, so that a flood fills no memory. */
async function* linesOf(stream: Readable): AsyncGenerator<string, undefined> {
  let rest = '';
  try {
    for await (const text of stream.setEncoding('utf8')) {
      const lines = `${rest}${text}`.split('\n');
      rest = lines.pop() ?? '';
      yield* lines;
      if (rest.length > MAX_LINE) break;
    }
  } catch {
    // A pipe that breaks has ended.
  }
  if (rest !== '') yield rest;
}

/** What `work` gives, or nothing if it takes longer than `ms`. */
async function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<undefined>((resolve) => {
    // One more turn of the event loop reads an answer that came while this process was busy.
    timer = setTimeout(() => setImmediate(resolve, undefined), ms);
  });
  return Promise.race([work, timeUp]).finally(() => clearTimeout(timer));
}
