import { isUtf8 } from 'node:buffer';
import { stat } from 'node:fs/promises';
import { extname, join, resolve } from 'node:path';
import { describeFolderError, NotRunnable, UsageError } from '../errors.ts';
import { withTemporaryFolder } from '../program/cleanup.ts';
import { WORDS } from '../words/words.ts';
import { type Entry, entriesOf, type Found, filesOf, isZip } from './files.ts';
import { CLASS_LIMITS, SUBMISSION_LIMITS, Unpacker } from './unpack.ts';

export type Submission = Entry;

/** Gives `work` the entries of a class's folder or, with `unpack`, of its zip file. */
export async function withSubmissions<T>(
  path: string,
  unpack: boolean,
  work: (submissions: Submission[]) => Promise<T>,
): Promise<T> {
  const refuse = (error: unknown): never => {
    const cause =
      error instanceof NotRunnable ? error.reason(WORDS.en.notes) : describeFolderError(error);
    throw new UsageError(`Cannot read "${path}": ${cause}`);
  };
  const isArchive = isZip({ name: path }) && (await stat(path).catch(refuse)).isFile();
  if (!isArchive) return work(await entriesOf(Buffer.from(resolve(path))).catch(refuse));
  if (!unpack) throw new UsageError(`"${path}" is a zip file. Add --unpack to open it.`);
  return withTemporaryFolder(async (folder) => {
    await new Unpacker(CLASS_LIMITS).unzip(path, folder).catch(refuse);
    const entries = await entriesOf(Buffer.from(folder));
    // A folder that was zipped whole is the class, not its only submission.
    const [only] = entries;
    return work(only?.isFolder && entries.length === 1 ? await entriesOf(only.path) : entries);
  });
}

/**
 * Gives `work` a path to the submission that can stand in a command, and its files if `isSearched`.
 * That is its own path, unless it has to be unpacked or renamed, which is done to a copy.
 */
export async function withOpened<T>(
  submission: Submission,
  { unpack, isSearched }: { unpack: boolean; isSearched: boolean },
  work: (root: string, files: readonly Found[]) => Promise<T>,
): Promise<T> {
  if (!unpack && !isSearched && isUtf8(submission.path)) return work(`${submission.path}`, []);
  const files = await filesOf(submission).catch(cannotOpen);
  const needsCopy = (file: Entry): boolean => !isUtf8(file.path) || (unpack && isZip(file));
  if (isUtf8(submission.path) && !files.some(needsCopy)) return work(`${submission.path}`, files);

  return withTemporaryFolder(async (folder) => {
    const root = join(folder, `submission${extname(submission.name)}`);
    const open = async (): Promise<Found[]> => {
      const unpacker = new Unpacker(SUBMISSION_LIMITS);
      await unpacker.copy(files, root);
      if (unpack) await unpacker.unzipAll(root);
      return filesOf({ name: submission.name, path: Buffer.from(root) });
    };
    return work(root, await open().catch(cannotOpen));
  });
}

function cannotOpen(error: Error): never {
  throw new NotRunnable((notes) =>
    notes.cannotOpen(error instanceof NotRunnable ? error.reason(notes) : error.message),
  );
}
