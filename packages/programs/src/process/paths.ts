import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path';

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
  return existsSync(basename(path) === '*' ? dirname(absolute) : absolute) ? absolute : path;
}

export function searchPath(): string[] {
  // Windows allows quotes round a folder.
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => resolve(folder.replace(/^"(.*)"$/, '$1')));
}

/** The file that a shell would run for this name. */
export function locate(name: string): string | undefined {
  const file = process.platform === 'win32' ? name.replace(/(\.exe)?$/i, '.exe') : name;
  const paths = basename(file) === file ? searchPath().map((it) => join(it, file)) : [file];
  return paths.filter(existsSync).find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return statSync(path).isFile();
    } catch {
      return false;
    }
  });
}
