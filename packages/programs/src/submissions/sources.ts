import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { readSources } from '../build/candidate.ts';
import { withTemporaryFolder } from '../cleanup.ts';
import { NotRunnable } from '../obstacle.ts';
import { TAR, ZIP } from './archives.ts';
import { type Found, isLeftover, unreadable } from './files.ts';
import type { Submission } from './layouts.ts';
import { handedIn } from './submissions.ts';
import { Unpacker } from './unpack.ts';

/** A file of code that a student wrote. */
export interface Source {
  /** From the top of the hand-in. An archive counts as a folder. */
  readonly path: string;
  readonly text: string;
}

const CODE = /\.(java|c|h|cc|cpp|cxx|hh|hpp|py|[cm]?js)$/i;
/** No student writes a longer file by hand. */
const MAX_FILE_BYTES = 300_000;
const MAX_TOTAL_BYTES = 2_000_000;

/** The code in a hand-in and in its archives and jars. One that cannot be opened has none. */
export function sourcesOf(submission: Submission): Promise<Source[]> {
  const opens = (inner: string): boolean =>
    ZIP.test(inner) || TAR.test(inner) || /\.jar$/i.test(inner);
  const skips = (inner: string): boolean =>
    isLeftover(inner) || inner.endsWith('.min.js') || !(CODE.test(inner) || opens(inner));
  return withTemporaryFolder(async (folder) => {
    try {
      const unpacker = new Unpacker(join(folder, 'files'), { opens, skips });
      const files = await unpacker.copy(await handedIn(submission).catch(unreadable));
      return await read(withoutDocs(files), submission);
    } catch (error) {
      if (error instanceof NotRunnable) return [];
      throw error;
    }
  });
}

/** Scripts beside Java or C were written by Javadoc or Doxygen, and are the same for everyone. */
function withoutDocs(files: readonly Found[]): readonly Found[] {
  const isCompiled = files.some(({ inner }) => /\.(java|c|cc|cpp)$/i.test(inner));
  return isCompiled ? files.filter(({ inner }) => !inner.endsWith('.js')) : files;
}

async function read(files: readonly Found[], { parts }: Submission): Promise<Source[]> {
  // A jar often holds a second copy of the files beside it. Of equal texts the first stays.
  const byText = new Map<string, Source>();
  let total = 0;
  for (const { inner, path } of files) {
    const { size } = await stat(path);
    if (size === 0 || size > MAX_FILE_BYTES || total + size > MAX_TOTAL_BYTES) continue;
    const name = parts.length === 1 ? inner.replace(/^[^/]*\//, '') : inner;
    const [source] = await readSources([{ name, path: `${path}` }], CODE);
    if (!source || byText.has(source.text)) continue;
    total += size;
    byText.set(source.text, { path: name, text: source.text });
  }
  return [...byText.values()];
}
