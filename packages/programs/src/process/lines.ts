import type { Readable } from 'node:stream';
import type { Child, Exit } from './child.ts';
import { within } from './clock.ts';
import { type Program, type StartOptions, start } from './start.ts';

/** The line that a program sent, or why none came. */
export type Received =
  | { readonly kind: 'line'; readonly line: string }
  | { readonly kind: 'silence' }
  | ({ readonly kind: 'exit' } & Exit);

export interface LineOptions extends Pick<StartOptions, 'shell'> {
  /** The descriptor that it answers on. The default is its standard output. */
  readonly channel?: 1 | 3;
  /** Gets whatever it writes besides its answers. */
  readonly onOutput: (chunk: Uint8Array) => void;
}

const MAX_LINE = 65_536;

/** A program that is asked and answers in lines. */
export class LineChild {
  readonly #child: Child;
  readonly #lines: AsyncIterator<string, undefined>;

  /** One that is no hand-in runs where this process does. Throws `NotRunnable` if it cannot start. */
  static async start(
    program: Program,
    { channel = 1, onOutput, ...options }: LineOptions,
  ): Promise<LineChild> {
    const stdio = Array<'pipe'>(Math.max(3, channel + 1)).fill('pipe');
    const child = await start(program, { ...options, stdio, staysHere: !program.handIn });
    child.pipe(2).on('data', onOutput);
    if (channel !== 1) child.pipe(1).on('data', onOutput);
    return new LineChild(child, channel);
  }

  private constructor(child: Child, channel: number) {
    this.#child = child;
    // Node throws away an ended child's output, unless something is waiting to read it.
    this.#lines = linesOf(child.pipe(channel).on('readable', () => {}));
  }

  send(line: string): void {
    this.#child.write(`${line}\n`);
  }

  /** After a silence it is good for nothing but to be ended. */
  async receive(seconds: number): Promise<Received> {
    const reply = this.#lines
      .next()
      .then<Received>(async ({ value: line }) =>
        line === undefined ? { kind: 'exit', ...(await this.#child.exit) } : { kind: 'line', line },
      );
    return (await within(seconds, reply)) ?? { kind: 'silence' };
  }

  /** Ends its input, and kills it if it is still there after `seconds`. */
  end(seconds: number): ReturnType<Child['end']> {
    this.#discardLines();
    return this.#child.end(seconds);
  }

  /** A pipe closes only once it has been read to its end. */
  async #discardLines(): Promise<void> {
    while (!(await this.#lines.next()).done);
  }
}

/** Reads only as far as is asked for, and cuts an endless line, so that a flood fills no memory. */
async function* linesOf(stream: Readable): AsyncGenerator<string, undefined> {
  // A decoder drops the byte-order mark that .NET and PowerShell may begin with.
  const decoder = new TextDecoder();
  let rest = '';
  try {
    for await (const bytes of stream) {
      const lines = `${rest}${decoder.decode(bytes, { stream: true })}`.split('\n');
      rest = lines.pop() ?? '';
      yield* lines;
      if (rest.length > MAX_LINE) break;
    }
  } catch {
    // A pipe that breaks has ended.
  }
  if (rest !== '') yield rest;
}
