import { join } from 'node:path';
import type { Candidate } from './build/candidate.ts';
import type { Harness } from './build/java.ts';
import { newBuild, openProject } from './build/project.ts';
import { withTemporaryFolder } from './cleanup.ts';
import { keepObstacle, NotRunnable } from './obstacle.ts';
import type { Program } from './process/child.ts';
import { type Launcher, type Launchers, launchersOf, onPipes } from './process/launchers.ts';
import { pathsIn, withAbsolutePaths } from './process/paths.ts';
import { ZIP } from './submissions/archives.ts';
import { type Found, unreadable } from './submissions/files.ts';
import type { Submission } from './submissions/layouts.ts';
import { handedIn } from './submissions/submissions.ts';
import { fillTemplate, findOne, hasPattern } from './submissions/template.ts';
import { isPlain, Unpacker } from './submissions/unpack.ts';

export interface Preparation {
  readonly sandbox?: boolean | undefined;
  /** A command with `{}` or patterns. Without one, the program is found and built. */
  readonly template?: readonly string[] | undefined;
  /** Whether to open zip files for a template. */
  readonly unpack?: boolean | undefined;
  /** Picks among several programs. If it takes none, the likeliest is used. */
  readonly isWanted?: ((prepared: Prepared) => Promise<boolean>) | undefined;
  /** What the wanted program's source is likely to hold. */
  readonly hint?: RegExp | undefined;
  /** With one, a program that cannot be built stops nothing until it is launched. */
  readonly harness?: Harness | undefined;
}

/** A program that is ready to start. */
export interface Prepared extends Launchers {
  /** It can be missing only where there is a harness. */
  readonly program?: Program;
  /** Its command, with no temporary path. */
  readonly shown: readonly string[];
  /** The files that it might have been started from, if there were several. */
  readonly choice?: { readonly chosen: string; readonly others: readonly string[] };
  /** The temporary folder that holds its copy. */
  readonly folder?: string;
  /** There is none without Java classes for it to drive. */
  readonly harness?: Launcher | undefined;
}

/** A whole course's exercises may be handed in together, each with a `main`. */
const MAX_TRIED = 8;

/** A sandbox lets it read the paths that it names, and change those that are `writable`. */
export function prepareCommand(
  words: readonly string[],
  { sandbox = false, writable = [] }: { sandbox?: boolean | undefined; writable?: string[] } = {},
): Prepared {
  const command = withAbsolutePaths(words, process.cwd());
  const program = {
    command,
    sandbox: sandbox ? { readable: pathsIn(command), writable } : undefined,
  };
  return { ...launchersOf(program), program, shown: words };
}

/** Gives `work` the submission's program, and removes its copy afterwards. Throws `NotRunnable`. */
export function withPrepared<T>(
  submission: Submission,
  preparation: Preparation,
  work: (prepared: Prepared) => Promise<T>,
): Promise<T> {
  const { template } = preparation;
  return withTemporaryFolder(async (folder) => {
    const prepared = template
      ? await fill(template, submission, folder, preparation).catch(unreadable)
      : await build(submission, folder, preparation).catch(unreadable);
    return work({ ...prepared, folder });
  });
}

/** A submission is run where it is, unless it has to be confined, unpacked, gathered or renamed. */
async function fill(
  template: readonly string[],
  submission: Submission,
  folder: string,
  { unpack = false, sandbox = false }: Preparation,
): Promise<Prepared> {
  const only = submission.parts.length === 1 ? submission.parts[0] : undefined;
  const opens = (inner: string): boolean => unpack && ZIP.test(inner);
  const canStay = only && isPlain(only.path) && !sandbox;
  const files = canStay && !unpack && !hasPattern(template) ? [] : await handedIn(submission);
  const nameOf = ({ inner }: Found): string => (only ? inner.slice(only.name.length + 1) : inner);
  const commandAt = (root: string, found: Found[], pathOf = (file: Found) => `${file.path}`) =>
    fillTemplate(template, root, (pattern) => pathOf(findOne(pattern, found, nameOf)));
  if (canStay && files.every(({ inner, path }) => isPlain(path) && !opens(inner))) {
    return prepareCommand(commandAt(`${only.path}`, files));
  }

  const unpacker = new Unpacker(join(folder, 'files'), { opens });
  const copies = await unpacker.copy(files);
  if (unpacker.failures[0]) throw unpacker.failures[0];
  const command = commandAt(unpacker.pathOf(only?.name ?? ''), copies);
  return {
    ...prepareCommand(command, { sandbox, writable: [folder] }),
    // The copy is gone by the time that anyone reads this.
    shown: commandAt(submission.name, copies, (file) => join(submission.name, nameOf(file))),
  };
}

async function build(
  submission: Submission,
  folder: string,
  { sandbox: isConfined, isWanted, hint, harness }: Preparation,
): Promise<Prepared> {
  const sandbox = isConfined ? { readable: [folder] } : undefined;
  const { java, candidates, whyNone } = await openProject(submission, folder, hint);
  const prepare = async (candidate: Candidate): Promise<Prepared> => {
    const program = { command: await candidate.build(await newBuild(folder, sandbox)), sandbox };
    return { ...launchersOf(program), program, shown: candidate.shown };
  };
  const chosen = (await choose(candidates, prepare, isWanted)) ?? (await whyNone());
  if (!harness || java.isEmpty) {
    if (chosen instanceof NotRunnable) throw chosen;
    return chosen;
  }

  const command = await java
    .buildHarness(harness, await newBuild(folder, sandbox))
    .catch(keepObstacle);
  return {
    ...(chosen instanceof NotRunnable ? { pipes: refusing(chosen), shown: [] } : chosen),
    harness:
      command instanceof NotRunnable ? refusing(command) : command && onPipes({ command, sandbox }),
  };
}

/** The first that is wanted, or else the likeliest, whose failure to build is the submission's. */
async function choose(
  candidates: readonly Candidate[],
  prepare: (candidate: Candidate) => Promise<Prepared>,
  isWanted: Preparation['isWanted'] = async () => true,
): Promise<Prepared | NotRunnable | undefined> {
  let likeliest: Prepared | NotRunnable | undefined;
  for (const [index, candidate] of candidates.slice(0, MAX_TRIED).entries()) {
    const built = await prepare(candidate).catch(keepObstacle);
    if (built instanceof NotRunnable || candidates.length === 1) {
      likeliest ??= built;
      continue;
    }
    // A jar's own sources are no rivals to it.
    const rivals = candidates.filter(({ kind }, at) => at < index || kind === candidate.kind);
    const others = rivals.filter((it) => it !== candidate).map(({ name }) => name);
    const prepared =
      others.length > 0 ? { ...built, choice: { chosen: candidate.name, others } } : built;
    if (await isWanted(prepared).catch((error) => !keepObstacle(error))) return prepared;
    likeliest ??= prepared;
  }
  return likeliest;
}

function refusing(error: NotRunnable): Launcher {
  return () => Promise.reject(error);
}
