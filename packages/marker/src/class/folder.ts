import { createHash } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../errors.ts';
import type { Examination } from '../report.ts';
import type { Student } from './students.ts';

/** Whose a kept examination is, and what it depends on. */
export interface Kept extends Student, Pick<Examination, 'seed' | 'language'> {
  readonly brief: string;
  readonly fingerprint: string;
  readonly template?: readonly string[] | undefined;
}

/** The class that the folder was last used for. A kept examination may be of an older one. */
export interface Roll extends Pick<Kept, 'brief' | 'seed' | 'language'> {
  readonly members: readonly Pick<Kept, 'name' | 'fingerprint'>[];
}

interface KeptFile {
  readonly version: typeof VERSION;
  readonly kept: Kept;
  readonly examination: Examination;
}

const VERSION = 1;
const KEPT = '.kept';
const ROLL = join(KEPT, 'roll');

/** Where a class's reports go, and each examination is kept from the moment that it ends. */
export class ReportsFolder {
  readonly path: string;
  readonly realPath: string;

  /** Makes it before any time is spent on marking. */
  constructor(path: string) {
    this.path = path;
    try {
      mkdirSync(path, { recursive: true });
      accessSync(path, constants.W_OK);
      this.realPath = realpathSync(path);
    } catch (error) {
      throw new UsageError(`Cannot write reports to "${path}": ${(error as Error).message}`);
    }
  }

  pathOf(file: string): string {
    return join(this.path, file);
  }

  has(file: string): boolean {
    return existsSync(this.pathOf(file));
  }

  read(file: string): Buffer {
    return readFileSync(this.pathOf(file));
  }

  /** Replaces the file in one step, so that an interrupted run leaves none half written. */
  write(file: string, content: string | Uint8Array): void {
    const draft = join(this.path, KEPT, `${process.pid}.tmp`);
    try {
      mkdirSync(this.pathOf(KEPT), { recursive: true });
      writeFileSync(draft, content);
      renameSync(draft, this.pathOf(file));
    } catch (error) {
      throw new UsageError(`Cannot write "${this.pathOf(file)}": ${(error as Error).message}`);
    }
  }

  lastRoll(): Roll | undefined {
    return this.#readable<{ roll: Roll }>(ROLL)?.roll;
  }

  keepRoll(roll: Roll): void {
    this.write(ROLL, JSON.stringify({ version: VERSION, roll }));
  }

  /** One that cannot be read is left out, and so is marked again. */
  allKept(brief: string): Kept[] {
    const files = this.has(KEPT) ? readdirSync(this.pathOf(KEPT)) : [];
    return files
      .filter((file) => file.endsWith('.json'))
      .flatMap((file) => this.#readable<KeptFile>(join(KEPT, file))?.kept ?? [])
      .filter((kept) => kept.brief === brief);
  }

  keep(kept: Kept, examination: Examination): void {
    const file: KeptFile = { version: VERSION, kept, examination };
    this.write(fileOf(kept), JSON.stringify(file));
  }

  examinationOf(student: Student): Examination {
    const { examination }: KeptFile = JSON.parse(`${this.read(fileOf(student))}`);
    return examination;
  }

  /** Records which of the options that change marks were given, and gives those of the last run. */
  swapOptions(options: readonly string[]): string[] {
    const file = join(KEPT, 'options.txt');
    const last = this.has(file) ? `${this.read(file)}`.match(/\S+/g) : null;
    this.write(file, options.join(' '));
    return last ?? [];
  }

  #readable<T>(file: string): T | undefined {
    try {
      const content = JSON.parse(`${this.read(file)}`);
      return content.version === VERSION ? content : undefined;
    } catch {
      return undefined;
    }
  }
}

function fileOf({ name }: Student): string {
  return join(KEPT, `${createHash('sha256').update(name).digest('hex')}.json`);
}
