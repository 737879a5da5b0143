import { phaseOf, setupOf, shotsOf } from '@battleship/engine';
import { describeSeat } from '@battleship/messages/online';
import { makeLink, makeRoomLink } from '@battleship/online';
import { knownRooms, type Seat, seatingOf } from '@battleship/session';
import { Failure } from '../../failure.ts';
import { tableOf } from '../../io/table.ts';
import { asText } from '../../io/text.ts';
import type { TerminalDevice } from '../device.ts';
import type { TerminalLocale } from '../locale.ts';
import { gameFilesIn, UNFINISHED } from './game-file.ts';
import { readGameFile } from './game-text.ts';
import { type Destination, openStored, visitRoom } from './open-game.ts';

/** A game under way, or a room. */
export interface ListRow {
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

export function listRows(device: TerminalDevice, locale: TerminalLocale): ListRow[] {
  const games = gameFilesIn(UNFINISHED).map((file, index) => ({
    key: file.name,
    number: index + 1,
    playedAt: file.playedAt,
    ...describeFile(file.path, locale),
    open: () => openStored(device, file),
  }));
  const rooms = knownRooms(device).map((room) => ({
    key: room.id,
    description: [locale.online.room.untitled, ...(room.title ? [room.title] : [])].join(' · '),
    link: makeRoomLink(room),
    open: () => visitRoom(device, room),
  }));
  return [...games, ...rooms];
}

export function tableOfGames(rows: readonly ListRow[], locale: TerminalLocale): string[] {
  const cells = rows.map(({ number, playedAt, description }) => [
    `${number ?? ''}`,
    playedAt?.toLocaleString(locale.language, { dateStyle: 'medium', timeStyle: 'short' }) ?? '',
    asText(description),
  ]);
  return cells.length > 0 ? tableOf(cells, 'rll') : [locale.play.nothingToResume];
}

export function tableWithLinks(rows: readonly ListRow[], locale: TerminalLocale): string[] {
  const linked = (row: ListRow): ListRow =>
    row.link ? { ...row, description: `${row.description} · ${row.link}` } : row;
  return tableOfGames(rows.map(linked), locale);
}

/** Programs rely on a number in every line, and on an online game's link in the third column. */
export function tableForPrograms(rows: readonly ListRow[], locale: TerminalLocale): string[] {
  const games = rows.filter(({ number }) => number !== undefined);
  return tableOfGames(
    games.map((row) => ({
      ...row,
      description: row.link ? `${row.link}  ${row.description}` : row.description,
    })),
    locale,
  );
}

function describeFile(
  path: string,
  locale: TerminalLocale,
): Pick<ListRow, 'description' | 'link' | 'isOnline'> {
  try {
    const stored = readGameFile(path);
    if ('seat' in stored) {
      const { seat } = stored;
      return { description: describeOnline(seat, locale), link: makeLink(seat), isOnline: true };
    }
    const { game } = stored.kept;
    const { placing, shotsFired } = locale.play;
    const progress = phaseOf(game) === 'placement' ? placing : shotsFired(shotsOf(game).length);
    const setup = setupOf(game);
    return { description: `${locale.summary(setup.rules, seatingOf(setup))} · ${progress}` };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { description: error.describe(locale.language) };
  }
}

/** Nothing is known of a game whose server has never answered. */
function describeOnline(seat: Seat, locale: TerminalLocale): string {
  const against = seat.opponent ?? locale.online.online;
  if (!seat.rules) return against;
  return [locale.rulesName(seat.rules), against, ...describeSeat(locale, seat)].join(' · ');
}
