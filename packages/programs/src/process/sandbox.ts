import { randomInt } from 'node:crypto';
import { closeSync, existsSync, openSync, readdirSync, realpathSync, statfsSync } from 'node:fs';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { NotRunnable } from '../obstacle.ts';
import { SUBMISSION_LIMITS } from '../submissions/unpack.ts';
import { type Bounds, THREADS_PER_PROCESS, type Usage, WRITE_LIMIT } from './bounds.ts';
import type { Invocation } from './child.ts';
import { NOT_INSTALLED, noSandbox } from './cure.ts';
import { locate, searchPath } from './paths.ts';

/** What a program may read besides the system's files. It can write to no disk of this machine. */
export interface Sandbox {
  readonly readable?: readonly string[];
}

/** A confined program's home folder, and its copy of the hand-in there. */
const HOME = '/sandbox';
export const SANDBOX_COPY = `${HOME}/files`;

/** The descriptors that a sandbox is started with. The program itself gets none of them. */
export const DESCRIPTORS = {
  /** The sandbox says that the copy is made, and waits for a line before the program starts. */
  ready: 5,
  /** Bubblewrap tells the id of the sandbox's first process. */
  info: 6,
  /** The home folder that an earlier run left, if there is one. */
  earlier: 7,
} as const;

/** Memory is handed out in pages, so each file may take this much more than it holds. */
const PAGE = 4096;
const LARGEST_COPY = SUBMISSION_LIMITS.megabytes * 1e6 + SUBMISSION_LIMITS.files * PAGE;

/** All that can be written to, with sizes. Each is a file system in memory, which cannot grow. */
const MEMORY_DISKS = {
  [HOME]: LARGEST_COPY + WRITE_LIMIT.bytes,
  '/tmp': WRITE_LIMIT.bytes,
  '/dev/shm': WRITE_LIMIT.bytes,
};

/** It dies with its parent, and every process that it started dies with it. */
const ISOLATION = [
  ...'--unshare-all --unshare-user --disable-userns --cap-drop ALL --die-with-parent'.split(' '),
  ...['--info-fd', `${DESCRIPTORS.info}`, '--proc', '/proc', '--dev', '/dev'],
  ...Object.entries(MEMORY_DISKS).flatMap(([path, size]) => ['--size', `${size}`, '--tmpfs', path]),
];

/** A command may name these, but they mean the sandbox's own. */
const ITS_OWN = /^\/(tmp|dev\/shm|dev(\/(?!shm\/).*)?|proc(\/.*)?)?$/;
const SYSTEM = ['/usr', '/bin', '/lib', '/lib64', '/nix/store'];
const SYSTEM_PATH = ['/usr/local/bin', '/usr/bin', '/bin'];
/** Most of `/etc` is left out, since root could read the passwords there. */
const SETTINGS = /^(alternatives|ld\.so\.cache|java.*|crypto-policies)$/;
/** A command may be a script that calls any of these, wherever they are installed. */
const TOOLS = ['java', 'javac', 'cc', 'c++', 'python3', 'node'];
/** What a toolchain keeps beside its `bin`. JDK 8 has `jre`, and conda's gcc a folder for its target. */
const TOOLCHAIN_PART = /^(bin|lib(64|exec)?|include|conf|jre|pyvenv\.cfg|.*-linux-\w+)$/;

/**
 * A sandbox numbers its processes from 1, and many programs seed their random numbers with their id.
 * So each sandbox first uses up some ids, one more than the last did, until the count starts again.
 * Each costs a tenth of a millisecond. Setting the next id would take a privilege that it must not have.
 */
const PROCESS_IDS = 47;
let idsToSkip = randomInt(PROCESS_IDS);

export interface Confinement extends Sandbox {
  readonly bounds: Bounds;
  /** The folder to copy, unless the run `continues` where an earlier one left off. */
  readonly original: string | undefined;
  readonly continues: boolean;
  /** The working folder, inside the copy. */
  readonly start: string;
}

