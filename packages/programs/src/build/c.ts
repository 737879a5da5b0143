import { readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { asNotRunnable, type NotRunnable } from '../obstacle.ts';
import { writePortingFiles } from './c-porting.ts';
import {
  type Build,
  type Candidate,
  type Copied,
  codeOf,
  isTest,
  nearestTo,
  reachedFrom,
  readSources,
  type SourceFile,
} from './candidate.ts';
import { pathOf } from './tools.ts';

const MAIN = /\bmain\s*\([^(){};]*\)[^(){}]{0,80}\{/;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)/gm;
const HEADER = /\.(h|hh|hpp|hxx|tpp|inl)$/i;
/** Files in which a build tool or an IDE lists what belongs to the program. */
const RECIPE = /(^|\/)((gnu)?makefile(\.win)?|CMakeLists\.txt)$|\.(cbp|dev|vcxproj)$/i;

/** What course compilers long allowed, and gcc 14 and clang 16 refuse unless they are told. */
const OLD_FASHIONED_C = [
  ...['-fcommon', '-Wno-implicit-function-declaration', '-Wno-implicit-int'],
  ...['-Wno-int-conversion', '-Wno-incompatible-pointer-types'],
];
/** Microsoft's and Apple's headers bring these in unasked, so their users never miss them. */
const USUAL_HEADERS = ['algorithm', 'cmath', 'cstdint', 'cstring', 'ctime', 'limits', 'stdexcept'];

const LIBRARIES = process.platform === 'win32' ? ['-lm'] : ['-lm', '-pthread'];

/**
 * Both `standards` are tried, since neither takes every program. They have the names that the old
 * MinGW on many students' machines knows too.
 */
const LANGUAGES = [
  {
    language: 'c',
    compiler: 'cc',
    names: /\.c$/i,
    options: ['-O1', ...OLD_FASHIONED_C],
    standards: [['-std=gnu11'], ['-std=gnu2x']],
  },
  {
    language: 'c++',
    compiler: 'c++',
    names: /\.(cpp|cc|cxx|c\+\+)$/i,
    // With optimisation, a forgotten `return` crashes a program that ran for its author.
    options: ['-O0'],
    standards: [
      ['-std=gnu++1z'],
      ['-std=gnu++2a', ...USUAL_HEADERS.flatMap((header) => ['-include', header])],
    ],
  },
] as const;

/** Each C or C++ file with a `main`, linked with the files that belong to it. */
export async function cPrograms(files: readonly Copied[]): Promise<Candidate[]> {
  const headers = await readSources(files, HEADER);
  const recipes = await readSources(files, RECIPE);
  const candidates: Candidate[] = [];
  for (const dialect of LANGUAGES) {
    const sources = await readSources(files, dialect.names);
    const withCode = (code: RegExp) => sources.filter(({ text }) => code.test(codeOf(text)));
    // A slip in the line of `main` is for the compiler to explain.
    const mains = withCode(withCode(MAIN).length > 0 ? MAIN : /\bmain\b/);
    const others = sources.filter((source) => !mains.includes(source));
    for (const main of mains) {
      const choices = partsFor(main, others, headers, recipes);
      candidates.push({
        file: main,
        language: dialect.language,
        sources: [main, ...(choices[0] ?? [])],
        start: dirname(main.path),
        shown: [main.name.replace(dialect.names, '')],
        build: async (build) => {
          for (const source of [...sources, ...headers]) await saveAsUtf8IfWide(source);
          return { command: [await link(dialect, main, choices, headers, build)] };
        },
      });
    }
  }
  return candidates;
}

/**
 * The sets of files that might be linked with `main`, the likeliest first: those that a Makefile
 * names, all of them, and those whose headers it includes.
 */
function partsFor(
  main: SourceFile,
  others: readonly SourceFile[],
  headers: readonly SourceFile[],
  recipes: readonly SourceFile[],
): SourceFile[][] {
  const stemOf = (name: string): string => parse(name).name.toLowerCase();
  const includesOf = ({ text }: SourceFile): string[] =>
    [...text.matchAll(INCLUDE)].map(([, path = '']) => path.toLowerCase().replace(/.*[/\\]/, ''));
  const included = new Set([main, ...others, ...headers].flatMap(includesOf));
  const all = others.filter((part) => {
    const namesakes = others.filter(({ name }) => basename(name) === basename(part.name));
    return !included.has(basename(part.name).toLowerCase()) && nearestTo(main, namesakes) === part;
  });

  const listed = nearestTo(main, recipes)?.text.match(/[\p{L}\p{N}_-]+\.(c\w*|o)\b/gu) ?? [];
  const isListed = ({ name }: SourceFile): boolean => listed.map(stemOf).includes(stemOf(name));
  const reached = reachedFrom(main, (user) => {
    const stems = includesOf(user).map(stemOf);
    return [...headers, ...all].filter(({ name }) => stems.includes(stemOf(name)));
  });
  const choices = [
    ...(isListed(main) ? [all.filter(isListed)] : []),
    all.filter((part) => !isTest(part) || reached.includes(part)),
    all.filter((part) => reached.includes(part)),
  ];
  return [...new Map(choices.map((parts) => [`${parts.map(({ path }) => path)}`, parts])).values()];
}

/** Gives the program's path. If no way works, throws the errors of the likeliest. */
async function link(
  { language, compiler, options, standards }: (typeof LANGUAGES)[number],
  main: SourceFile,
  choices: readonly SourceFile[][],
  headers: readonly SourceFile[],
  { folder, compile }: Build,
): Promise<string> {
  const program = process.platform === 'win32' ? 'program.exe' : 'program';
  // With `-I`, a student's `time.h` would hide the system's.
  const search = [...new Set(headers.map(({ path }) => dirname(path)))].flatMap((path) => [
    ...['-iquote', path, '-iquote', dirname(path), '-idirafter', path],
  ]);
  const ours = await writePortingFiles(folder);
  const command = [await pathOf(compiler), '-w', '-fpermissive', ...options, ...search];
  const attempts = [
    ...choices.map((parts) => ({ parts, standard: standards[0] })),
    { parts: choices[0] ?? [], standard: standards[1] },
  ];
  let first: NotRunnable | undefined;
  for (const { parts, standard } of attempts) {
    const inputs = ['-x', language, ...[main, ...parts].map(({ path }) => path), ...ours];
    try {
      await compile([...command, ...standard, '-o', program, ...inputs, ...LIBRARIES]);
      return join(folder, program);
    } catch (error) {
      const failure = asNotRunnable(error);
      if (failure.obstacle.code !== 'does-not-compile') throw failure;
      first ??= failure;
    }
  }
  throw first;
}

/** The compiler takes any 8-bit text as it is, but cannot read the UTF-16 that Windows may save. */
async function saveAsUtf8IfWide({ path, text }: SourceFile): Promise<void> {
  if (getBOMEncoding(await readFile(path))) await writeFile(path, text);
}
