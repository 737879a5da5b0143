import { accessSync, constants, existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { NotRunnable } from '../obstacle.ts';
import { type Bounds, THREADS_PER_PROCESS } from './bounds.ts';

/** What a program sees besides the system's files and the folder that it runs in. */
export interface Sandbox {
  readonly readable?: readonly string[];
  readonly writable?: readonly string[];
}

/** The most that one file, or the sandbox's own `/tmp`, may hold. */
const MAX_BYTES = 200e6;

/** It dies with its parent, and every process that it started dies with it. */
const ISOLATION =
  '--unshare-all --unshare-user --disable-userns --cap-drop ALL --die-with-parent'.split(' ');
const OWN_FOLDERS = [
  ...['--proc', '/proc', '--dev', '/dev'],
  ...['/tmp', '/dev/shm'].flatMap((folder) => ['--size', `${MAX_BYTES}`, '--tmpfs', folder]),
];

const SYSTEM = ['/usr', '/bin', '/lib', '/lib64', '/nix/store'];
const SYSTEM_PATH = ['/usr/local/bin', '/usr/bin', '/bin'];
/** Most of `/etc` is left out, since root could read the passwords there. */
const SETTINGS = /^(alternatives|ld\.so\.cache|java.*|crypto-policies)$/;
/** A command may be a script that calls any of these, wherever they are installed. */
const TOOLS = ['java', 'javac', 'cc', 'python3', 'node'];

/** The command that runs `command` under bubblewrap, in `folder` or else in a `/tmp` of its own. */
export function confine(
  [file = '', ...args]: readonly string[],
  { readable = [], writable = [] }: Sandbox,
  { processes }: Bounds,
  folder: string | undefined,
): string[] {
  const [bubblewrap, program] = [locate('bwrap'), locate(file)];
  if (!bubblewrap) throw new NotRunnable({ code: 'no-sandbox', detail: 'bwrap: no such command' });
  if (!program) {
    throw new NotRunnable({ code: existsSync(file) ? 'not-executable' : 'no-such-command', file });
  }
  const isOwn = [...readable, ...writable].some((path) => program.startsWith(`${path}/`));
  const tools = [isOwn ? undefined : program, ...TOOLS.map(locate)].filter(
    (path): path is string => path !== undefined,
  );
  const holdsTool = (folder: string): boolean => tools.some((tool) => dirname(tool) === folder);
  const path = new Set([...searchPath().filter(holdsTool), ...SYSTEM_PATH]);
  const system = [
    ...SYSTEM,
    ...readdirSync('/etc').flatMap((name) => (SETTINGS.test(name) ? `/etc/${name}` : [])),
    ...tools.flatMap(installationOf),
  ];
  const bind = (option: string, paths: readonly string[]): string[] =>
    [...new Set(paths)].filter(existsSync).flatMap((path) => [option, path, path]);
  return [
    // Bubblewrap's `--clearenv` would leave ours in its own first process, for anyone to read.
    ...['env', '-i', `PATH=${[...path].join(delimiter)}`, 'HOME=/tmp', 'LANG=C.UTF-8'],
    ...[bubblewrap, ...ISOLATION, ...OWN_FOLDERS],
    ...bind('--ro-bind', [...system, ...readable]),
    ...bind('--bind', folder ? [...writable, folder] : writable),
    ...['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', folder ?? '/tmp', '--'],
    ...['prlimit', '--core=0', `--fsize=${MAX_BYTES}`],
    ...[`--nproc=${processes * THREADS_PER_PROCESS}`, '--', program, ...args],
  ];
}

function searchPath(): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => resolve(folder));
}

/** The file that a shell would run for this name. */
function locate(name: string): string | undefined {
  const paths = name.includes('/') ? [name] : searchPath().map((folder) => join(folder, name));
  return paths.filter(existsSync).find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return statSync(path).isFile();
    } catch {
      return false;
    }
  });
}

/** What a tool needs that the system did not install, as from SDKMAN, conda, nvm or pyenv. */
function installationOf(tool: string): string[] {
  return [tool, realpathSync(tool)].flatMap((file) => {
    if (SYSTEM.some((folder) => file.startsWith(`${folder}/`))) return [];
    const [folder, prefix] = [basename(dirname(file)), dirname(dirname(file))];
    if (folder === 'shims') return [prefix];
    if (folder !== 'bin') return [file];
    // Not the whole prefix, which may be someone's home.
    return ['bin', 'lib', 'libexec', 'include', 'conf'].map((part) => join(prefix, part));
  });
}
