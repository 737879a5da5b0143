import { cp, mkdir, writeFile } from 'node:fs/promises';
import { basename, delimiter, dirname, join, relative, sep } from 'node:path';
import { asNotRunnable, NotRunnable } from '../obstacle.ts';
import {
  type Build,
  type Candidate,
  type Copied,
  foldersAbove,
  rankBy,
  readSources,
} from './candidate.ts';
import { isJar, javaNeededBy, mainClassOf } from './jar.ts';
import { type JavaSource, neededBy, parseJava } from './java-source.ts';
import { javaVersion, pathOf } from './tools.ts';

/** A Java class of the caller's, which is started with a submission's classes in its reach. */
export interface Harness {
  /** Its `main` gets the folders and jars that hold the submission's classes. */
  readonly source: string;
  /** Picks the sources that it has a use for. */
  readonly drives: RegExp;
}

/** The same on any host: no file in `/tmp`, and a heap within the bounds. */
const MODEST = ['-XX:-UsePerfData', '-Xmx1g', '-XX:ParallelGCThreads=1'];
/**
 * Most of a run is its start. The optimising compiler would never pay for itself, and Java 17 can
 * load its ready-made heap only under the G1 collector.
 */
const SHORT_LIVED = ['-XX:TieredStopAtLevel=1', '-XX:+UseG1GC'];
/** Compiles only what runs very often. Java 8 does not know the option. */
const COMPILE_LATE = ['-XX:+IgnoreUnrecognizedVMOptions', '-XX:CompileThresholdScaling=10'];
const UTF_8 = ['file', 'stdout', 'stderr'].map((name) => `-D${name}.encoding=UTF-8`);
const JVM_OPTIONS = [...MODEST, ...SHORT_LIVED, ...UTF_8];
const JAVAC_OPTIONS = [
  ...JVM_OPTIONS.map((option) => `-J${option}`),
  ...'-encoding UTF-8 -proc:none -nowarn -Xmaxerrs 5 -Xprefer:source'.split(' '),
  // Joins strings as Java 8 did. The newer way makes classes for it each time that a program starts.
  '-XDstringConcat=inline',
];

/** The first Java that takes a `main` outside any class. */
const COMPACT_FILES_SINCE = 25;

/** Eclipse's own loader starts the jars that it exports, so that one is the student's. */
const VENDORS =
  /^(junit|org\.(apache|gradle|junit|testng|jacoco|h2|eclipse(?!\.jdt\.internal\.jarinjar))|com\.(google|puppycrawl)|lombok)\./;
const IN_LIBRARY_FOLDER = /(?<!build\/)\b(libs?|dependency)\/[^/]*$/i;

/** The Java in one submission. */
export class JavaProject {
  readonly #files: readonly Copied[];
  readonly #root: string;
  readonly #sources: readonly JavaSource[];
  /** The jars that can be started and are no tool's or library's. */
  readonly #ownJars: readonly Copied[];

  /** `root` is the top of the hand-in. */
  static async read(files: readonly Copied[], root: string): Promise<JavaProject> {
    const sources = await readSources(files, /(?<!(module|package)-info)\.java$/i);
    const ownJars: Copied[] = [];
    for (const jar of files.filter(isJar)) {
      if (sources.length > 0 && IN_LIBRARY_FOLDER.test(jar.name)) continue;
      const main = await mainClassOf(jar).catch((error) => void asNotRunnable(error));
      if (main && !VENDORS.test(main)) ownJars.push(jar);
    }
    return new JavaProject(files, root, sources.map(parseJava), ownJars);
  }

  private constructor(
    files: readonly Copied[],
    root: string,
    sources: JavaSource[],
    ownJars: Copied[],
  ) {
    this.#files = files;
    this.#root = root;
    this.#sources = sources;
    this.#ownJars = rankBy(ownJars, ({ path }) => [-path.length]);
  }

  get isEmpty(): boolean {
    return this.#sources.length + this.#ownJars.length === 0;
  }

