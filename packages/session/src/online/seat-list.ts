import { type GameSummary, type OnlineRefusal, summarizeGames } from '@battleship/online';
import { isEnded, isListed, type Seat } from './seat.ts';
import { SeatKeeper } from './seat-keeper.ts';
import { type OnlineDevice, record, recordExpiry } from './seats.ts';

/** For this long after a game its seat is still asked after, since a rematch may be offered. */
const REMATCH_MS = 24 * 60 * 60 * 1000;

/** Brings the stored seats up to date and sends their unsent moves, or says why it cannot. */
export async function refreshSeats(device: OnlineDevice): Promise<OnlineRefusal | undefined> {
  const current = device.seats
    .all()
    .filter((seat) => seat.status !== 'gone')
    .filter((seat) => isListed(seat) || Date.now() - seat.updated < REMATCH_MS);
  const servers = new Set(current.map(({ server }) => server));
  const refusals = await Promise.all(
    [...servers].map(async (server) => {
      const asked = current.filter((seat) => seat.server === server);
      const games = await summarizeGames(server, asked);
      if (!games.ok) return games.refusal;
      for (const [index, seat] of asked.entries()) await refresh(device, seat, games.value[index]);
      return undefined;
    }),
  );
  return refusals.find(Boolean);
}

async function refresh(
  device: OnlineDevice,
  asked: Seat,
  game: GameSummary | undefined,
): Promise<void> {
  const { seats } = device;
  const seat = seats.read(asked);
  // It may have been taken off the list, or played on, while the server was being asked.
  if (seat?.updated !== asked.updated) return;
  if (!game) return recordExpiry(seats, seat, false);
  if (!seat.outbox && !(game.winner && !isEnded(seat))) return record(seats, seat, game, false);

  // To send a move or to fetch the save, the game must be followed for a moment.
  const keeper = new SeatKeeper(device, seat);
  keeper.setBackground(true);
  await keeper.online.until(
    ({ view, unsent, refusal }) => refusal ?? (view && unsent.length === 0),
  );
  keeper.close();
}
