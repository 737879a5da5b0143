import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { throwIfExhausted } from '../obstacle.ts';
import { type Candidate, foldersAbove, rankBy, type SourceFile } from './candidate.ts';

const QUOTED = /"([^"\n]{1,200})"|'([^'\n]{1,200})'/g;
const RELATIVE_PATH = /^(?!\.*$)[\p{L}\p{N}_.][\p{L}\p{N}_. /\\-]*$/u;
/** Where IDEs put a C or C++ program, which may be started there. */
const OUTPUTS = ['Debug', 'Release', 'bin/Debug', 'build', 'cmake-build-debug'];
/** A source that names more than this is a table of words. */
const MAX_PATHS = 1000;

/**
 * The folder in which the student would start a program: the one from which most of the paths in
 * its sources lead to something. An IDE starts it at the top of the project, and a shell beside it.
 */
export function startFolderOf(
  { file, start }: Candidate,
  sources: readonly SourceFile[],
  root: string,
): string {
  // An import or `#include` is looked up from its own file, wherever the program is started.
  const paths = sources.flatMap(pathsIn).filter((path) => !/\.(h|hpp|c|cpp|[cm]?js)$/i.test(path));
  const above = foldersAbove(file.path, root);
  const outputs = above.flatMap((it) => OUTPUTS.map((name) => join(it, name))).filter(existsSync);
  const folders = [start, ...above, ...outputs];
  const scoreOf = (folder: string) => paths.filter((path) => existsSync(join(folder, path))).length;
  return rankBy(folders, (folder) => [scoreOf(folder)])[0] ?? start;
}

/**
 * Windows and macOS find `Campo.h` when asked for `campo.h`, and Windows takes `\` for `/`.
 * This adds a link for each such spelling that the sources use.
 */
export function addOtherSpellings(sources: readonly SourceFile[], root: string): void {
  if (process.platform === 'win32') return;
  const headerFolders = sources.filter(isHeader).map(({ path }) => dirname(path));
  for (const source of sources) {
    const paths = pathsIn(source);
    for (const folder of new Set([...foldersAbove(source.path, root), ...headerFolders])) {
      // Node lets an import leave out `.js`.
      for (const path of paths) for (const end of ['', '.js']) spell(folder, path + end, root);
    }
  }
}

function isHeader({ name }: SourceFile): boolean {
  return /\.(h|hpp)$/i.test(name);
}

function pathsIn({ text }: SourceFile): string[] {
  const literals = [...text.matchAll(QUOTED)].map(([, double, single]) => double ?? single ?? '');
  const paths = new Set(literals.map((literal) => literal.replaceAll('\\\\', '\\')));
  return [...paths].filter((path) => RELATIVE_PATH.test(path)).slice(0, MAX_PATHS);
}

/** Makes `path` lead from `folder` to what it would on Windows, as far as that exists. */
function spell(folder: string, path: string, root: string): void {
  let reached = folder;
  for (const name of path.split(/[/\\]/)) {
    const next = join(reached, name);
    if (!next.startsWith(root)) return;
    if (!existsSync(next) && !link(otherCaseOf(name, reached), next)) return;
    reached = next;
  }
  const literal = join(folder, path);
  if (path.includes('\\')) link(relative(dirname(literal), reached), literal);
}

function otherCaseOf(name: string, folder: string): string | undefined {
  try {
    return readdirSync(folder).find((other) => other.toLowerCase() === name.toLowerCase());
  } catch {
    // It is a file.
    return undefined;
  }
}

function link(target: string | undefined, path: string): boolean {
  if (!target) return false;
  try {
    symlinkSync(target, path);
    return true;
  } catch (error) {
    throwIfExhausted(error);
    return false;
  }
}
