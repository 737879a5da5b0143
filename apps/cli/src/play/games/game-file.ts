import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import type { FileFault } from '@battleship/messages';
import { cannotRead, faultOf, writeAtomically } from '../../io/files.ts';

/** The two folders of games. */
export const [UNFINISHED, FINISHED] = ['.', 'finished'];

export function stateFolder(): string {
  const { XDG_STATE_HOME = '', LOCALAPPDATA } = process.env;
  const usual: Partial<Record<NodeJS.Platform, string>> = {
    darwin: join(homedir(), 'Library', 'Application Support'),
    win32: LOCALAPPDATA,
  };
  const fallback = usual[process.platform] ?? join(homedir(), '.local', 'state');
  return join(isAbsolute(XDG_STATE_HOME) ? XDG_STATE_HOME : fallback, 'battleship');
}

/** The one played last comes first. */
export function gameFilesIn(subfolder: string): { name: string; path: string; playedAt: Date }[] {
  const folder = join(stateFolder(), subfolder);
  return namesIn(folder)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => {
      const path = join(folder, name);
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats?.isFile() ? [{ name, path, playedAt: stats.mtime }] : [];
    })
    .sort((a, b) => b.playedAt.getTime() - a.playedAt.getTime());
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (faultOf(error) === 'missing') return [];
    throw cannotRead(folder, error);
  }
}

/** One game's file. Each game has its own, so starting one never destroys another. */
export class GameFile {
  name: string;
  /** Where the game was last written, or found. */
  path: string | undefined;
  /** Why the last write failed. */
  fault: FileFault | undefined;
  /** What this terminal last saw in it. */
  #text: string | undefined;

  constructor(name = newName(), text?: string) {
    this.name = name;
    this.#text = text;
    this.find();
  }

  /** Another terminal may have moved it. */
  find(): string | undefined {
    this.path = [UNFINISHED, FINISHED].map((folder) => this.#pathIn(folder)).find(existsSync);
    return this.path;
  }

  /** Writes the file, or moves it among the finished games. */
  write(text: string, isFinished: boolean): void {
    try {
      const path = this.#pathIn(isFinished ? FINISHED : UNFINISHED);
      // An online seat's token is a secret.
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      this.fault = writeAtomically(path, text, 0o600);
      if (this.fault) return;
      if (this.path !== path) this.remove();
      [this.path, this.#text] = [path, text];
    } catch (error) {
      this.fault = faultOf(error);
    }
  }

  /** As `write`, but where another terminal has played on from this file, the two games part. */
  writeOwn(text: string, isFinished: boolean): void {
    if (this.path && !holds(this.path, this.#text)) [this.name, this.path] = [newName(), undefined];
    this.write(text, isFinished);
  }

  remove(): void {
    if (this.path) rmSync(this.path, { force: true });
    this.path = undefined;
  }

  #pathIn(folder: string): string {
    return join(stateFolder(), folder, this.name);
  }
}

function newName(): string {
  return `${new Date().toISOString().slice(0, 10)}-${randomBytes(4).toString('hex')}.json`;
}

function holds(path: string, text: string | undefined): boolean {
  try {
    return readFileSync(path, 'utf8') === text;
  } catch {
    return false;
  }
}
