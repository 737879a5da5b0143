import { type OnlineRefusal, summarizeGames } from '@battleship/online';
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
    [...servers].map((server) =>
      refreshOn(
        device,
        server,
        current.filter((seat) => seat.server === server),
      ),
    ),
  );
  return refusals.find(Boolean);
}

async function refreshOn(
  device: OnlineDevice,
  server: string,
  asked: readonly Seat[],
): Promise<OnlineRefusal | undefined> {
  const { seats } = device;
  const games = await summarizeGames(server, asked);
  // An older server gives no summaries.
  if (!games.ok && games.refusal.code !== 'no-such-route') return games.refusal;
  for (const [index, before] of asked.entries()) {
    const seat = seats.read(before);
    // It may have been taken off the list, or played on, while the server was being asked.
    if (seat?.updated !== before.updated) continue;
    const game = games.ok ? games.value[index] : undefined;
    if (games.ok && !game) recordExpiry(seats, seat, false);
    else if (game && !seat.outbox && (!game.winner || isEnded(seat)))
      record(seats, seat, game, false);
    else await followBriefly(device, seat);
  }
  return undefined;
}

/** This sends the seat's unsent moves, and fetches the save of a game that has ended. */
async function followBriefly(device: OnlineDevice, seat: Seat): Promise<void> {
  const keeper = new SeatKeeper(device, seat);
  keeper.setBackground(true);
  await keeper.online.until(
    ({ view, unsent, refusal }) => refusal ?? (view && unsent.length === 0),
  );
  keeper.close();
}
