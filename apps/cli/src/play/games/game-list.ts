import { phaseOf, setupOf, shotsOf } from '@battleship/engine';
import { describeSeat } from '@battleship/messages/online';
import { makeLink, makeRoomLink } from '@battleship/online';
import { byUrgency, isWanted, knownRooms, type Seat, seatingOf } from '@battleship/session';
import { Failure } from '../../failure.ts';
import { asText, tableOf } from '../../io/text.ts';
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
  /** Present for an online game, whose standing follows its description. */
  readonly seat?: Seat;
  open(): Promise<Destination>;
}

/** The online games that need the player come first. */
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
  const online = games.flatMap(({ seat, ...row }) => (seat ? [{ ...row, seat }] : []));
  const first = online
    .filter(({ seat }) => isWanted(seat))
    .sort((a, b) => byUrgency(a.seat, b.seat));
  const others = games.filter(({ seat }) => !seat || !isWanted(seat));
  return [...first, ...others, ...rooms];
}

/** With `withLink`, it is for printing. Without, it is for the screen, where a row must be short. */
export function tableOfGames(
  rows: readonly ListRow[],
  locale: TerminalLocale,
  withLink?: (description: string, link: string) => string,
): string[] {
  const date: Intl.DateTimeFormatOptions = withLink
    ? { dateStyle: 'medium', timeStyle: 'short' }
    : { month: 'short', day: 'numeric' };
  const cells = rows.map(({ number, playedAt, description, link, seat }) => {
    // Nothing is known of a game whose server has never answered.
    const standing = seat?.rules ? describeSeat(locale, seat) : [];
    const text = [description, ...standing].join(' · ');
    return [
      `${number ?? ''}`,
      playedAt?.toLocaleString(locale.language, date) ?? '',
      asText(link && withLink ? withLink(text, link) : text),
    ];
  });
  return cells.length > 0 ? tableOf(cells, 'rll') : [locale.play.nothingToResume];
}

export function tableWithLinks(rows: readonly ListRow[], locale: TerminalLocale): string[] {
  return tableOfGames(rows, locale, (text, link) => `${text} · ${link}`);
}

/** Programs rely on a number in every line, and on an online game's link in the third column. */
export function tableForPrograms(rows: readonly ListRow[], locale: TerminalLocale): string[] {
  const games = rows.filter(({ number }) => number !== undefined);
  return tableOfGames(games, locale, (text, link) => `${link}  ${text}`);
}

function describeFile(
  path: string,
  locale: TerminalLocale,
): Pick<ListRow, 'description' | 'link' | 'seat'> {
  try {
    const stored = readGameFile(path);
    if ('seat' in stored) {
      const { seat } = stored;
      const names = [
        seat.rules && locale.rulesName(seat.rules),
        seat.opponent ?? locale.online.online,
      ];
      return { description: names.filter(Boolean).join(' · '), link: makeLink(seat), seat };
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
