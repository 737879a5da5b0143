import type { Game } from '@battleship/engine';
import { type GameAddress, makeLink, makeRoomLink, type RoomAddress } from '@battleship/online';
import { type KeptGame, LocalSession } from '@battleship/session/local';
import { type Arrival, OnlineSession, RoomSession, SeatKeeper } from '@battleship/session/online';
import { Failure } from '../../failure.ts';
import type { TerminalDevice } from '../device.ts';
import type { GameFile } from './game-file.ts';
import { readGameFile } from './game-text.ts';
import { localFilesOf, type Source } from './local-files.ts';

/** What can fill the screen. */
export type Destination = OpenGame | OpenRoom | 'list';

export interface OpenRoom {
  readonly visit: RoomSession;
  readonly onlyWatches?: boolean;
  /** Whether the person is sent back here because their opponent never came. */
  readonly hasLapsed?: boolean;
}

/** A session, and the file in which it is kept. */
export interface OpenGame extends Arrival {
  readonly session: LocalSession | OnlineSession;
  readonly file: GameFile;
}

export function openLocal(
  device: TerminalDevice,
  kept: { game: Game } & Partial<KeptGame>,
  source: Source = 'new',
): OpenGame {
  const { file, options } = localFilesOf(device, kept, source);
  return { session: new LocalSession(device, options), file };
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
  arrival: Omit<OpenRoom, 'visit'> = {},
): Promise<OpenRoom> {
  const visit = new RoomSession(device, address);
  const { room, refusal } = await visit.until((state) => state.room ?? state.refusal);
  if (room) return { ...arrival, visit };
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
