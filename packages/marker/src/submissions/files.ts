import { isUtf8 } from 'node:buffer';
import { readdir, stat } from 'node:fs/promises';
import { sep } from 'node:path';

/** A file or folder. Its path is bytes, because a name on disk need not be UTF-8. */
export interface Entry {
  readonly name: string;
  readonly path: Buffer;
}

/** A file at any depth of a submission. */
export interface Found extends Entry {
  /** Its path within the submission, as text. It is empty if the submission is this one file. */
  readonly inner: string;
}

/** What file managers add, which no student meant to hand in. */
export function isHidden(name: string): boolean {
  return name.startsWith('.') || name === '__MACOSX';
}

export function isZip({ name }: Pick<Entry, 'name'>): boolean {
  return /\.zip$/i.test(name);
}

/** In order of name. One that is not UTF-8 is read as Latin-1, as older systems wrote Italian. */
export async function entriesOf(folder: Buffer): Promise<(Entry & { isFolder: boolean })[]> {
  const entries = await readdir(folder, { encoding: 'buffer', withFileTypes: true });
  return entries
    .map((entry) => ({
      name: entry.name.toString(isUtf8(entry.name) ? 'utf8' : 'latin1'),
      path: Buffer.concat([folder, Buffer.from(sep), entry.name]),
      isFolder: entry.isDirectory(),
    }))
    .filter(({ name }) => !isHidden(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Every file of a submission that is not hidden. A link to a folder inside it is not followed. */
export async function filesOf(submission: Entry): Promise<Found[]> {
  const found: Found[] = [];
  const visit = async (folder: Buffer, prefix: string): Promise<void> => {
    for (const { name, path, isFolder } of await entriesOf(folder)) {
      if (isFolder) await visit(path, `${prefix}${name}/`);
      else found.push({ name, path, inner: `${prefix}${name}` });
    }
  };
  if (!(await stat(submission.path)).isDirectory()) return [{ ...submission, inner: '' }];
  await visit(submission.path, '');
  return found;
}
