import { phaseOf, setupOf, shotsOf } from '@battleship/engine';
import { describeSeat } from '@battleship/messages/online';
import { makeLink, makeRoomLink } from '@battleship/online';
import { knownRooms, type Seat, seatingOf } from '@battleship/session';
import { Failure } from '../../failure.ts';
import { tableOf } from '../../io/table.ts';
import { asText } from '../../io/text.ts';
import type { TerminalDevice } from '../device.ts';
import type { Wording } from '../wording.ts';
import { gameFilesIn, UNFINISHED } from './game-file.ts';
import { type Destination, openStored, visitRoom } from './open-game.ts';
import { readStoredGame } from './stored-game.ts';

/** A game under way, or a room. */
export interface ListedGame {
  readonly key: string;
  /** For `--resume`, and when it last moved on. A room has neither. */
  readonly number?: number;
  readonly playedAt?: Date;
  readonly description: string;
  readonly link?: string;
  /** Whether it can change while it is listed. */
  readonly isOnline?: boolean;
  open(): Promise<Destination>;
}

export function listedGames(device: TerminalDevice, wording: Wording): ListedGame[] {
  const games = gameFilesIn(UNFINISHED).map((file, index) => ({
    key: file.name,
    number: index + 1,
    playedAt: file.playedAt,
    ...describeFile(file.path, wording),
    open: () => openStored(device, file),
  }));
  const rooms = knownRooms(device).map((room) => ({
    key: room.id,
    description: [wording.online.room.untitled, ...(room.title ? [room.title] : [])].join(' · '),
    link: makeRoomLink(room),
    open: () => visitRoom(device, room),
  }));
  return [...games, ...rooms];
}

export function tableOfGames(
  games: readonly ListedGame[],
  wording: Wording,
  withLinks: boolean,
): string[] {
  const rows = games.map(({ number, playedAt, description, link }) => [
    `${number ?? ''}`,
    playedAt?.toLocaleString(wording.language, { dateStyle: 'medium', timeStyle: 'short' }) ?? '',
    asText(withLinks && link ? `${description} · ${link}` : description),
  ]);
  return rows.length > 0 ? tableOf(rows, 'rll') : [wording.play.nothingToResume];
}

function describeFile(
  path: string,
  wording: Wording,
): Pick<ListedGame, 'description' | 'link' | 'isOnline'> {
  try {
    const stored = readStoredGame(path);
    if ('seat' in stored) {
      const { seat } = stored;
      return { description: describeOnline(seat, wording), link: makeLink(seat), isOnline: true };
    }
    const { game } = stored.kept;
    const { placing, shotsFired } = wording.play;
    const progress = phaseOf(game) === 'placement' ? placing : shotsFired(shotsOf(game).length);
    const setup = setupOf(game);
    return { description: `${wording.summary(setup.rules, seatingOf(setup))} · ${progress}` };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { description: error.describe(wording.language) };
  }
}

/** Nothing is known of a game whose server has never answered. */
function describeOnline(seat: Seat, wording: Wording): string {
  const against = seat.opponent ?? wording.online.online;
  if (!seat.rules) return against;
  return [wording.rulesName(seat.rules), against, ...describeSeat(wording.language, seat)].join(
    ' · ',
  );
}
