import { cp, mkdir, writeFile } from 'node:fs/promises';
import { delimiter, dirname, join, relative, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { keepObstacle } from '../obstacle.ts';
import { membersOfZip } from '../submissions/archives.ts';
import { type Build, type Candidate, type Copied, rankBy, sourcesOf } from './candidate.ts';
import { type JavaSource, neededBy, parseJava } from './java-source.ts';

/** A Java class of the caller's, which is started with a submission's classes in its reach. */
export interface Harness {
  /** Its `main` gets the folders and jars that hold the submission's classes. */
  readonly source: string;
  /** Picks the sources that it has a use for. */
  readonly drives: RegExp;
}

/** The same on any host: one collector thread, no file in `/tmp`, and a heap within the bounds. */
const MODEST = ['-XX:+UseSerialGC', '-XX:-UsePerfData', '-Xmx1g'];
const JAVA = ['java', ...MODEST, '-Dfile.encoding=UTF-8', '-Dstdout.encoding=UTF-8'];
/** For what ends before the optimising compiler could pay for itself. */
const SHORT_LIVED = '-XX:TieredStopAtLevel=1';
const JAVAC = [
  'javac',
  ...[...MODEST, SHORT_LIVED].map((option) => `-J${option}`),
  ...'-encoding UTF-8 -proc:none -nowarn -Xmaxerrs 5'.split(' '),
];

const MAX_MANIFEST = 1e6;
/** Eclipse's own loader starts the jars that it exports, so that one is the student's. */
const VENDORS =
  /^(junit|org\.(apache|gradle|junit|testng|jacoco|h2|eclipse(?!\.jdt\.internal\.jarinjar))|com\.(google|puppycrawl)|lombok)\./;
const IN_LIBRARY_FOLDER = /(?<!build\/)\b(libs?|dependency)\/[^/]*$/i;

/** The Java in one submission. */
export class JavaProject {
  readonly #files: readonly Copied[];
  readonly #sources: readonly JavaSource[];
  /** The jars that can be started and are no tool's or library's. */
  readonly #ownJars: readonly Copied[];

  static async read(files: readonly Copied[]): Promise<JavaProject> {
    const sources = await sourcesOf(files, /(?<!(module|package)-info)\.java$/i);
    const ownJars: Copied[] = [];
    for (const jar of files.filter(isJar)) {
      if (sources.length > 0 && IN_LIBRARY_FOLDER.test(jar.name)) continue;
      const main = await mainClassOf(jar).catch((error) => void keepObstacle(error));
      if (main && !VENDORS.test(main)) ownJars.push(jar);
    }
    return new JavaProject(files, sources.map(parseJava), ownJars);
  }

  private constructor(files: readonly Copied[], sources: JavaSource[], ownJars: Copied[]) {
    this.#files = files;
    this.#sources = sources;
    this.#ownJars = rankBy(ownJars, ({ path }) => [-path.length]);
  }

  get isEmpty(): boolean {
    return this.#sources.length + this.#ownJars.length === 0;
  }

  jars(): Candidate[] {
    return this.#ownJars.map(({ name, path }) => ({
      name,
      kind: 'jar',
      tools: ['java'],
      shown: ['java', '-jar', name],
      build: async () => [...JAVA, '-jar', path],
    }));
  }

  /** The real `main` is likely to be the one that needs the most classes. */
  mains(hint: RegExp | undefined): Candidate[] {
    const programs = this.#sources
      .filter(({ mains }) => mains.length > 0)
      .map((source) => ({ source, needed: neededBy([source], this.#sources) }));
    const native = programs.filter(({ needed }) => !needed.some(({ isForeign }) => isForeign));
    return rankBy(native.length > 0 ? native : programs, ({ source, needed }) => [
      needed.some(({ text }) => hint?.test(text)),
      !/test/i.test(source.name),
      needed.length,
      -source.path.length,
    ]).flatMap(({ source, needed }) =>
      source.mains.map((main) => ({
        name: source.name,
        kind: 'sources',
        tools: ['javac', 'java'],
        shown: ['java', main],
        build: async (build) => {
          const classPath = await this.#compile(needed, build);
          return [...JAVA, '-cp', classPath.join(delimiter), main];
        },
      })),
    );
  }

  /** Gives the harness's command, or nothing if there are no classes for it. */
  async buildHarness({ source, drives }: Harness, build: Build): Promise<string[] | undefined> {
    const driven = this.#sources.filter((it) => drives.test(it.text) && !it.isForeign);
    const jars = this.#sources.length > 0 ? [] : this.#files.filter(isJar);
    if (driven.length + jars.length === 0) return undefined;
    const harness = parseJava({ name: 'Harness.java', path: '', text: source });
    const roots = rankBy(driven, ({ path }) => [-path.length]);
    const classPath = await this.#compile([...neededBy(roots, this.#sources), harness], build);
    const searched = jars.length > 0 ? jars.map(({ path }) => path) : classPath.slice(0, 1);
    return [...JAVA, SHORT_LIVED, '-cp', classPath.join(delimiter), ...harness.mains, ...searched];
  }

  /** Lays the sources out as the compiler wants them, in UTF-8. Gives the class path. */
  async #compile(needed: readonly JavaSource[], { folder, compile }: Build): Promise<string[]> {
    const [sources, classes] = [join(folder, 'sources'), join(folder, 'classes')];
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
    await mkdir(classes);
    await this.#copyResources(needed, classes);
    const classPath = [classes, ...this.#files.filter(isJar).map(({ path }) => path)];
    const options = ['-d', classes, '-sourcepath', sources, '-cp', classPath.join(delimiter)];
    await compile([...JAVAC, '-Xprefer:source', ...options, ...neededPaths], [...laidOut.values()]);
    return classPath;
  }

  /** As an IDE does with what lies among the sources, and Maven with `resources`. */
  async #copyResources([main]: readonly JavaSource[], classes: string): Promise<void> {
    const root = main && join(dirname(main.path), ...main.package.map(() => '..'));
    for (const { path } of this.#files.filter(({ name }) => !/\.(java|class|jar)$/i.test(name))) {
      const inner = path.split(`${sep}main${sep}resources${sep}`)[1] ?? relative(root ?? '', path);
      if (!inner.startsWith('..')) await cp(path, join(classes, inner));
    }
  }
}

function isJar({ name }: Copied): boolean {
  return /\.jar$/i.test(name);
}

/** Throws `NotRunnable` if the jar is damaged. */
export async function mainClassOf({ path }: Copied): Promise<string | undefined> {
  for await (const { name, size, content } of membersOfZip(Buffer.from(path))) {
    if (name.toUpperCase() !== 'META-INF/MANIFEST.MF' || size > MAX_MANIFEST) continue;
    const unfolded = `${await buffer(content())}`.replace(/\r?\n /g, '');
    return /^Main-Class: *(\S+)/im.exec(unfolded)?.[1];
  }
  return undefined;
}
