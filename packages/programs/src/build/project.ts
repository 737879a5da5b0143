import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { keepObstacle, NotRunnable } from '../obstacle.ts';
import type { Program } from '../process/child.ts';
import { runToEnd } from '../process/run.ts';
import { OTHER_ARCHIVE, TAR, ZIP } from '../submissions/archives.ts';
import { isLeftover, listOf, unreadable } from '../submissions/files.ts';
import type { Submission } from '../submissions/layouts.ts';
import { handedIn } from '../submissions/submissions.ts';
import { Unpacker } from '../submissions/unpack.ts';
import { cPrograms } from './c.ts';
import type { Build, Candidate, Copied } from './candidate.ts';
import { JavaProject, mainClassOf } from './java.ts';
import { javaScriptPrograms, pythonPrograms } from './scripts.ts';

/** A submission's copy, and what might be started in it. */
export interface Project {
  readonly java: JavaProject;
  /** The likeliest first. */
  readonly candidates: readonly Candidate[];
  /** Why there are none, if so. */
  whyNone(): Promise<NotRunnable>;
}

const BUILD_SECONDS = 60;
const MAX_ERROR_LINES = 20;
const MAX_ERROR_WIDTH = 200;

/** Copies a submission into `folder`, with its archives opened. */
export async function openProject(
  submission: Submission,
  folder: string,
  hint?: RegExp,
): Promise<Project> {
  const opens = (inner: string): boolean => ZIP.test(inner) || TAR.test(inner);
  const unpacker = new Unpacker(join(folder, 'files'), { opens, skips: isLeftover });
  const open = async (): Promise<Project> => {
    const files = (await unpacker.copy(await handedIn(submission))).map(({ inner, path }) => {
      // A student knows a path from the top of their own archive, or else of their folder.
      const names = inner.split('/');
      const start = Math.max(names.slice(0, -1).findLastIndex(opens) + 1, names.length > 1 ? 1 : 0);
      return { name: names.slice(start).join('/'), path: `${path}` };
    });
    const java = await JavaProject.read(files);
    return {
      java,
      candidates: [...java.jars(), ...(await fromSources(files, java, hint))],
      whyNone: async () => unpacker.failures[0] ?? (await whyNoProgram(files)),
    };
  };
  return open().catch(unreadable);
}

/** Those of the first language that has any. */
async function fromSources(
  files: readonly Copied[],
  java: JavaProject,
  hint: RegExp | undefined,
): Promise<Candidate[]> {
  // Scripts beside Java are Javadoc's, or a tool's.
  const languages = java.isEmpty ? [cPrograms, pythonPrograms, javaScriptPrograms] : [cPrograms];
  let candidates = java.mains(hint);
  for (const programsOf of languages) {
    if (candidates.length === 0) candidates = await programsOf(files, hint);
  }
  return candidates;
}

async function whyNoProgram(files: readonly Copied[]): Promise<NotRunnable> {
  const names = files.map(({ name }) => name);
  const archive = names.find((name) => OTHER_ARCHIVE.test(name));
  if (files.length === 0) return new NotRunnable({ code: 'empty' });
  if (archive) return new NotRunnable({ code: 'other-archive', file: archive });
  for (const jar of files.filter(({ name }) => /\.jar$/i.test(name))) {
    const main = await mainClassOf(jar).catch(keepObstacle);
    if (main instanceof NotRunnable) return main;
  }
  return new NotRunnable({ code: 'no-program', files: listOf(names) });
}

/** A place to build inside `parent`, the folder that holds the copy. */
export async function newBuild(parent: string, sandbox: Program['sandbox']): Promise<Build> {
  const folder = await mkdtemp(join(parent, 'build-'));
  const compile: Build['compile'] = async (command, files) => {
    const { exit, output } = await runToEnd({ command, sandbox }, folder, BUILD_SECONDS);
    const limit = exit ? exit.excess : 'time';
    if (limit) throw new NotRunnable({ code: 'build-stopped', limit });
    if (exit?.status === 0) return;
    const errors = files
      .reduce((text, { path, name }) => text.replaceAll(path, () => name), output)
      .replaceAll(join(parent, '/'), '')
      .split(/\r?\n/)
      .slice(0, MAX_ERROR_LINES)
      .map((line) => line.slice(0, MAX_ERROR_WIDTH));
    throw new NotRunnable({ code: 'does-not-compile', errors: errors.join('\n').trimEnd() });
  };
  return { folder, compile };
}
