import { readdir, realpath, stat } from 'node:fs/promises';
import { sep } from 'node:path';
import { Breakdown, detailOf, NotRunnable, throwIfExhausted } from '../obstacle.ts';
import { textOf } from './text.ts';

/** A file or folder. Its path is bytes, because a name on disk need not be UTF-8. */
export interface DiskItem {
  readonly name: string;
  readonly path: Buffer;
  readonly isFolder: boolean;
}

/** A file at any depth of a submission. */
export interface Found {
  /** Its path as it was handed in, in which an opened archive is a folder. A folder's ends with `/`. */
  readonly inner: string;
  readonly path: Buffer;
}

const MAX_LISTED = 4;
const OF_A_TOOL =
  /^(node_modules|venv|site-packages|__pycache__|CMakeFiles|(gradle|maven)-wrapper\.jar)$/;

/** What file managers add, which no student meant to hand in. */
function isHidden(name: string): boolean {
  return name.startsWith('.') || name === '__MACOSX';
}

/** Whether a path in a submission is hidden, or leads through what a build tool left there. */
export function isLeftover(inner: string): boolean {
  const [, ...names] = inner.split('/');
  return names.some((name) => isHidden(name) || OF_A_TOOL.test(name));
}

/** Whether a path leads through `node_modules`, which a program needs but no student wrote. */
export function isLibrary(inner: string): boolean {
  return inner.includes('/node_modules/');
}

/** In order of name. */
export async function itemsOf(folder: Buffer): Promise<DiskItem[]> {
  const entries = await readdir(folder, { encoding: 'buffer', withFileTypes: true });
  return entries
    .map((entry) => ({
      name: textOf(entry.name),
      path: Buffer.concat([folder, Buffer.from(sep), entry.name]),
      isFolder: entry.isDirectory(),
    }))
    .filter(({ name }) => !isHidden(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Every file that is not hidden. A link inside counts only if it leads to another of those. */
export async function filesOf({ name, path }: DiskItem, withFolders: boolean): Promise<Found[]> {
  if (!(await stat(path)).isDirectory()) return [{ inner: name, path }];
  const root = (await realpath(path, 'latin1')) + sep;
  const found: Found[] = [];
  const visit = async (folder: Buffer, prefix: string): Promise<void> => {
    if (withFolders) found.push({ inner: `${prefix}/`, path: folder });
    for (const item of await itemsOf(folder)) {
      const inner = `${prefix}/${item.name}`;
      if (item.isFolder) await visit(item.path, inner);
      else if (await isFileWithin(root, item.path)) found.push({ inner, path: item.path });
    }
  };
  await visit(path, name);
  return found;
}

async function isFileWithin(root: string, path: Buffer): Promise<boolean> {
  const real = await realpath(path, 'latin1').catch(() => '');
  return real.startsWith(root) && (await stat(path)).isFile();
}

/** The first few, for a message. */
export function listOf(names: readonly string[]): string {
  return [...names.slice(0, MAX_LISTED), ...(names.length > MAX_LISTED ? ['…'] : [])].join(', ');
}

/** Turns a failure to read or copy into an obstacle, unless it is the machine that has failed. */
export function unreadable(error: Error): never {
  if (error instanceof NotRunnable || error instanceof Breakdown) throw error;
  throwIfExhausted(error);
  throw new NotRunnable({ code: 'unreadable', detail: detailOf(error) });
}
