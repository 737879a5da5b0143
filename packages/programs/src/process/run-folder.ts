import { lstatSync, readdirSync, realpathSync, type Stats, statfsSync } from 'node:fs';
import { copyFile, mkdir, readlink, symlink, utimes } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, posix, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { TEMPORARY_PREFIX, TemporaryFolder } from '../cleanup.ts';
import { type Breakdown, noTemporaryFolder, throwIfExhausted } from '../obstacle.ts';
import { type Usage, WRITE_LIMIT } from './bounds.ts';
import { type MemoryDisks, SANDBOX_COPY } from './sandbox.ts';

/** The files of which each run gets a copy of its own. */
export interface HandIn {
  /** A program's command may name paths in here. It is given those in its copy. */
  readonly folder: string;
  /** Where it starts: that folder, or one inside it. */
  readonly start: string;
}

/** With less than this free, a program's own save may have failed. */
const MIN_FREE_BYTES = 2 ** 20;

/** The latest time that a run found the disk full. */
let lastFullDisk: Breakdown | undefined;

/**
 * Where a program runs: a private, writable copy of its hand-in. In a sandbox it lies in memory,
 * and otherwise in a temporary folder. Runs that share one, in turn, see each other's files.
 */
export class RunFolder {
  #onDisk: TemporaryFolder | undefined;
  #inMemory: MemoryDisks | undefined;
  #handIn: HandIn | undefined;
  /** What it held before the first run. */
  #atFirst: Usage | undefined;

  /** The folder of a program that is not confined. */
  get path(): string {
    this.#onDisk ??= new TemporaryFolder();
    return this.#onDisk.path;
  }

  /** What the last confined run left. */
  get disks(): MemoryDisks | undefined {
    return this.#inMemory;
  }

  /** The files that runs have made or changed, as paths from where the program starts. */
  written(): string[] {
    const { folder, start = '' } = this.#handIn ?? {};
    const origin = folder ? relative(folder, start).replaceAll(sep, '/') : '';
    const isChanged = ({ name, stats }: Entry): boolean => {
      const original = folder && statsOf(join(folder, name));
      return !original || Math.abs(stats.mtimeMs - original.mtimeMs) >= 1;
    };
    return entriesOf(this.#copy)
      .filter((entry) => entry.stats.isFile() && isChanged(entry))
      .map(({ name }) => posix.relative(`/${origin}`, `/${name}`));
  }

  /** For a compiler's output only: this process must not read what a student's program left. */
  copyTo(folder: string): Promise<void> {
    return copy(this.#copy, folder);
  }

  /** Makes it ready for a run that is not confined. */
  async useDisk(handIn: HandIn | undefined): Promise<void> {
    if (this.#atFirst) return;
    this.#handIn = handIn;
    if (handIn) await copy(handIn.folder, this.path);
    this.#atFirst = this.#usage();
  }

  /** Takes over the folders of a sandbox that has made its copy. */
  useMemory(handIn: HandIn | undefined, disks: MemoryDisks): void {
    this.#inMemory?.close();
    this.#inMemory = disks;
    this.#handIn = handIn;
    this.#atFirst ??= this.#usage();
  }

  get isOverfull(): boolean {
    if (!this.#atFirst) return false;
    const { bytes, files } = this.#usage();
    return (
      bytes - this.#atFirst.bytes >= WRITE_LIMIT.bytes ||
      files - this.#atFirst.files > WRITE_LIMIT.files
    );
  }

  /** Called when a run has ended. A program does not tell us that it could not write. */
  noteFullDisk(): void {
    if (!this.#onDisk || this.#inMemory) return;
    try {
      const { bavail, bsize, files, ffree } = statfsSync(this.path);
      if (bavail * bsize >= MIN_FREE_BYTES && (files === 0 || ffree > 0)) return;
      lastFullDisk = noTemporaryFolder('no space left on device');
    } catch {
      // The program has removed its own folder.
    }
  }

  async remove(): Promise<void> {
    this.#inMemory?.close();
    this.#inMemory = undefined;
    this.#atFirst = undefined;
    await this.#onDisk?.remove();
  }

  get #copy(): string {
    return this.#inMemory?.copy ?? this.path;
  }

  #usage(): Usage {
    if (this.#inMemory) return this.#inMemory.usage();
    const entries = entriesOf(this.path);
    const bytes = entries.reduce((sum, { stats }) => sum + stats.size, 0);
    return { bytes, files: entries.length };
  }
}

/** Gives `work` a folder for runs that must share their files, such as a save and its loading. */
export async function withRunFolder<T>(work: (folder: RunFolder) => Promise<T>): Promise<T> {
  const folder = new RunFolder();
  try {
    return await work(folder);
  } finally {
    await folder.remove();
  }
}

/**
 * Throws a `Breakdown` in place of what `work` gives, if the disk was found full meanwhile.
 * Another program's run may be the one that found it, and the room may have come back since.
 */
export async function unlessDiskFills<T>(work: () => Promise<T>): Promise<T> {
  const before = lastFullDisk;
  return work().finally(() => {
    if (lastFullDisk !== before) throw lastFullDisk;
  });
}

/** A program's output, such as a stack trace, with its files named as in the hand-in. */
export function withoutRunFolders(text: string): string {
  const temporary = join(realpathSync(tmpdir()), TEMPORARY_PREFIX);
  const starts = [`${pathToFileURL(temporary)}`, temporary].map((path) => escapeRegExp(path));
  const places = String.raw`(file://)?${SANDBOX_COPY}/|(${starts.join('|')})\w{6}[/\\]`;
  return text.replace(new RegExp(places, 'g'), '');
}

function escapeRegExp(text: string): string {
  return text.replace(/[^\w]/g, '\\$&');
}

interface Entry {
  /** Its path from the top, with `/` between names. */
  readonly name: string;
  readonly stats: Stats;
}

/** All that is in a folder, parents first. Links are not followed. A running program may be changing it. */
function entriesOf(root: string): Entry[] {
  const entries: Entry[] = [];
  const add = (prefix: string): void => {
    for (const name of namesIn(join(root, prefix))) {
      const stats = statsOf(join(root, prefix, name));
      if (stats) entries.push({ name: prefix + name, stats });
    }
  };
  add('');
  for (const { name, stats } of entries) if (stats.isDirectory()) add(`${name}/`);
  return entries;
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    throwIfExhausted(error);
    return [];
  }
}

function statsOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Not Node's `cp`, which needs an administrator's rights to copy a link on Windows. */
async function copy(from: string, to: string): Promise<void> {
  for (const { name, stats } of entriesOf(from)) {
    const [source, target] = [join(from, name), join(to, name)];
    try {
      if (stats.isDirectory()) await mkdir(target, { recursive: true });
      else if (stats.isSymbolicLink()) await symlink(await readlink(source), target, 'junction');
      else await copyFile(source, target).then(() => utimes(target, stats.atime, stats.mtime));
    } catch (error) {
      throwIfExhausted(error);
      throw error;
    }
  }
}
