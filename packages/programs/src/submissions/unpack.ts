import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, rename, rm, stat, symlink } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { asNotRunnable, NotRunnable } from '../obstacle.ts';
import { type Archived, membersOfTar, membersOfZip, TAR } from './archives.ts';
import { type Found, isLibrary } from './files.ts';

export interface Limits {
  readonly files: number;
  readonly megabytes: number;
}

export const SUBMISSION_LIMITS: Limits = { files: 10_000, megabytes: 200 };
const LIBRARY_LIMITS: Limits = { files: 100_000, megabytes: 500 };
export const CLASS_LIMITS: Limits = { files: 100_000, megabytes: 4000 };

/** A zip in a zip in a zip is opened, and one in that is left as it is. */
const MAX_NESTING = 3;
const MAX_NAME_BYTES = 255;
/** Java splits a class path at `:`, ends a jar's path at `!/`, and opens no jar with an emoji. */
const AWKWARD = /[:\u{10000}-\u{10ffff}]|!(?=\/|$)/gu;
/** Windows allows none of these in a name, and splits a class path at `;`. */
const NOT_ON_WINDOWS = /[\\:*?"<>|;]/g;
/** How a file fails that is too deep, or is named like a folder beside it. It is left out. */
const NO_PLACE = ['ENAMETOOLONG', 'ENOTDIR', 'EISDIR', 'EEXIST'];

export interface UnpackOptions {
  /** The archives to open. */
  readonly opens: (inner: string) => boolean;
  /** The files to leave out. */
  readonly skips?: (inner: string) => boolean;
}

/** Writes a submission's files into a folder, under names that can stand in any command. */
export class Unpacker {
  /** Why each archive that could not be opened was left out. */
  readonly failures: NotRunnable[] = [];
  readonly #folder: string;
  readonly #options: UnpackOptions;
  readonly #kept = new Quota(SUBMISSION_LIMITS);
  readonly #libraries = new Quota(LIBRARY_LIMITS);
  /** Even what is left out takes time to pass over. */
  readonly #skipped = new Quota(CLASS_LIMITS);

  constructor(folder: string, options: UnpackOptions) {
    this.#folder = folder;
    this.#options = options;
  }

  /** Where the file or folder that was handed in as `inner` goes. */
  pathOf(inner: string): string {
    return join(this.#folder, storable(inner.replace(AWKWARD, spell)));
  }

  /** Copies them, and replaces each archive with a folder of the same name. */
  async copy(files: readonly Found[]): Promise<Found[]> {
    const members = await Promise.all(
      files.map(async ({ inner, path }) => {
        const { size } = await stat(path);
        return { name: inner, size, content: () => createReadStream(path) };
      }),
    );
    await mkdir(this.#folder, { recursive: true });
    const copies = await this.#add('', () => members, 0);
    await this.#setLibrariesAside(copies);
    return copies;
  }

  /** Moves each `node_modules` beside the folder and leaves a link, so that no run need copy it. */
  async #setLibrariesAside(files: readonly Found[]): Promise<void> {
    const tops = files.flatMap(({ inner }) => /^.*?\/node_modules(?=\/)/s.exec(inner) ?? []);
    for (const [index, top] of [...new Set(tops)].entries()) {
      const aside = join(dirname(this.#folder), `libraries-${index + 1}`, 'node_modules');
      await mkdir(dirname(aside));
      const path = this.pathOf(top);
      await rename(path, aside);
      // Not every disk can hold a link.
      await symlink(aside, path, 'junction').catch(async () => {
        await rm(path, { recursive: true, force: true });
        await rename(aside, path);
      });
    }
  }

  async #add(
    prefix: string,
    members: () => Iterable<Archived> | AsyncIterable<Archived>,
    depth: number,
  ): Promise<Found[]> {
    const { opens, skips } = this.#options;
    // Everything is counted and named before anything is written.
    for await (const { name, size } of members()) {
      const inner = prefix + innerOf(name);
      if (skips?.(inner)) this.#skipped.count(size);
      else (isLibrary(inner) ? this.#libraries : this.#kept).count(size);
    }
    const files = new Map<string, Found>();
    for await (const member of members()) {
      const inner = prefix + innerOf(member.name);
      const path = this.pathOf(inner);
      if (skips?.(inner) || !(await write(member, path))) continue;
      const file = { inner, path: Buffer.from(path) };
      const isOpened = depth < MAX_NESTING && opens(inner) && !isLibrary(inner);
      const found = isOpened ? await this.#open(file, depth) : [file];
      for (const one of found) files.set(one.inner, one);
    }
    return [...files.values()];
  }

  async #open({ inner, path }: Found, depth: number): Promise<Found[]> {
    const aside = Buffer.from(`${this.#folder}~${depth}`);
    await rename(path, aside);
    await mkdir(path);
    const members = () => (TAR.test(inner) ? membersOfTar(aside, inner) : membersOfZip(aside));
    try {
      return await this.#add(`${inner}/`, members, depth + 1);
    } catch (error) {
      const failure = asNotRunnable(error);
      if (['too-many-files', 'too-large'].includes(failure.obstacle.code)) throw failure;
      this.failures.push(failure);
      return [];
    } finally {
      await rm(aside);
    }
  }
}

/** Opens a whole class's zip, whose names say who handed in what and so are kept. */
export async function unzipClass(zip: Buffer, folder: string): Promise<void> {
  const tally = new Quota(CLASS_LIMITS);
  for await (const { size } of membersOfZip(zip)) tally.count(size);
  for await (const member of membersOfZip(zip)) {
    await write(member, join(folder, storable(innerOf(member.name))));
  }
}

class Quota {
  readonly #limits: Limits;
  #files = 0;
  #bytes = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  count(bytes: number): void {
    const { files, megabytes } = this.#limits;
    this.#files++;
    this.#bytes += bytes;
    if (this.#files > files) throw new NotRunnable({ code: 'too-many-files', limit: files });
    if (this.#bytes > megabytes * 1e6) throw new NotRunnable({ code: 'too-large', megabytes });
  }
}

function innerOf(name: string): string {
  const parts = name.split('/').filter((part) => part !== '' && part !== '.');
  // Dropbox writes a bare `/`, which leads nowhere.
  if (parts.includes('..') || (/^(\/|[A-Z]:\/)/i.test(name) && parts.length > 0)) {
    throw new NotRunnable({ code: 'leaves-folder', path: name.slice(0, 100) });
  }
  return parts.join('/').replaceAll('\0', '_');
}

function spell(character: string): string {
  return `_${character.codePointAt(0)?.toString(16)}_`;
}

/** Changes each name that the disk would not take. A long one keeps its start and its extension. */
function storable(path: string): string {
  const allowed = process.platform === 'win32' ? path.replace(NOT_ON_WINDOWS, spell) : path;
  return allowed.replace(/[^/]+/g, (name) => {
    if (Buffer.byteLength(name) <= MAX_NAME_BYTES) return name;
    const hash = createHash('sha256').update(name).digest('hex').slice(0, 8);
    return `${Buffer.from(name).subarray(0, 200)}~${hash}${extname(name).slice(0, 10)}`;
  });
}

/** Says whether a file was written. All may be run, since Windows records no modes. */
async function write({ name, content }: Archived, path: string): Promise<boolean> {
  const isFolder = name.endsWith('/');
  try {
    await mkdir(isFolder ? path : dirname(path), { recursive: true });
    if (!isFolder) await pipeline(content(), createWriteStream(path, { mode: 0o755 }));
    return !isFolder;
  } catch (error) {
    if (NO_PLACE.includes((error as NodeJS.ErrnoException).code ?? '')) return false;
    throw error;
  }
}
