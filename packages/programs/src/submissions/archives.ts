import { createReadStream, read } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { crc32, createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import {
  fromRandomAccessReaderPromise,
  getFileNameLowLevel,
  RandomAccessReader,
  type Entry as ZipEntry,
  type ZipFile,
} from 'yauzl';
import { NotRunnable } from '../obstacle.ts';
import { encodingOf } from './text.ts';

/** A file in an archive, or a folder if its name ends with `/`. A link is a plain file. */
export interface Archived {
  readonly name: string;
  /** Its content is held to this. */
  readonly size: number;
  /** Can be read only until the next member is asked for. */
  readonly content: () => AsyncIterable<Buffer>;
}

export const ZIP = /\.zip$/i;
export const TAR = /\.(tar|tgz|tar\.gz)$/i;
export const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|gz|bz2|xz)$/i;

const UTF8_FLAG = 0x800;
const END_RECORD = { signature: 'PK\x05\x06', bytes: 22, commentLengthAt: 20 };
/** How far from the end of a file its zip's end record is looked for. */
const TAIL_BYTES = 2 ** 18;
/** Those that Windows, 7-Zip and WinZip write, besides the two that Node reads. */
const METHODS: Record<number, string> = {
  9: 'Deflate64',
  12: 'bzip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};

export async function* membersOfZip(path: Buffer): AsyncGenerator<Archived> {
  const file = await open(path);
  try {
    const zip = await fromRandomAccessReaderPromise(new Reader(path, file), await lengthOf(file), {
      autoClose: false,
      decodeStrings: false,
    });
    for await (const entry of zip.eachEntry()) {
      yield {
        name: nameOf(entry),
        size: entry.uncompressedSize,
        content: () => inflate(zip, entry),
      };
    }
  } catch (error) {
    damaged(error);
  } finally {
    await file.close();
  }
}

export async function* membersOfTar(path: Buffer, name: string): AsyncGenerator<Archived> {
  const tar = extract();
  // A failure comes out of the loop below.
  pipeline([createReadStream(path), ...(/gz$/i.test(name) ? [createGunzip()] : []), tar], () => {});
  try {
    for await (const entry of tar) {
      const { type, name, size = 0 } = entry.header;
      yield {
        name: type === 'directory' ? `${name}/` : name,
        size,
        content: () => Readable.from(entry),
      };
      entry.resume();
    }
  } catch (error) {
    damaged(error);
  }
}

/** Lets yauzl be told where a zip ends. It refuses bytes after that, which other tools ignore. */
class Reader extends RandomAccessReader {
  readonly #path: Buffer;
  readonly #file: FileHandle;

  constructor(path: Buffer, file: FileHandle) {
    super();
    this.#path = path;
    this.#file = file;
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return createReadStream(this.#path, { start, end: end - 1 });
  }

  override read(...args: Parameters<RandomAccessReader['read']>): void {
    read(this.#file.fd, ...args);
  }
}

async function lengthOf(file: FileHandle): Promise<number> {
  const { size } = await file.stat();
  const start = Math.max(0, size - TAIL_BYTES);
  const { buffer: tail } = await file.read({ buffer: Buffer.alloc(size - start), position: start });
  const record = tail.lastIndexOf(END_RECORD.signature, -END_RECORD.bytes, 'latin1');
  if (record < 0 || tail.length < END_RECORD.bytes) return size;
  const comment = tail.readUInt16LE(record + END_RECORD.commentLengthAt);
  return Math.min(size, start + record + END_RECORD.bytes + comment);
}

function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: ZipEntry): string {
  // macOS writes UTF-8 without saying so. Other names are in code page 437, as the format has it.
  const flags = generalPurposeBitFlag | (encodingOf(fileNameRaw) === 'utf-8' ? UTF8_FLAG : 0);
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}

async function* inflate(zip: ZipFile, entry: ZipEntry): AsyncGenerator<Buffer> {
  if (entry.isEncrypted()) throw new NotRunnable({ code: 'encrypted' });
  if (!entry.canDecodeFileData()) {
    const method = METHODS[entry.compressionMethod] ?? `${entry.compressionMethod}`;
    throw new NotRunnable({ code: 'unknown-compression', method });
  }
  try {
    let sum = 0;
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      sum = crc32(chunk, sum);
      yield chunk;
    }
    if (sum !== entry.crc32) throw new Error('wrong checksum');
  } catch (error) {
    damaged(error);
  }
}

function damaged(error: unknown): never {
  const { message, syscall } = error as NodeJS.ErrnoException;
  if (syscall) throw error;
  throw new NotRunnable({ code: 'damaged-archive', detail: message.replace(/\. .*/, '') });
}
