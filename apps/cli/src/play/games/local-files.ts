// A local game's file is an ordinary save, which people copy and send. What a save must not or cannot
// hold is kept in the device's storage, in notes that are named after the file.
import { utimesSync } from 'node:fs';
import { type Game, MAX_SAVE_BYTES, phaseOf, setupOf } from '@battleship/engine';
import { type Device, NOTHING_UNPLAYED, unplayedSchema } from '@battleship/session';
import { hasMemory, type KeptGame, type LocalOptions } from '@battleship/session/local';
import * as v from 'valibot';
import { Failure } from '../../failure.ts';
import { readAtMost, writeAtomically } from '../../io/files.ts';
import { FINISHED, GameFile, gameFilesIn, UNFINISHED } from './game-file.ts';
import { gameText, readGameFile } from './game-text.ts';

/** A game is new, opened from a save that may be anybody's, or resumed from its own file. */
export type Source = 'new' | 'save' | { readonly name: string; readonly text: string };

/** The cells marked for a salvo, the memory that `expert` began with, and that the game came from a save. */
type Note = 'marks' | 'memory' | 'opened';

const json = v.pipe(v.string(), v.parseJson());
const marksSchema = v.fallback(v.pipe(json, unplayedSchema.entries.marked), []);

/** Text that is not JSON stays text, which the session reports as a damaged memory. */
const memorySchema = v.union([json, v.optional(v.string())]);

/** The file for a game, and what a session needs to keep the game in it. */
export function localFilesOf(
  device: Device,
  { game, unplayed }: { game: Game } & Partial<KeptGame>,
  source: Source,
): { file: GameFile; options: LocalOptions } {
  const { storage } = device;
  const file = typeof source === 'string' ? new GameFile() : new GameFile(source.name, source.text);
  const read = (note: Note): string | undefined => storage.read(`${note}-${file.name}`);
  const write = (note: Note, value: unknown): void => {
    const text: string | undefined = JSON.stringify(value);
    if (text === undefined) storage.remove(`${note}-${file.name}`);
    else if (text !== read(note)) storage.write(`${note}-${file.name}`, text);
  };

  const isOpened = source === 'save' || read('opened') !== undefined;
  /** The memory that the game came with, until it has its note. */
  let unnoted = setupOf(game).computer?.memory;
  const memory = (): unknown => {
    // A new game is not stored before its first move, and may be made to forget before that.
    if (source === 'new' && !hasMemory(device)) unnoted = undefined;
    return unnoted ?? v.parse(memorySchema, read('memory'));
  };

  const store = (kept: KeptGame): void => {
    // Read first, since the file takes a new name where another terminal has played on from it.
    const [remembered, isOver] = [memory(), phaseOf(kept.game) === 'won'];
    file.writeOwn(gameText(kept), isOver);
    const { marked } = kept.unplayed;
    write('marks', marked.length > 0 ? marked : undefined);
    write('memory', isOver ? undefined : remembered);
    write('opened', (isOpened && !isOver) || undefined);
    unnoted = undefined;
  };

  const marked = v.parse(marksSchema, read('marks'));
  const kept = { game, unplayed: { ...NOTHING_UNPLAYED, ...unplayed, marked } };
  // A game from a save is one to resume even if no move is made, and a resumed one gets its notes.
  if (phaseOf(game) === 'play' || (source !== 'new' && phaseOf(game) === 'placement')) store(kept);
  return { file, options: { ...kept, store, memory, teachesNothing: isOpened } };
}

/** Removes the memory of every game: from its note, or from the game's own file, where release 1.2 kept it. */
export function forgetInGames({ storage }: Device): void {
  for (const { name } of gameFilesIn('device'))
    if (name.startsWith('memory-')) storage.remove(name);
  for (const { path, playedAt } of [UNFINISHED, FINISHED].flatMap(gameFilesIn)) {
    const kept = gameWithMemoryIn(path);
    // The date stays, since games are listed by it.
    if (kept && !writeAtomically(path, gameText(kept))) utimesSync(path, playedAt, playedAt);
  }
}

function gameWithMemoryIn(path: string): KeptGame | undefined {
  try {
    // Looking for the word first saves replaying every game.
    if (!Buffer.from(readAtMost(path, MAX_SAVE_BYTES)).includes('"memory":')) return undefined;
    const stored = readGameFile(path);
    return 'kept' in stored ? stored.kept : undefined;
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}