  jars(): Candidate[] {
    return this.#ownJars.map((jar) => ({
      file: jar,
      language: 'java',
      sources: [],
      start: dirname(jar.path),
      shown: ['java', '-jar', jar.name],
      build: async () => ({
        command: await javaCommand(await javaNeededBy(jar), '-jar', jar.path),
      }),
    }));
  }

  /** Those that need JavaFX or JUnit count only if there are no others. */
  mains(): Candidate[] {
    const programs = this.#sources
      .filter(({ mains }) => mains.length > 0)
      .map((source) => ({ source, needed: neededBy([source], this.#sources) }));
    const native = programs.filter(({ needed }) => !needed.some(({ isForeign }) => isForeign));
    return (native.length > 0 ? native : programs).flatMap(({ source, needed }) =>
      source.mains.map((main) => ({
        file: source,
        language: 'java',
        sources: needed,
        start: projectFolderOf(source, this.#root),
        shown: ['java', main],
        build: async (build) => {
          const java = await javaCommand(source.isCompact ? COMPACT_FILES_SINCE : 0);
          const classPath = await this.#compile(needed, build);
          return { command: [...java, '-cp', classPath.join(delimiter), main] };
        },
      })),
    );
  }

  /** Gives the harness's command, or nothing if there are no classes for it. */
  async buildHarness({ source, drives }: Harness, build: Build): Promise<string[] | undefined> {
    const driven = this.#sources.filter((it) => drives.test(it.text) && !it.isForeign);
    const jars = this.#sources.length > 0 ? [] : this.#files.filter(isJar);
    if (driven.length + jars.length === 0) return undefined;
    const java = await javaCommand(Math.max(0, ...(await Promise.all(jars.map(javaNeededBy)))));
    const harness = parseJava({ name: 'Harness.java', path: '', text: source });
    const roots = rankBy(driven, ({ path }) => [-path.length]);
    const classPath = await this.#compile([...neededBy(roots, this.#sources), harness], build);
    const searched = jars.length > 0 ? jars.map(({ path }) => path) : classPath.slice(0, 1);
    return [...java, '-cp', classPath.join(delimiter), ...harness.mains, ...searched];
  }

  /** Lays the sources out as the compiler wants them, in UTF-8. Gives the class path. */
  async #compile(needed: readonly JavaSource[], { folder, compile }: Build): Promise<string[]> {
    // No package can have this name.
    const sources = join(folder, 'java-sources');
    const laidOut = new Map<string, Copied>();
    const neededPaths: string[] = [];
    // The others are there for `import their.package.*`, which fails if a package is empty.
    for (const source of [...needed, ...this.#sources]) {
      const path = join(sources, ...source.package, `${source.primary}.java`);
      if (laidOut.has(path)) continue;
      laidOut.set(path, { name: source.name, path });
      if (needed.includes(source)) neededPaths.push(path);
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, source.text);
    }
    await this.#copyResources(needed, folder);
    const classPath = [folder, ...this.#files.filter(isJar).map(({ path }) => path)];
    const paths = ['-d', '.', '-sourcepath', sources, '-cp', classPath.join(delimiter)];
    const javac = [await pathOf('javac'), ...JAVAC_OPTIONS, ...paths, ...neededPaths];
    await compile(javac, [...laidOut.values()]);
    return classPath;
  }

  /** As an IDE does with what lies among the sources, and Maven with `resources`. */
  async #copyResources([main]: readonly JavaSource[], classes: string): Promise<void> {
    const root = main?.path ? sourceRootOf(main, this.#root) : this.#root;
    for (const { path } of this.#files.filter(({ name }) => !/\.(java|class|jar)$/i.test(name))) {
      const inner = path.split(`${sep}main${sep}resources${sep}`)[1] ?? relative(root, path);
      if (!inner.startsWith('..')) await cp(path, join(classes, inner));
    }
  }
}

async function javaCommand(needed: number, ...args: string[]): Promise<string[]> {
  const installed = await javaVersion();
  if (needed > installed) throw new NotRunnable({ code: 'newer-java', needed, installed });
  return [await pathOf('java'), ...JVM_OPTIONS, ...COMPILE_LATE, ...args];
}

/** The folder that holds a source's outermost package, whether or not its folders are named right. */
function sourceRootOf({ path, package: names }: JavaSource, root: string): string {
  const folders = foldersAbove(path, root);
  return folders[names.length] ?? root;
}

/** An IDE starts a program in the folder that holds `src`. */
function projectFolderOf(source: JavaSource, root: string): string {
  const src = foldersAbove(source.path, root).find((it) => it !== root && basename(it) === 'src');
  return src ? dirname(src) : sourceRootOf(source, root);
}
