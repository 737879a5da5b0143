import { posix } from 'node:path';
import { codeOf, nearestTo, type SourceFile } from './candidate.ts';

/** As much of a Java file as tells what to compile with it. The compiler judges the rest. */
export interface JavaSource extends SourceFile {
  /** The parts of its package's name. */
  readonly package: readonly string[];
  /** The name that the compiler wants for the file, whatever it was handed in as. */
  readonly primary: string;
  readonly topLevelTypes: readonly string[];
  /** The binary names of its classes that have a `main`. */
  readonly mains: readonly string[];
  /** Whether its `main` stands outside any class. Its types then belong to a class named like the file. */
  readonly isCompact: boolean;
  /** The names that it uses and does not declare. */
  readonly mentions: ReadonlySet<string>;
  /** Whether it needs JavaFX or a test framework, which a JDK lacks. */
  readonly isForeign: boolean;
}

const NAME = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const OUTLINE = new RegExp(
  String.raw`[{}]|\bpublic\b|\bvoid\s+main\s*\(|(?<![.\w$])(?:class|interface|enum|record(?=\s+\w+\s*[(<]))\s+(${NAME.source})`,
  'gu',
);
const FOREIGN = /\bimport\s+(static\s+)?(javafx|junit|org\.(junit|testng|testfx|mockito))\b/;

export function parseJava(source: SourceFile): JavaSource {
  const code = codeOf(source.text);
  const packageName = /\bpackage\s+([^;]*)/.exec(code)?.[1]?.match(NAME) ?? [];
  const fileName = posix.parse(source.name).name.match(NAME)?.[0] ?? 'Main';
  // A class may be loaded by a name in a string.
  const mentions = new Set((code.includes('forName') ? source.text : code).match(NAME));
  const topLevelTypes: string[] = [];
  const mains = new Set<string>();
  /** For each open brace, the type that it opened, if any. */
  const scopes: (string | undefined)[] = [];
  let declared: string | undefined;
  let publicType: string | undefined;
  let isCompact = false;
  let previous = '';
  for (const [token, type] of code.matchAll(OUTLINE)) {
    if (type) {
      declared = type;
      mentions.delete(type);
      if (scopes.length === 0) topLevelTypes.push(type);
      if (scopes.length === 0 && previous === 'public') publicType ??= type;
    } else if (token === '{') {
      scopes.push(declared);
      declared = undefined;
    } else if (token === '}') scopes.pop();
    else if (token !== 'public') {
      isCompact ||= scopes.length === 0;
      mains.add([...packageName, scopes.filter(Boolean).join('$') || fileName].join('.'));
    }
    previous = token;
  }
  return {
    ...source,
    package: packageName,
    primary: isCompact ? fileName : (publicType ?? topLevelTypes[0] ?? fileName),
    topLevelTypes: isCompact ? [] : topLevelTypes,
    isCompact,
    mains: [...mains],
    mentions,
    isForeign: FOREIGN.test(code),
  };
}

/**
 * The files that `roots` need, and they themselves. So a test, a backup or an unfinished class
 * beside them is never compiled.
 */
export function neededBy(roots: readonly JavaSource[], all: readonly JavaSource[]): JavaSource[] {
  const needed = new Set(roots);
  for (const user of needed) {
    const isVisible = (other: JavaSource): boolean =>
      `${other.package}` === `${user.package}` ||
      (other.package.length > 0 && other.package.every((part) => user.mentions.has(part)));
    const visible = all.filter(isVisible);
    for (const other of visible) {
      for (const type of other.topLevelTypes.filter((type) => user.mentions.has(type))) {
        const rivals = visible.filter(
          (it) => `${it.package}` === `${other.package}` && it.topLevelTypes.includes(type),
        );
        if (!rivals.some((it) => needed.has(it))) needed.add(nearestTo(user, rivals) ?? other);
      }
    }
  }
  return [...needed];
}
