import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import type { FileFault } from '@battleship/messages/terminal';
import { cannotRead, faultOf, writeAtomically } from '../../io/files.ts';

const FINISHED = 'finished';

function storeFolder(): string {
  const { XDG_STATE_HOME = '', LOCALAPPDATA } = process.env;
  const usual: Partial<Record<NodeJS.Platform, string>> = {
    darwin: join(homedir(), 'Library', 'Application Support'),
    win32: LOCALAPPDATA,
  };
  const fallback = usual[process.platform] ?? join(homedir(), '.local', 'state');
  return join(isAbsolute(XDG_STATE_HOME) ? XDG_STATE_HOME : fallback, 'battleship');
}

/** The unfinished games, the one played last first. */
export function unfinishedGames(): { name: string; path: string; playedAt: Date }[] {
  const folder = storeFolder();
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
export class Slot {
  /** Where the game was last written, or found. */
  path: string | undefined;
  /** Why the last write failed. */
  fault: FileFault | undefined;
  #name: string;

  constructor(name = newName()) {
    this.#name = name;
    this.path = [this.#pathIn('.'), this.#pathIn(FINISHED)].find((path) => existsSync(path));
  }

  /** Writes the file, or moves it among the finished games. `previous` is what it should hold. */
  write(text: string, isFinished: boolean, previous?: string): void {
    try {
      // Another terminal has played on from this file, so from here the two games part.
      if (this.path && previous && !holds(this.path, previous))
        [this.#name, this.path] = [newName(), undefined];
      const path = this.#pathIn(isFinished ? FINISHED : '.');
      // An online seat's token is a secret.
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      this.fault = writeAtomically(path, text, 0o600);
      if (this.fault) return;
      if (this.path !== path) this.remove();
      this.path = path;
    } catch (error) {
      this.fault = faultOf(error);
    }
  }

  remove(): void {
    if (this.path) rmSync(this.path, { force: true });
    this.path = undefined;
  }

  #pathIn(folder: string): string {
    return join(storeFolder(), folder, this.#name);
  }
}

function newName(): string {
  return `${new Date().toISOString().slice(0, 10)}-${randomBytes(4).toString('hex')}.json`;
}

function holds(path: string, text: string): boolean {
  return existsSync(path) && readFileSync(path, 'utf8') === text;
}
