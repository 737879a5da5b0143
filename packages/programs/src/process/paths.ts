import { existsSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, resolve } from 'node:path';

/** The command with its relative paths made absolute, since it will run in another folder. */
export function withAbsolutePaths(
  [file = '', ...args]: readonly string[],
  folder: string,
): string[] {
  // A bare name is looked up on PATH, as a shell would.
  const program = basename(file) === file ? file : resolve(folder, file);
  const absolute = args
    .map((argument) => parseArgument(argument, folder))
    .map(
      ({ option, paths }) => option + paths.map((it) => absolutePath(it, folder)).join(delimiter),
    );
  return [program, ...absolute];
}

/** The files and folders that a command names by absolute paths. */
export function pathsIn(command: readonly string[]): string[] {
  return command
    .flatMap((argument) => parseArgument(argument, '/').paths)
    .map((path) => path.replace(/\/\*$/, ''))
    .filter((path) => isAbsolute(path) && path !== '/');
}

/** A path may stand alone, follow `--option=`, or be one of a list such as a class path. */
function parseArgument(argument: string, folder: string): { option: string; paths: string[] } {
  const [, option = '', value = ''] = /^(-[^=]*=)?(.*)$/s.exec(argument) ?? [];
  if (value.startsWith('-')) return { option: argument, paths: [] };
  return { option, paths: existsSync(resolve(folder, value)) ? [value] : value.split(delimiter) };
}

function absolutePath(path: string, folder: string): string {
  if (path === '' || isAbsolute(path)) return path;
  const absolute = resolve(folder, path);
  // Java expands `lib/*` itself.
  return existsSync(path.endsWith('/*') ? dirname(absolute) : absolute) ? absolute : path;
}
