import {
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { handedIn, type Source, type Submission, sourcesOf } from '@battleship/programs';
import { MachineFailure, UsageError } from '../errors.ts';
import { placeOf } from './intake.ts';
import { tryLock } from './lock.ts';
import { type ClassRecord, type Member, type Result, VERSION } from './record.ts';

export const KEPT = '.kept';
const LOCK = '.lock';
const RECORD = join(KEPT, 'record.json');

/** The parts of a kept hand-in, each in a folder that is named for its place in the list. */
type KeptParts = readonly Omit<Submission['parts'][number], 'path'>[];

/** A class's folder on disk: the reports that people read, and the record under `.kept`. */
export class ReportsFolder {
  readonly path: string;
  readonly realPath: string;
  /** The reports that could not be replaced, as when Excel holds one open on Windows. */
  readonly blocked: string[] = [];
  readonly #recordAtStart: unknown;

  constructor(path: string) {
    this.path = path;
    this.realPath = placeOf(path);
    this.#recordAtStart = this.readJson(RECORD);
  }

  /** Makes the folder, and keeps other runs out of it until `work` is done. */
  async whileLocked<T>(work: () => Promise<T>): Promise<T> {
    let unlock: (() => void) | undefined;
    try {
      mkdirSync(this.realPath, { recursive: true });
      unlock = tryLock(this.#onDisk(LOCK));
    } catch (error) {
      throw new UsageError(`Cannot write reports to "${this.path}": ${(error as Error).message}`);
    }
    if (!unlock) {
      throw new UsageError(
        `Another run is marking in "${this.path}". Wait until it ends. If there is none, delete "${this.pathOf(LOCK)}".`,
      );
    }
    try {
      if (!isDeepStrictEqual(this.readJson(RECORD), this.#recordAtStart)) {
        throw new UsageError(`Another run has just changed "${this.path}". Try again.`);
      }
      return await work();
    } finally {
      unlock();
    }
  }

  /** As the teacher would type it. */
  pathOf(file: string): string {
    return join(this.path, file);
  }

  has(file: string): boolean {
    return existsSync(this.#onDisk(file));
  }

  read(file: string): Buffer {
    return readFileSync(this.#onDisk(file));
  }

  /** Gives nothing for a file that is missing or damaged. */
  readJson<T>(file: string): T | undefined {
    try {
      return JSON.parse(`${this.read(file)}`);
    } catch {
      return undefined;
    }
  }

  remove(file: string): void {
    this.#orBlocked(file, () => rmSync(this.#onDisk(file), { recursive: true, force: true }));
  }

  /** Writes a report. If the old one cannot be replaced, the run goes on with the others. */
  publish(file: string, content: string | Uint8Array): void {
    if (this.#holds(file, content)) return;
    const draft = this.#draftOf(file, content);
    this.#orBlocked(file, () => renameSync(draft, this.#onDisk(file)));
  }

  /** Moves these files and the record into a new folder inside this one, and gives its path. */
  setAside(files: readonly string[]): string {
    const name = `earlier-${new Date().toISOString().replace(/\D/g, '').slice(0, 17)}`;
    this.#writing(name, () => mkdirSync(this.#onDisk(name)));
    // The record goes last. If a report cannot be moved, --keep writes the others again.
    for (const file of [...files, KEPT]) {
      if (!this.has(file)) continue;
      this.#writing(file, () => renameSync(this.#onDisk(file), this.#onDisk(join(name, file))));
    }
    return this.pathOf(name);
  }

  record(): ClassRecord | undefined {
    if (!this.has(RECORD)) return undefined;
    const stored = this.readJson<ClassRecord & { version: number }>(RECORD);
    if (stored?.version === VERSION) return stored;
    const cause = stored?.version ? 'is from a later release' : 'is damaged';
    throw new UsageError(`"${this.pathOf(RECORD)}" ${cause}. --fresh starts the folder anew.`);
  }

  /** Even those of a record that this release cannot use. */
  namesInRecord(): string[] | undefined {
    return this.readJson<Partial<ClassRecord>>(RECORD)?.members?.map(({ name }) => name);
  }

  keepRecord(record: ClassRecord): void {
    this.#keep(RECORD, { ...record, version: VERSION });
  }

  /** One that cannot be read is missing, and so is marked again. */
  resultOf({ key }: Pick<Member, 'key'>): Result | undefined {
    return this.readJson(join(KEPT, 'results', `${key}.json`));
  }

  keepResult({ key }: Pick<Member, 'key'>, result: Result): void {
    this.#keep(join(KEPT, 'results', `${key}.json`), result);
  }

  /** The copy of a member's hand-in, with which they can be marked again after the download is gone. */
  handInOf(member: Member): Submission | undefined {
    const { name, student, id, layout } = member;
    const parts = this.readJson<KeptParts>(copyOf(member, 'parts.json'))?.map((part, index) => ({
      ...part,
      path: Buffer.from(this.#onDisk(copyOf(member, `${index}`, part.name))),
    }));
    return parts && { name, student, id, layout, parts };
  }

  sourcesOf(member: Member): Source[] {
    return this.readJson(copyOf(member, 'sources.json')) ?? [];
  }

  /** One that cannot be read gets no copy. It gets its note when it is examined. */
  async keepHandIn(member: Member, submission: Submission): Promise<void> {
    if (this.has(copyOf(member, 'parts.json'))) return;
    try {
      for (const [index, part] of submission.parts.entries()) {
        const root = this.#onDisk(copyOf(member, `${index}`));
        if (part.isFolder) mkdirSync(join(root, part.name), { recursive: true });
        for (const { inner, path } of await handedIn({ ...submission, parts: [part] })) {
          mkdirSync(dirname(join(root, inner)), { recursive: true });
          copyFileSync(path, join(root, inner), constants.COPYFILE_FICLONE);
        }
      }
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ENOSPC' || code === 'EDQUOT') throw this.#cannotWrite(KEPT, error);
      return;
    }
    this.#keep(copyOf(member, 'sources.json'), await sourcesOf(submission));
    // Written last, so that a copy that was interrupted counts as none.
    const parts: KeptParts = submission.parts.map(({ name, isFolder }) => ({ name, isFolder }));
    this.#keep(copyOf(member, 'parts.json'), parts);
  }

  /** Absolute, since Node's recursive mkdir never returns if the working folder has been deleted. */
  #onDisk(file: string): string {
    return join(this.realPath, file);
  }

  #holds(file: string, content: string | Uint8Array): boolean {
    try {
      return this.read(file).equals(Buffer.from(content));
    } catch {
      return false;
    }
  }

  #keep(file: string, value: unknown): void {
    const draft = this.#draftOf(file, JSON.stringify(value));
    this.#writing(file, () => renameSync(draft, this.#onDisk(file)));
  }

  /** A file is written under another name first, so that no interruption leaves half of it. */
  #draftOf(file: string, content: string | Uint8Array): string {
    const draft = this.#onDisk(join(KEPT, 'draft', `${process.pid}`));
    this.#writing(file, () => {
      for (const path of [draft, this.#onDisk(file)]) mkdirSync(dirname(path), { recursive: true });
      writeFileSync(draft, content);
    });
    return draft;
  }

  #writing(file: string, write: () => void): void {
    try {
      write();
    } catch (error) {
      throw this.#cannotWrite(file, error);
    }
  }

  #orBlocked(file: string, replace: () => void): void {
    try {
      replace();
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (!['EPERM', 'EBUSY', 'EACCES'].includes(code)) throw this.#cannotWrite(file, error);
      this.blocked.push(file);
    }
  }

  #cannotWrite(file: string, error: unknown): MachineFailure {
    return new MachineFailure(`Cannot write "${this.pathOf(file)}": ${(error as Error).message}`);
  }
}

/** Half a fingerprint is enough, and leaves more of Windows' short paths to the student. */
function copyOf({ handIn }: Member, ...path: string[]): string {
  return join(KEPT, 'hand-ins', handIn.fingerprint.slice(0, 32), ...path);
}
