import { posix } from 'node:path';
import { isLeftover } from '../submissions/files.ts';
import type { Copied } from './candidate.ts';

/** The words by which students, in English, Italian and Norwegian, mark what they have set aside. */
const SET_ASIDE =
  'old|older|backup|backups|bak|bkp|copy|copia|vecchi[oaei]|kopi|gamm?el[te]?|gamle';
const BACKUP_FOLDER = new RegExp(String.raw`^_*(${SET_ASIDE})[\W_\d]*$`, 'i');
const BACKUP_MARK = new RegExp(
  String.raw`^(${SET_ASIDE})( ?(of|di|av))?[\s_.-]*|[\s_.(-]*(${SET_ASIDE})[\s_()\d-]*(?=\.\w+$|$)`,
  'gi',
);
const ENVIRONMENT_PART = /^(bin|scripts|lib|lib64|include|share)\//i;

/** The files that may be the student's program: no library, virtual environment or backup. */
export function ownFilesAmong<T extends Copied>(files: readonly T[]): T[] {
  // A virtual environment may have any name, but it always has this file.
  const environments = files.flatMap(({ name }) => /^(.*\/|)pyvenv\.cfg$/.exec(name)?.[1] ?? []);
  const isInEnvironment = (name: string): boolean =>
    environments.some(
      (top) => name.startsWith(top) && ENVIRONMENT_PART.test(name.slice(top.length)),
    );
  const written = files.filter(({ name }) => !isLeftover(`/${name}`) && !isInEnvironment(name));

  const current = written.filter(({ name }) => !isInBackupFolder(name));
  const names = new Set(written.map(({ name }) => name.toLowerCase()));
  const extensions = new Set(current.map(({ name }) => posix.extname(name)));
  // The word alone proves nothing: `Bold.java` and `copia.c` may be all that there is.
  const isBackup = (name: string): boolean => {
    const original = name.replace(/[^/]+/g, (part) => part.replace(BACKUP_MARK, ''));
    if (original !== name && names.has(original.toLowerCase())) return true;
    return isInBackupFolder(name) && extensions.has(posix.extname(name));
  };
  return written.filter(({ name }) => !isBackup(name));
}

function isInBackupFolder(name: string): boolean {
  return name
    .split('/')
    .slice(0, -1)
    .some((folder) => BACKUP_FOLDER.test(folder));
}
