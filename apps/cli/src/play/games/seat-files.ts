import { createHash } from 'node:crypto';
import { type Game, makeSave } from '@battleship/engine';
import { type GameAddress, makeLink } from '@battleship/online';
import { isListed, type Seat } from '@battleship/session';
import type { Seats } from '@battleship/session/online';
import { Failure } from '../../failure.ts';
import { FINISHED, GameFile, gameFilesIn, UNFINISHED } from './game-file.ts';
import { readGameFile, seatText } from './game-text.ts';

/** Each online game's seat, and in the end its save, in a file among the other games. */
export class SeatFiles implements Seats {
  readonly #files = new Map<string, GameFile>();

  all(): Seat[] {
    return [UNFINISHED, FINISHED]
      .flatMap((folder) => ifReadable(() => gameFilesIn(folder)) ?? [])
      .flatMap(({ name, path }) => (name.startsWith('seat-') && seatIn(path)) || []);
  }

  read(address: GameAddress): Seat | undefined {
    const path = this.fileOf('seat', address).find();
    return path === undefined ? undefined : seatIn(path);
  }

  write(seat: Seat): void {
    // A game that has expired must not stand in the way of `--resume` for ever.
    this.fileOf('seat', seat).write(seatText(seat), !isListed(seat) || seat.status === 'gone');
  }

  remove(address: GameAddress): void {
    this.fileOf('seat', address).remove();
  }

  /** A game that ended in placing has no save. Its seat tells how it ended. */
  keepResult(seat: Seat, game: Game): void {
    const save = makeSave(game);
    if (save.ok) this.fileOf('online', seat).write(save.value, true);
  }

  fileOf(kind: 'seat' | 'online', address: GameAddress): GameFile {
    // A token goes only to the server that it was made for, so both are in the file's name.
    const digest = createHash('sha256').update(makeLink(address)).digest('hex');
    const name = `${kind}-${digest.slice(0, 16)}.json`;
    const file = this.#files.get(name) ?? new GameFile(name);
    this.#files.set(name, file);
    return file;
  }
}

function seatIn(path: string): Seat | undefined {
  const stored = ifReadable(() => readGameFile(path));
  return stored && 'seat' in stored ? stored.seat : undefined;
}

/** It is for the list of games to report a file or a folder that cannot be read. */
function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}
