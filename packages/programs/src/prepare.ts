import { dirname, join } from 'node:path';
import { type Candidate, isTest, type ProgrammingLanguage } from './build/candidate.ts';
import type { Harness } from './build/java.ts';
import { type Hint, openProject } from './build/project.ts';
import { withTemporaryFolder } from './cleanup.ts';
import { asNotRunnable, NotRunnable } from './obstacle.ts';
import { type Launcher, type Launchers, launchersOf, onPipes } from './process/launchers.ts';
import { pathsIn, withAbsolutePaths } from './process/paths.ts';
import { unlessDiskFills } from './process/run-folder.ts';
import type { Sandbox } from './process/sandbox.ts';
import type { Program } from './process/start.ts';
import { ZIP } from './submissions/archives.ts';
import { type Found, unreadable } from './submissions/files.ts';
import type { Submission } from './submissions/layouts.ts';
import { handedIn } from './submissions/submissions.ts';
import { fillTemplate, findOne } from './submissions/template.ts';
import { Unpacker } from './submissions/unpack.ts';

export interface Preparation {
  readonly sandbox?: boolean | undefined;
  /** A command with `{}` or patterns. Without one, the program is found and built. */
  readonly template?: readonly string[] | undefined;
  /** Whether to open zip files for a template. */
  readonly unpack?: boolean | undefined;
  /** Picks among several programs. If it takes none, the likeliest is used. */
  readonly isWanted?: ((prepared: Prepared) => Promise<boolean>) | undefined;
  readonly hint?: Hint | undefined;
  /** With one, a program that cannot be built stops nothing until it is launched. */
  readonly harness?: Harness | undefined;
}

/** A program that is ready to start. */
export interface Prepared extends Launchers {
  /** It can be missing only where there is a harness. */
  readonly program?: Program;
  /** Its command, with no temporary path. */
  readonly shown: readonly string[];
  /** The file that it starts from and its likeliest rivals, if it had any. */
  readonly choice?: { readonly chosen: string; readonly others: readonly string[] };
  /** There is none under a command. */
  readonly language?: ProgrammingLanguage;
  /** There is none without Java classes for it to drive. */
  readonly harness?: Launcher | undefined;
}

type CommandOptions = Pick<Preparation, 'sandbox'> & Pick<Program, 'handIn'> & Sandbox;

/** A whole course's exercises may be handed in together, each with a `main`. */
const MAX_TRIED = 8;
const MAX_RIVALS_NAMED = 3;

/** A sandbox lets it read the paths that it names, and those that are `readable`. */
export function prepareCommand(
  words: readonly string[],
  { sandbox = false, handIn, readable = [] }: CommandOptions = {},
): Prepared {
  const command = withAbsolutePaths(words, process.cwd());
  const confinement = { readable: [...pathsIn(command), ...readable] };
  const program = { command, handIn, sandbox: sandbox ? confinement : undefined };
  return { ...launchersOf(program), program, shown: words };
}

/**
 * Gives `work` the submission's program, and removes its files afterwards. Throws `NotRunnable`, or
 * a `Breakdown` if the machine fails at any time before `work` is done.
 */
export function withPrepared<T>(
  submission: Submission,
  preparation: Preparation,
  work: (prepared: Prepared) => Promise<T>,
): Promise<T> {
  const { template } = preparation;
  return unlessDiskFills(() =>
    withTemporaryFolder(async (folder) => {
      const preparing = template
        ? fill(template, submission, folder, preparation)
        : build(submission, folder, preparation);
      return work(await preparing.catch(unreadable));
    }),
  );
}

