import { mkdtemp } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import { asNotRunnable, NotRunnable } from '../obstacle.ts';
import { runToEnd } from '../process/launchers.ts';
import { type HandIn, withRunFolder } from '../process/run-folder.ts';
import type { Sandbox } from '../process/sandbox.ts';
import { OTHER_ARCHIVE, TAR, ZIP } from '../submissions/archives.ts';
import { type Found, isLeftover, isLibrary, listOf, unreadable } from '../submissions/files.ts';
import type { Submission } from '../submissions/layouts.ts';
import { handedIn } from '../submissions/submissions.ts';
import { Unpacker } from '../submissions/unpack.ts';
import { cPrograms } from './c.ts';
import {
  type Build,
  type Candidate,
  type Copied,
  isTest,
  rankBy,
  readSources,
} from './candidate.ts';
import { addOtherSpellings, startFolderOf } from './data-files.ts';
import { isJar, manifestOf } from './jar.ts';
import { JavaProject } from './java.ts';
import { ownFilesAmong } from './own-files.ts';
import { javaScriptPrograms, pythonPrograms } from './scripts.ts';

/** What the wanted program's source is likely to hold. Of several, the first counts most. */
export type Hint = RegExp | readonly RegExp[];

const BUILD_SECONDS = 60;
const MAX_ERROR_LINES = 20;
const MAX_ERROR_WIDTH = 200;

const CODE = /\.(java|c|cpp|cc|cxx|h|hpp|py|[cm]?js)$/i;
const READS_INPUT =
  /System\.in|\binput\(|\b(readln|stdin|scanf|cin|getchar|gets|readline|prompt-sync)\b/;
const USUAL_NAME = /^(main|__main__|index|app|run)\./i;

/** A submission's copy, and what might be started in it. */
export interface Project {
  readonly java: JavaProject;
  /** In any language, the likeliest first. */
  readonly candidates: readonly Candidate[];
  /** Why there are none, if so. */
  whyNone(): Promise<NotRunnable>;
  newBuild(sandbox: Sandbox | undefined): Promise<Build>;
  /** Its files, and where a candidate is started among them. */
  handInFor(candidate: Candidate | undefined): HandIn;
}

/** Copies a submission into `folder`, with its archives opened. */
export function openProject(submission: Submission, folder: string, hint?: Hint): Promise<Project> {
  return open(submission, folder, hint).catch(unreadable);
}

async function open(submission: Submission, folder: string, hint?: Hint): Promise<Project> {
  const opens = (inner: string): boolean => ZIP.test(inner) || TAR.test(inner);
  const unpacker = new Unpacker(join(folder, 'files'), {
    opens,
    skips: (inner) => isLeftover(inner) && !isLibrary(inner),
  });
  const found = await unpacker.copy(await handedIn(submission, { withFolders: true }));
  const root = unpacker.pathOf(topOf(submission, found));
  const files = ownFilesAmong(
    found.map(({ inner, path }) => {
      // A student knows a path from the top of their own archive, or else of their folder.
      const names = inner.split('/');
      const start = Math.max(names.slice(0, -1).findLastIndex(opens) + 1, names.length > 1 ? 1 : 0);
      return { name: names.slice(start).join('/'), path: `${path}` };
    }),
  );
  const code = await readSources(files, CODE);
  addOtherSpellings(code, root);
  const java = await JavaProject.read(files, root);
  const fromSources = [
    ...java.mains(),
    ...(await cPrograms(files)),
    ...(await pythonPrograms(files, root)),
    ...(await javaScriptPrograms(files)),
  ];
  return {
    java,
    candidates: [...java.jars(), ...likeliestFirst(fromSources, hint)],
    whyNone: async () => unpacker.failures[0] ?? (await whyNoProgram(files)),
    newBuild: (sandbox) => newBuild(folder, root, files, sandbox),
    handInFor: (candidate) => {
      if (!candidate) return { folder: root, start: root };
      // A jar's sources may lie beside it.
      const sources = candidate.sources.length > 0 ? candidate.sources : code;
      return { folder: root, start: startFolderOf(candidate, sources, root) };
    },
  };
}

/**
 * The name of the folder or archive that holds everything, if there is one. The copy that a program
 * runs in begins inside it, so that nothing it prints depends on whose it is.
 */
function topOf({ parts: [first] }: Submission, files: readonly Found[]): string {
  const name = first?.name ?? '';
  const holdsAll = files.every(({ inner }) => inner.startsWith(`${name}/`));
  // A Python package is imported by its folder's name.
  const isPackage = files.some(({ inner }) => /^[^/.]+\/__(init|main)__\.py$/.test(inner));
  return holdsAll && !isPackage ? name : '';
}

/** The real program is likely to be the one that reads input and needs the most files. */
function likeliestFirst(candidates: readonly Candidate[], hint: Hint = []): Candidate[] {
  return rankBy(candidates, ({ file, sources }) => [
    !isTest(file),
    ...[hint].flat().map((pattern) => sources.some(({ text }) => pattern.test(text))),
    sources.some(({ text }) => READS_INPUT.test(text)),
    sources.length,
    USUAL_NAME.test(basename(file.name)),
    -file.path.length,
  ]);
}

async function whyNoProgram(files: readonly Copied[]): Promise<NotRunnable> {
  const names = files.map(({ name }) => name);
  const archive = names.find((name) => OTHER_ARCHIVE.test(name));
  if (files.length === 0) return new NotRunnable({ code: 'empty' });
  if (archive) return new NotRunnable({ code: 'other-archive', file: archive });
  for (const jar of files.filter(isJar)) {
    const manifest = await manifestOf(jar).catch(asNotRunnable);
    if (manifest instanceof NotRunnable) return manifest;
  }
  return new NotRunnable({ code: 'no-program', files: listOf(names) });
}

/** A place to build inside `parent`, the folder that holds the copy. */
async function newBuild(
  parent: string,
  root: string,
  handedIn: readonly Copied[],
  sandbox: Sandbox | undefined,
): Promise<Build> {
  const folder = await mkdtemp(join(parent, 'build-'));
  const compile: Build['compile'] = (command, files = handedIn) =>
    withRunFolder(async (scratch) => {
      const { exit, output } = await runToEnd({ command, sandbox }, BUILD_SECONDS, scratch);
      const limit = exit ? exit.excess : 'time';
      if (limit) throw new NotRunnable({ code: 'build-stopped', limit });
      if (exit?.status === 0) return scratch.copyTo(folder);
      const errors = files
        .reduce((text, { path, name }) => text.replaceAll(path, () => name), output)
        .replaceAll(root + sep, '')
        .replaceAll(parent + sep, '')
        .split(/\r?\n/)
        .slice(0, MAX_ERROR_LINES)
        .map((line) => line.slice(0, MAX_ERROR_WIDTH));
      throw new NotRunnable({ code: 'does-not-compile', errors: errors.join('\n').trimEnd() });
    });
  return { folder, compile };
}
