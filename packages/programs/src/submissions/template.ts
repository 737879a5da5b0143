import { posix } from 'node:path';
import { NotRunnable } from '../obstacle.ts';
import { OTHER_ARCHIVE, ZIP } from './archives.ts';
import { type Found, isLeftover, listOf } from './files.ts';

/**
 * `{}` is a submission's path. A name with a star or an extension, such as `{*.jar}`, is the one file
 * in it that matches. A shell's `${name}` and most other braces in a script are neither.
 */
const PLACEHOLDER =
  /\{\}|(?<!\$)\{([\p{L}\p{N}_.*-]*\*[\p{L}\p{N}_.*-]*|[\p{L}\p{N}_-]+\.\p{L}+)\}/gu;

export function hasPlaceholder(word: string): boolean {
  return word.search(PLACEHOLDER) >= 0;
}

/** Puts `root` for `{}`, and for a pattern what `pathOf` gives for the file that matches. */
export function fillTemplate(
  template: readonly string[],
  root: string,
  pathOf: (pattern: string) => string,
): string[] {
  return template.map((word) =>
    word.replace(PLACEHOLDER, (_, pattern?: string) => (pattern ? pathOf(pattern) : root)),
  );
}

/** `nameOf` gives a file's name in a message. */
export function findOne(
  pattern: string,
  all: readonly Found[],
  nameOf: (file: Found) => string,
): Found {
  const expression = new RegExp(`^${pattern.replaceAll('.', '\\.').replaceAll('*', '.*')}$`, 'is');
  const files = all.filter(({ inner }) => !isLeftover(inner));
  const matches = files.filter(({ inner }) => expression.test(posix.basename(inner)));
  const [match, ...others] = matches;
  if (match === undefined) {
    const names = files.map(({ inner }) => posix.basename(inner));
    const hasZip = names.some((name) => ZIP.test(name));
    const archive = names.find((name) => OTHER_ARCHIVE.test(name));
    throw new NotRunnable({ code: 'no-match', pattern, hasZip, archive });
  }
  if (others.length === 0) return match;
  throw new NotRunnable({ code: 'several-matches', pattern, files: listOf(matches.map(nameOf)) });
}
