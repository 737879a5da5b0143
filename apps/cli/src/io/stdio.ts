import { fstatSync, readSync, writeSync } from 'node:fs';

// Node's streams take longer to load than a marker's whole game takes to play. So a pipe or file is
// read and written directly, and streams are left for terminals and for pipes that will not block.

const [STDIN, STDOUT] = [0, 1];
const CHUNK = 65_536;

/** True of a terminal, and of little else. */
export function isDevice(descriptor: number): boolean {
  return fstatSync(descriptor).isCharacterDevice();
}

/** Each chunk is valid until the next is asked for. */
export async function* readInput(): AsyncGenerator<Uint8Array> {
  const buffer = new Uint8Array(CHUNK);
  try {
    while (!isDevice(STDIN)) {
      const length = readSync(STDIN, buffer);
      if (length === 0) return;
      yield buffer.subarray(0, length);
    }
  } catch (error) {
    // Input that cannot be read has ended.
    if (!wouldBlock(error)) return;
  }
  yield* process.stdin;
}

/** Resolves once the text is written, so that a slow reader holds the writer back. */
export async function writeOutput(text: string): Promise<void> {
  let rest = Buffer.from(text);
  try {
    while (rest.length > 0 && !isDevice(STDOUT)) rest = rest.subarray(writeSync(STDOUT, rest));
  } catch (error) {
    if (!wouldBlock(error)) throw error;
  }
  if (rest.length === 0) return;
  await new Promise<void>((resolve, reject) => {
    muted(process.stdout).write(rest, (error) => (error ? reject(error) : resolve()));
  });
}

/** A stream's error is also an event, which would end the process with a stack trace. */
export function muted(stream: NodeJS.WriteStream): NodeJS.WriteStream {
  return stream.listenerCount('error') > 0 ? stream : stream.on('error', () => {});
}

function wouldBlock(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'EAGAIN';
}