/** It starts beside the first file that a pattern matches, or else at the top of the hand-in. */
async function fill(
  template: readonly string[],
  submission: Submission,
  folder: string,
  { unpack = false, sandbox }: Preparation,
): Promise<Prepared> {
  const files = join(folder, 'files');
  const unpacker = new Unpacker(files, { opens: (inner) => unpack && ZIP.test(inner) });
  const copies = await unpacker.copy(await handedIn(submission, { withFolders: true }));
  if (unpacker.failures[0]) throw unpacker.failures[0];

  const only = submission.parts.length === 1 ? submission.parts[0] : undefined;
  const nameOf = ({ inner }: Found): string => (only ? inner.slice(only.name.length + 1) : inner);
  const top = unpacker.pathOf(only?.name ?? '');
  const root = copies.some(({ path }) => `${path}` === top) ? files : top;
  let start: string | undefined;
  const command = fillTemplate(template, top, (pattern) => {
    const path = `${findOne(pattern, copies, nameOf).path}`;
    start ??= dirname(path);
    return path;
  });
  const handIn = { folder: root, start: start ?? root };
  return {
    ...prepareCommand(command, { sandbox, handIn, readable: [folder] }),
    // The copy is gone by the time that anyone reads this.
    shown: fillTemplate(template, submission.name, (pattern) =>
      join(submission.name, nameOf(findOne(pattern, copies, nameOf))),
    ),
  };
}

async function build(
  submission: Submission,
  folder: string,
  { sandbox: isConfined, isWanted, hint, harness }: Preparation,
): Promise<Prepared> {
  const sandbox = isConfined ? { readable: [folder] } : undefined;
  const project = await openProject(submission, folder, hint);
  const { java, candidates } = project;
  const prepare = async (candidate: Candidate): Promise<Prepared> => {
    const invocation = await candidate.build(await project.newBuild(sandbox));
    const program = { ...invocation, sandbox, handIn: project.handInFor(candidate) };
    const { shown, language } = candidate;
    return { ...launchersOf(program), program, shown, language };
  };
  const chosen = (await choose(candidates, prepare, isWanted)) ?? (await project.whyNone());
  if (!harness || java.isEmpty) {
    if (chosen instanceof NotRunnable) throw chosen;
    return chosen;
  }

  const command = await java
    .buildHarness(harness, await project.newBuild(sandbox))
    .catch(asNotRunnable);
  const played = chosen instanceof NotRunnable ? { pipes: refusing(chosen), shown: [] } : chosen;
  if (command instanceof NotRunnable) return { ...played, harness: refusing(command) };
  const handIn = project.handInFor(candidates.find(({ language }) => language === 'java'));
  return { ...played, harness: command && onPipes({ command, sandbox, handIn }) };
}

/** The first that is wanted, or else the likeliest, whose failure to build is the submission's. */
async function choose(
  candidates: readonly Candidate[],
  prepare: (candidate: Candidate) => Promise<Prepared>,
  isWanted: Preparation['isWanted'] = async () => true,
): Promise<Prepared | NotRunnable | undefined> {
  let likeliest: Prepared | NotRunnable | undefined;
  for (const candidate of candidates.slice(0, MAX_TRIED)) {
    const built = await prepare(candidate).catch(asNotRunnable);
    if (built instanceof NotRunnable || candidates.length === 1) {
      likeliest ??= built;
      continue;
    }
    const others = rivalsOf(candidate, candidates);
    const choice = { chosen: candidate.file.name, others };
    const prepared = others.length > 0 ? { ...built, choice } : built;
    if (await isWanted(prepared).catch((error) => !asNotRunnable(error))) return prepared;
    likeliest ??= prepared;
  }
  return likeliest;
}

/** The names of the likeliest few. Its own sources, its tests and copies of it are no rivals. */
function rivalsOf(chosen: Candidate, candidates: readonly Candidate[]): string[] {
  const isJar = ({ sources }: Candidate): boolean => sources.length === 0;
  const own = [chosen.file, ...chosen.sources].map(({ name }) => name);
  const rivals = candidates.filter((it) => (isJar(it) || !isJar(chosen)) && !isTest(it.file));
  const names = [...new Set(rivals.map(({ file }) => file.name))].filter((it) => !own.includes(it));
  return names.length > MAX_RIVALS_NAMED ? [...names.slice(0, MAX_RIVALS_NAMED), '…'] : names;
}

function refusing(error: NotRunnable): Launcher {
  return () => Promise.reject(error);
}
