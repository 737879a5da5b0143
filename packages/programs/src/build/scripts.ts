import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { type Candidate, type Copied, rankBy, type SourceFile, sourcesOf } from './candidate.ts';

const ENCODING_LINE = /^(.*\n)?[ \t]*#.*coding[:=]/;

export async function pythonPrograms(
  files: readonly Copied[],
  hint: RegExp | undefined,
): Promise<Candidate[]> {
  const sources = await sourcesOf(files, /\.py$/i);
  return likeliestFirst(sources, hint).map(({ name, path }) => ({
    name,
    kind: 'sources',
    tools: ['python3'],
    shown: ['python3', name],
    build: async ({ folder, compile }) => {
      // Python reads UTF-8 unless a file names its encoding.
      for (const source of sources) {
        if (!ENCODING_LINE.test(source.text)) await writeFile(source.path, source.text);
      }
      const python = ['python3', '-X', 'utf8'];
      await compile([...python, '-X', `pycache_prefix=${folder}`, '-m', 'py_compile', path], files);
      return [...python, path];
    },
  }));
}

export async function javaScriptPrograms(
  files: readonly Copied[],
  hint: RegExp | undefined,
): Promise<Candidate[]> {
  const sources = await sourcesOf(files, /(?<!node_modules\/.*)\.[cm]?js$/is);
  return likeliestFirst(sources, hint).map(({ name, path }) => ({
    name,
    kind: 'sources',
    tools: [],
    shown: ['node', name],
    build: async ({ compile }) => {
      await compile([process.execPath, '--check', path], files);
      return [process.execPath, path];
    },
  }));
}

function likeliestFirst(sources: readonly SourceFile[], hint: RegExp | undefined): SourceFile[] {
  return rankBy(sources, ({ name, text }) => [
    !/test/i.test(name),
    /^(main|__main__|index)\./i.test(basename(name)),
    text.includes('__main__'),
    !!hint?.test(text),
    -name.length,
  ]);
}
