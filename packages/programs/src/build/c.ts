import { basename, dirname, join } from 'node:path';
import {
  type Candidate,
  type Copied,
  codeOf,
  nearestTo,
  rankBy,
  type SourceFile,
  sourcesOf,
} from './candidate.ts';

const MAIN = /\bmain\s*\([^(){};]*\)\s*\{/;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm;

/** Each file with a `main`, linked with those that have none. */
export async function cPrograms(
  files: readonly Copied[],
  hint: RegExp | undefined,
): Promise<Candidate[]> {
  const sources = await sourcesOf(files, /\.c$/i);
  const withCode = (code: RegExp) => sources.filter(({ text }) => code.test(codeOf(text)));
  // A slip in the line of `main` is for the compiler to explain.
  const mains = withCode(withCode(MAIN).length > 0 ? MAIN : /\bmain\b/);
  const included = sources.flatMap(({ text }) => [...text.matchAll(INCLUDE)]);
  const isIncluded = ({ name }: SourceFile): boolean =>
    included.some(([, path = '']) => basename(path) === basename(name));
  const parts = sources.filter((source) => !mains.includes(source) && !isIncluded(source));
  const headers = files.filter(({ name }) => /\.h$/i.test(name));
  const folders = [...new Set(headers.map(({ path }) => `-I${dirname(path)}`))];

  const scoresOf = ({ name, text }: SourceFile) => [
    !!hint?.test(text),
    !/test/i.test(name),
    -name.length,
  ];
  return rankBy(mains, scoresOf).map((main) => ({
    name: main.name,
    kind: 'sources',
    tools: ['cc'],
    shown: [main.name.replace(/\.c$/i, '')],
    build: async ({ folder, compile }) => {
      const namesakes = (part: SourceFile): SourceFile[] =>
        parts.filter(({ name }) => basename(name) === basename(part.name));
      const linked = [main, ...parts.filter((part) => nearestTo(main, namesakes(part)) === part)];
      const program = join(folder, 'program');
      // Course compilers long let a header define a variable, which takes `-fcommon` today.
      const options = ['-w', '-O1', '-fcommon', ...folders, '-o', program, '-x', 'c'];
      await compile(['cc', ...options, ...linked.map(({ path }) => path), '-lm'], files);
      return [program];
    },
  }));
}
