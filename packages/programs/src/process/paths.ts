import { existsSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, resolve } from 'node:path';

/** The command with its relative paths made absolute, since it will run in another folder. */
export function withAbsolutePaths(
  [file = '', ...args]: readonly string[],
  folder: string,
): string[] {
  // A bare name is looked up on PATH, as a shell would.
  const program = basename(file) === file ? file : resolve(folder, file);
  return [program, ...args.map((argument) => absoluteArgument(argument, folder))];
}

/** A path may stand alone, follow `--option=`, or be one of a list such as a class path. */
function absoluteArgument(argument: string, folder: string): string {
  const [, option = '', value = ''] = /^(-[^=]*=)?(.*)$/s.exec(argument) ?? [];
  if (value.startsWith('-')) return argument;
  const paths = existsSync(resolve(folder, value)) ? [value] : value.split(delimiter);
  return option + paths.map((path) => absolutePath(path, folder)).join(delimiter);
}

function absolutePath(path: string, folder: string): string {
  if (path === '' || isAbsolute(path)) return path;
  const absolute = resolve(folder, path);
  // Java expands `lib/*` itself.
  return existsSync(path.endsWith('/*') ? dirname(absolute) : absolute) ? absolute : path;
}
