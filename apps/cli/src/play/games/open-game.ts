import { type Game, phaseOf } from '@battleship/engine';
import { type GameAddress, makeLink, makeRoomLink, type RoomAddress } from '@battleship/online';
import { unplayedSchema } from '@battleship/session';
import { type KeptGame, LocalSession } from '@battleship/session/local';
import { OnlineSession, RoomSession, SeatKeeper } from '@battleship/session/online';
import * as v from 'valibot';
import { Failure } from '../../failure.ts';
import type { TerminalDevice } from '../device.ts';
import { GameFile } from './game-file.ts';
import { gameText, readGameFile } from './game-text.ts';

/** How a person came to an online game. */
interface Arrival {
  readonly onlyWatches?: boolean;
  /** From a link that hands a seat over. */
  readonly handover?: string;
  readonly room?: RoomAddress;
}

/** What can fill the screen. */
export type Destination =
  OpenGame | { readonly visit: RoomSession; readonly onlyWatches: boolean } | 'list';

/** A session, and the file in which it is kept. */
export interface OpenGame extends Arrival {
  readonly session: LocalSession | OnlineSession;
  readonly file: GameFile;
}

const marksSchema = v.fallback(
  v.pipe(v.string(), v.parseJson(), unplayedSchema.entries.marked),
  [],
);

/** A game that is resumed comes with its file's name and text. */
export function openLocal(
  device: TerminalDevice,
  { game, unplayed }: { game: Game } & Partial<KeptGame>,
  stored?: { readonly name: string; readonly text: string },
): OpenGame {
  const { storage } = device;
  const file = new GameFile(stored?.name, stored?.text);
  // A save has no place for the marks of a salvo.
  const marksKey = (): string => `marks-${file.name}`;
  const store = (kept: KeptGame): void => {
    file.writeOwn(gameText(kept), phaseOf(kept.game) === 'won');
    const { marked } = kept.unplayed;
    if (marked.length > 0) storage.write(marksKey(), JSON.stringify(marked));
    else storage.remove(marksKey());
  };
  const marked = v.parse(marksSchema, storage.read(marksKey()));
  const kept = { game, unplayed: { draft: [], undo: [], ...unplayed, marked } };
  // A game that was opened from a save is one to resume, even if no move is made.
  if (phaseOf(game) === 'play') store(kept);
  return { session: new LocalSession(device, { ...kept, store }), file };
}

/** Follows the game from the seat that is stored, or else from none. */
export async function openOnline(
  device: TerminalDevice,
  address: GameAddress,
  arrival: Arrival = {},
): Promise<OpenGame> {
  const keeper = new SeatKeeper(device, address, arrival);
  const { view, refusal } = await keeper.online.until((state) => state.view ?? state.refusal);
  if (!view) {
    keeper.close();
    throw new Failure(refusal ?? { code: 'unreachable' }, makeLink(address));
  }
  const session = new OnlineSession(keeper);
  return {
    ...arrival,
    session,
    get file() {
      return device.seats.fileOf(session.save ? 'online' : 'seat', address);
    },
  };
}

export async function visitRoom(
  device: TerminalDevice,
  address: RoomAddress,
  onlyWatches = false,
): Promise<Destination> {
  const visit = new RoomSession(device, address);
  const { room, refusal } = await visit.until((state) => state.room ?? state.refusal);
  if (room) return { visit, onlyWatches };
  visit.close();
  throw new Failure(refusal ?? { code: 'unreachable' }, makeRoomLink(address));
}

export async function openStored(
  device: TerminalDevice,
  { name, path }: { readonly name: string; readonly path: string },
): Promise<OpenGame> {
  const stored = readGameFile(path);
  if ('seat' in stored) return openOnline(device, stored.seat);
  return openLocal(device, stored.kept, { name, text: stored.text });
}
