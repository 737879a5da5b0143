import { join } from 'node:path';
import { NotRunnable, UsageError } from '../errors.ts';
import { type Found, isZip } from './files.ts';

/**
 * `{}` is a submission's path. A name with a star or an extension, such as `{*.jar}`, is the one file
 * in it that matches. A shell's `${name}` and most other braces in a script are neither.
 */
const PLACEHOLDER =
  /\{\}|(?<!\$)\{([\p{L}\p{N}_.*-]*\*[\p{L}\p{N}_.*-]*|[\p{L}\p{N}_-]+\.\p{L}+)\}/gu;

const MAX_NAMED = 4;
const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|gz|bz2|xz)$/i;

export function hasPlaceholder(word: string): boolean {
  return word.search(PLACEHOLDER) >= 0;
}

export function hasPattern(template: readonly string[]): boolean {
  return template.some((word) => [...word.matchAll(PLACEHOLDER)].some(([, pattern]) => pattern));
}

export function checkTemplate(template: readonly string[]): void {
  if (!template.some(hasPlaceholder)) {
    throw new UsageError(
      "The command needs {} where a submission's path goes, or a pattern such as {*.jar}",
    );
  }
}

/** The command for the submission at `root`, which holds `files`. */
export function fillTemplate(
  template: readonly string[],
  root: string,
  files: readonly Found[],
): string[] {
  return template.map((word) =>
    word.replace(PLACEHOLDER, (_, pattern?: string) =>
      pattern ? join(root, findOne(pattern, files)) : root,
    ),
  );
}

function findOne(pattern: string, files: readonly Found[]): string {
  const expression = new RegExp(`^${pattern.replaceAll('.', '\\.').replaceAll('*', '.*')}$`, 'is');
  const [match, ...others] = files
    .filter(({ name }) => expression.test(name))
    .map(({ inner }) => inner);
  if (match === undefined) {
    const archive = files.find(({ name }) => OTHER_ARCHIVE.test(name));
    throw new NotRunnable(({ noMatch, stillZipped, otherArchive }) =>
      [noMatch(pattern), files.some(isZip) && stillZipped, archive && otherArchive(archive.name)]
        .filter(Boolean)
        .join(' '),
    );
  }
  if (others.length === 0) return match;
  const named = [
    match,
    ...others.slice(0, MAX_NAMED - 1),
    ...(others.length >= MAX_NAMED ? ['…'] : []),
  ];
  throw new NotRunnable((notes) => notes.severalMatches(pattern, named.join(', ')));
}