/** The command that runs a program under bubblewrap. */
export function confine(
  { command: [file = '', ...args], variables }: Invocation,
  confinement: Confinement,
): string[] {
  const { readable = [], bounds, original, start } = confinement;
  const bubblewrap = process.platform === 'linux' && locate('bwrap');
  if (!bubblewrap) throw noSandbox(NOT_INSTALLED);
  const isInCopy = original !== undefined && file.startsWith(`${SANDBOX_COPY}/`);
  const program = locate(isInCopy ? original + file.slice(SANDBOX_COPY.length) : file);
  if (!program) {
    throw new NotRunnable({ code: existsSync(file) ? 'not-executable' : 'no-such-command', file });
  }
  const isOwn = readable.some((path) => program.startsWith(`${path}/`));
  const tools = [isOwn ? undefined : program, ...TOOLS.map(locate)].filter(
    (path): path is string => path !== undefined,
  );
  const holdsTool = (folder: string): boolean => tools.some((tool) => dirname(tool) === folder);
  const PATH = [...new Set([...searchPath().filter(holdsTool), ...SYSTEM_PATH])].join(delimiter);
  const environment = { PATH, HOME, LANG: 'C.UTF-8', TERM: 'xterm', ...variables };
  const visible = outermostOf([
    ...SYSTEM,
    ...readdirSync('/etc').flatMap((name) => (SETTINGS.test(name) ? `/etc/${name}` : [])),
    ...tools.flatMap(installationOf),
    ...readable.filter(existsSync).flatMap((path) => [resolve(path), realpathSync(path)]),
  ]);
  const threads = bounds.processes * THREADS_PER_PROCESS;
  return [
    // Bubblewrap's `--clearenv` would leave ours in its own first process, for anyone to read.
    ...['env', '-i', ...Object.entries(environment).map((entry) => entry.join('='))],
    ...[bubblewrap, ...ISOLATION, '--dir', SANDBOX_COPY],
    ...visible.flatMap((path) => ['--ro-bind', path, path]),
    ...['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', SANDBOX_COPY, '--'],
    ...['prlimit', '--core=0', `--fsize=${LARGEST_COPY}`, `--nproc=${threads}`, '--'],
    ...['/bin/sh', '-c', preamble(confinement), 'sh', original ?? '', start],
    ...[isInCopy ? file : program, ...args],
  ];
}

/** The paths to mount. One inside another is there already, and if it is a link it takes no mount. */
function outermostOf(paths: readonly string[]): string[] {
  const existing = [...new Set(paths)].filter((path) => existsSync(path) && !ITS_OWN.test(path));
  return existing.filter((path) => !existing.some((other) => path.startsWith(`${other}/`)));
}

/**
 * The script that makes the copy `$1`, goes to the folder `$2` and runs the program.
 * Copying is done inside the sandbox, where a link that a program left can lead nowhere else.
 */
function preamble({ original, continues }: Confinement): string {
  const { ready, earlier } = DESCRIPTORS;
  const first = original ? 'cp -a "$1/." . || exit' : ':';
  const again = `cp -a /proc/self/fd/${earlier}/. .. 2>/dev/null`;
  idsToSkip = (idsToSkip + 1) % PROCESS_IDS;
  return [
    continues ? again : first,
    'cd "$2" 2>/dev/null',
    `echo >&${ready} && read _ <&${ready} || exit`,
    'shift 2',
    // The program gets standard error back. The shell would add words of its own to it after a crash.
    `exec ${ready}>&- ${earlier}<&- 9>&2 2>/dev/null`,
    // A command that cannot be run is the cheapest process that a shell can start.
    ...Array<string>(idsToSkip).fill('/dev/null'),
    '(exec "$@" 2>&9 9>&-)',
    // A shell would run its last command under its own id.
    'exit',
  ].join('\n');
}

/** What a tool needs that the system did not install, as from SDKMAN, conda, nvm or pyenv. */
function installationOf(tool: string): string[] {
  return [tool, realpathSync(tool)].flatMap((file) => {
    if (SYSTEM.some((folder) => file.startsWith(`${folder}/`))) return [];
    const [folder, prefix] = [basename(dirname(file)), dirname(dirname(file))];
    if (folder === 'shims') return [prefix];
    if (folder !== 'bin') return [file];
    // Not the whole prefix, which may be someone's home.
    const parts = readdirSync(prefix).filter((name) => TOOLCHAIN_PART.test(name));
    return parts.map((part) => join(prefix, part));
  });
}

/** A sandbox's writable folders, held open from outside. They last until `close`, even if it ends. */
export class MemoryDisks {
  readonly #descriptors: number[];

  /** `pid` is a process in a sandbox whose program has not started yet. */
  constructor(pid: number) {
    const open = (path: string): number => openSync(`/proc/${pid}/root${path}`, 'r');
    this.#descriptors = Object.keys(MEMORY_DISKS).map(open);
  }

  /** The descriptor of the home folder. */
  get home(): number {
    return this.#descriptors[0] as number;
  }

  /** The path by which this process reaches the copy of the hand-in. */
  get copy(): string {
    return `/proc/self/fd/${this.home}${SANDBOX_COPY.slice(HOME.length)}`;
  }

  usage(): Usage {
    const usage = { bytes: 0, files: 0 };
    for (const descriptor of this.#descriptors) {
      const { bsize, blocks, bfree, files, ffree } = statfsSync(`/proc/self/fd/${descriptor}`);
      usage.bytes += (blocks - bfree) * bsize;
      usage.files += files - ffree;
    }
    return usage;
  }

  close(): void {
    for (const descriptor of this.#descriptors) closeSync(descriptor);
  }
}
