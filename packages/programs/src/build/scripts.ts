import { writeFile } from 'node:fs/promises';
import { basename, delimiter, dirname, parse, relative, sep } from 'node:path';
import {
  type Candidate,
  type Copied,
  foldersAbove,
  isTest,
  reachedFrom,
  readSources,
  type SourceFile,
} from './candidate.ts';
import { pathOf } from './tools.ts';

const ENCODING_LINE = /^(.*\n)?[ \t]*#.*coding[:=]/;
const PYTHON_IMPORT = /^[ \t]*(?:from|import)[ \t][^(\n]*(\([^()]*\))?/gm;
const RELATIVE_IMPORT = /^[ \t]*from[ \t]+(\.+)/gm;
/** Compiles a file and keeps nothing. */
const PYTHON_CHECK = 'import py_compile as c, sys; sys.exit(not c.compile(sys.argv[1], "checked"))';

const JAVASCRIPT_IMPORT = /(?<=\b(?:require\(|import\(?|from)\s{0,9}["'`])\.[^"'`\n]*/g;
const FOR_A_BROWSER = /\b(document|window|jQuery|React)\b/;
const FOR_A_CONSOLE = /\bprocess\.(std|argv)|readline|prompt-sync|\/dev\/(stdin|tty)/;

/** `root` is the top of the hand-in. */
export async function pythonPrograms(files: readonly Copied[], root: string): Promise<Candidate[]> {
  const all = await readSources(files, /\.py$/i);
  const importsOf = (text: string) => `${text.match(PYTHON_IMPORT)}`.match(/[\p{L}\p{N}_]+/gu);
  const isMain = ({ name, text }: SourceFile): boolean => `${name}${text}`.includes('__main__');
  const mains = programsAmong(all, importsOf, isMain).filter(
    ({ file }) => isMain(file) || !/(^|\/)(__init__|setup|conftest)\.py$/.test(file.name),
  );
  return mains.map(({ file, sources }) => {
    const folders = foldersAbove(file.path, root);
    const start = aboveItsPackage(file, folders, all);
    // Relative imports work only in a file that is run as a module of its package.
    const isModule = start !== folders[0] && file.text.search(RELATIVE_IMPORT) >= 0;
    const module = relative(start, file.path).slice(0, -3).replaceAll(sep, '.');
    const what = (path: string) => (isModule ? ['-m', module.replace(/\.__main__$/, '')] : [path]);
    return {
      ...{ file, sources, start },
      language: 'python',
      shown: ['python3', ...what(file.name)],
      build: async ({ compile }) => {
        // Python reads UTF-8 unless a file names its encoding.
        await saveAsUtf8(all.filter(({ text }) => !ENCODING_LINE.test(text)));
        const python = [await pathOf('python3'), '-X', 'utf8', '-B'];
        await compile([...python, '-c', PYTHON_CHECK, file.path]);
        // An IDE lets a file import from the top of its project, too.
        const PYTHONPATH = [...new Set([start, ...folders])].join(delimiter);
        return { command: [...python, ...what(file.path)], variables: { PYTHONPATH } };
      },
    };
  });
}

/** The folder that holds a file's outermost package, or else the file's own. */
function aboveItsPackage(
  file: SourceFile,
  folders: readonly string[],
  all: readonly SourceFile[],
): string {
  const isPackage = (folder: string): boolean =>
    all.some(({ path }) => dirname(path) === folder && basename(path) === '__init__.py');
  const dots = [...file.text.matchAll(RELATIVE_IMPORT)].map(([, dots = '']) => dots.length);
  const above = folders.slice(Math.max(0, ...dots)).find((folder) => !isPackage(folder));
  return above ?? (folders.at(-1) as string);
}

export async function javaScriptPrograms(files: readonly Copied[]): Promise<Candidate[]> {
  const all = await readSources(files, /\.[cm]?js$/i);
  const importsOf = (text: string) => text.match(JAVASCRIPT_IMPORT)?.map((it) => parse(it).name);
  const isMain = ({ text }: SourceFile): boolean => /^#!|require\.main|import\.meta/.test(text);
  // Javadoc and Doxygen leave scripts beside their pages.
  const sites = new Set(files.flatMap(({ name }) => (/\.html?$/i.test(name) ? dirname(name) : [])));
  const isForAPage = ({ name, text }: SourceFile): boolean =>
    FOR_A_BROWSER.test(text) || [...sites].some((site) => name.startsWith(`${site}/`));
  const programs = programsAmong(all, importsOf, isMain).filter(
    ({ sources }) =>
      sources.some(({ text }) => FOR_A_CONSOLE.test(text)) || !sources.some(isForAPage),
  );
  return programs.map(({ file, sources }) => ({
    ...{ file, sources },
    language: 'javascript',
    start: dirname(file.path),
    shown: ['node', file.name],
    build: async ({ compile }) => {
      await saveAsUtf8(all);
      await compile([process.execPath, '--check', file.path]);
      return { command: [process.execPath, '--no-warnings', file.path] };
    },
  }));
}

/**
 * The scripts that could be started, each with all that it imports. One that another imports is
 * only a part of that one, unless it `isMain`. `importsOf` gives the names of imported files.
 */
function programsAmong(
  all: readonly SourceFile[],
  importsOf: (text: string) => readonly string[] | null | undefined,
  isMain: (source: SourceFile) => boolean,
): { file: SourceFile; sources: SourceFile[] }[] {
  const byName = new Map<string, SourceFile[]>();
  for (const source of all) {
    const name = parse(source.name).name.toLowerCase();
    byName.set(name, [...(byName.get(name) ?? []), source]);
  }
  const filesFor = (name: string) => byName.get(name.toLowerCase()) ?? [];
  const imports = new Map(all.map((it) => [it, importsOf(it.text)?.flatMap(filesFor) ?? []]));
  const programs = new Map(all.map((it) => [it, reachedFrom(it, (at) => imports.get(at) ?? [])]));
  const isPart = (file: SourceFile, sources: readonly SourceFile[]): boolean =>
    all.some(
      (user) => imports.get(user)?.includes(file) && !isTest(user) && !sources.includes(user),
    );
  return [...programs]
    .filter(([file, sources]) => isMain(file) || !isPart(file, sources))
    .map(([file, sources]) => ({ file, sources }));
}

async function saveAsUtf8(sources: readonly SourceFile[]): Promise<void> {
  for (const { path, text } of sources) await writeFile(path, text);
}
