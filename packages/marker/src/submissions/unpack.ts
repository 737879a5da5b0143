import { isUtf8 } from 'node:buffer';
import { createWriteStream } from 'node:fs';
import { copyFile, mkdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import {
  getFileNameLowLevel,
  openPromise,
  validateFileName,
  type Entry as ZipEntry,
  type ZipFile,
} from 'yauzl';
import { NotRunnable } from '../errors.ts';
import { type Found, filesOf, isZip } from './files.ts';

export interface Limits {
  readonly files: number;
  readonly megabytes: number;
}

export const SUBMISSION_LIMITS: Limits = { files: 10_000, megabytes: 200 };
export const CLASS_LIMITS: Limits = { files: 100_000, megabytes: 4000 };

/** A zip in a zip in a zip is opened, and one in that is left as it is. */
const MAX_NESTING = 3;
const UTF8_FLAG = 0x800;

/** Writes a submission's files into a temporary folder, within limits that hold for all of them together. */
export class Unpacker {
  readonly #limits: Limits;
  #files = 0;
  #bytes = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Copies them under names that are all UTF-8, since no other can be put in a command. */
  async copy(files: readonly Found[], destination: string): Promise<void> {
    for (const { path, inner } of files) {
      const stats = await stat(path).catch(() => undefined);
      if (!stats?.isFile()) continue;
      this.#count(1, stats.size);
      const copy = join(destination, inner);
      await mkdir(dirname(copy), { recursive: true });
      await copyFile(path, copy);
    }
  }

  /** Replaces each zip file at or under `root` with a folder of the same name. */
  async unzipAll(root: string): Promise<void> {
    for (let depth = 0; depth < MAX_NESTING; depth++) {
      const files = await filesOf({ name: root, path: Buffer.from(root) });
      for (const { inner } of files.filter(isZip)) {
        const [zip, aside] = [join(root, inner), `${root}~`];
        await rename(zip, aside);
        await this.unzip(aside, zip);
        await rm(aside);
      }
    }
  }

  async unzip(path: string, folder: string): Promise<void> {
    const zip = await openPromise(path, { autoClose: false, decodeStrings: false }).catch(damaged);
    try {
      // Everything is counted and named before anything is written. yauzl holds each entry to its size.
      this.#count(zip.entryCount, 0);
      const entries = new Map<string, ZipEntry>();
      for (const entry of await entriesOf(zip).catch(damaged)) {
        this.#count(0, entry.uncompressedSize);
        entries.set(nameOf(entry), entry);
      }
      await mkdir(folder, { recursive: true });
      for (const [name, entry] of entries) {
        const isFolder = name.endsWith('/');
        const target = join(folder, name);
        await mkdir(isFolder ? target : dirname(target), { recursive: true });
        if (!isFolder) await extract(zip, entry, target);
      }
    } finally {
      zip.close();
    }
  }

  #count(files: number, bytes: number): void {
    const limits = this.#limits;
    this.#files += files;
    this.#bytes += bytes;
    if (this.#files > limits.files)
      throw new NotRunnable((notes) => notes.tooManyFiles(limits.files));
    if (this.#bytes > limits.megabytes * 1e6)
      throw new NotRunnable((notes) => notes.tooLarge(limits.megabytes));
  }
}

async function entriesOf(zip: ZipFile): Promise<ZipEntry[]> {
  const entries: ZipEntry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  return entries;
}

function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: ZipEntry): string {
  // macOS writes UTF-8 without saying so. Other names are in code page 437, as the format has it.
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
  const name = getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
  if (validateFileName(name))
    throw new NotRunnable((notes) => notes.leavesFolder(name.slice(0, 100)));
  return name;
}

/** A link becomes a plain file, so none leads out. All may be run, since Windows records no modes. */
async function extract(zip: ZipFile, entry: ZipEntry, target: string): Promise<void> {
  if (entry.isEncrypted()) throw new NotRunnable((notes) => notes.encrypted);
  async function* checked(): AsyncGenerator<Buffer> {
    try {
      let sum = 0;
      for await (const chunk of await zip.openReadStreamPromise(entry)) {
        sum = crc32(chunk, sum);
        yield chunk;
      }
      if (sum !== entry.crc32) throw new Error('wrong checksum');
    } catch (error) {
      damaged(error as Error);
    }
  }
  await pipeline(checked, createWriteStream(target, { mode: 0o755 }));
}

function damaged({ message, syscall }: NodeJS.ErrnoException): never {
  throw new NotRunnable((notes) =>
    syscall ? message : notes.notZip(message.replace(/\. .*/, '')),
  );
}
