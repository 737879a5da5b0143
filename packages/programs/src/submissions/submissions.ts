import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, extname, resolve } from 'node:path';
import { withTemporaryFolder } from '../cleanup.ts';
import { detailOfFolderError, NotRunnable } from '../obstacle.ts';
import { ZIP } from './archives.ts';
import { type Found, filesOf, itemsOf, unreadable } from './files.ts';
import { isStudents, type Submission, submissionsOf } from './layouts.ts';
import { unzipClass } from './unpack.ts';

/** Gives `work` the submissions in a class's folder or, with `unpack`, in its zip file. */
export async function withSubmissions<T>(
  path: string,
  unpack: boolean,
  work: (submissions: Submission[]) => Promise<T>,
): Promise<T> {
  const absolute = Buffer.from(resolve(path));
  const isArchive = ZIP.test(path) && (await stat(path).catch(noFolder)).isFile();
  if (!isArchive) return work(await submissionsOf(await itemsOf(absolute).catch(noFolder)));
  if (!unpack) throw new NotRunnable({ code: 'still-zipped' });
  return withTemporaryFolder(async (folder) => {
    await unzipClass(absolute, folder).catch(unreadable);
    const items = await itemsOf(Buffer.from(folder));
    // A folder that was zipped whole is the class, not its only submission.
    const [only] = items;
    const isWrapped = only?.isFolder && items.length === 1 && !isStudents(only);
    return work(await submissionsOf(isWrapped ? await itemsOf(only.path) : items));
  });
}

/** One file or folder as a submission. */
export async function submissionAt(path: string): Promise<Submission> {
  const absolute = resolve(path);
  const isFolder = (await stat(absolute).catch(unreadable)).isDirectory();
  const name = basename(absolute);
  const parts = [{ name, path: Buffer.from(absolute), isFolder }];
  return { name, student: '', id: '', layout: 'plain', parts };
}

/** Its files as they were handed in. Of two with one name, the later counts. */
export async function handedIn(
  { parts }: Submission,
  { withFolders = false } = {},
): Promise<Found[]> {
  const files = (await Promise.all(parts.map((part) => filesOf(part, withFolders)))).flat();
  return [...new Map(files.map((file) => [file.inner, file])).values()];
}

/** Changes when a file's name or content does, and not with its date or the download's place. */
export async function fingerprintOf(submission: Submission): Promise<string> {
  const hash = createHash('sha256');
  try {
    for (const { inner, path } of await handedIn(submission)) {
      hash.update(JSON.stringify([inner, (await stat(path)).size]));
      for await (const chunk of createReadStream(path)) hash.update(chunk);
    }
  } catch (error) {
    // It gets its note when it is opened, and another print once it can be read.
    hash.update(`${(error as NodeJS.ErrnoException).code}`);
  }
  return hash.digest('hex');
}

/** The same for two students who handed in the same, whatever its folder, archive or lone file is called. */
export function contentFingerprintOf(submission: Submission): Promise<string> {
  const [only, ...others] = submission.parts;
  if (!only || others.length > 0) return fingerprintOf(submission);
  const name = only.isFolder ? '' : extname(only.name);
  return fingerprintOf({ ...submission, parts: [{ ...only, name }] });
}

function noFolder(error: unknown): never {
  throw new NotRunnable({ code: 'unreadable', detail: detailOfFolderError(error) });
}
