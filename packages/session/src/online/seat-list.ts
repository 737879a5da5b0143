import { type GameAddress, type OnlineRefusal, summarizeGames } from '@battleship/online';
import { isEnded, isListed, type Seat } from './seat.ts';
import { SeatKeeper } from './seat-keeper.ts';
import { type OnlineDevice, record, recordExpiry } from './seats.ts';

/** For this long a game that is over or gone is still asked after, since a rematch may be offered. */
const RECENT_MS = 24 * 60 * 60 * 1000;
const REFRESH_MS = 5000;

/** Refreshes the seats every few seconds, and reports each time. Gives the function that stops this. */
export function watchSeats(
  device: OnlineDevice,
  report: (refusal: OnlineRefusal | undefined) => void,
  except?: GameAddress,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;
  const refresh = async (): Promise<void> => {
    const refusal = await refreshSeats(device, except);
    if (isStopped) return;
    timer = setTimeout(refresh, REFRESH_MS);
    report(refusal);
  };
  void refresh();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}

/**
 * Brings the stored seats up to date and sends their unsent moves, or says why it cannot.
 * `except` is a game that the caller follows itself.
 */
export async function refreshSeats(
  device: OnlineDevice,
  except?: GameAddress,
): Promise<OnlineRefusal | undefined> {
  const current = device.seats.all().filter((seat) => seat.id !== except?.id && mayChange(seat));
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

function mayChange(seat: Seat): boolean {
  const isRecent = Date.now() - seat.updated < RECENT_MS;
  if (seat.status === 'gone') return isRecent;
  // A game that is off the list is left alone, once its moves have been sent.
  return seat.outbox !== undefined || isListed(seat) || (isRecent && !seat.unlisted);
}

async function refreshOn(
  device: OnlineDevice,
  server: string,
  asked: readonly Seat[],
): Promise<OnlineRefusal | undefined> {
  const { seats } = device;
  const games = await summarizeGames(server, asked);
  if (!games.ok) return games.refusal;
  for (const [index, before] of asked.entries()) {
    const seat = seats.read(before);
    // It may have been played on while the server was being asked.
    if (seat?.updated !== before.updated) continue;
    const game = games.value[index];
    if (!game) recordExpiry(seats, seat, false);
    else if (!seat.outbox && (!game.ending || isEnded(seat))) record(seats, seat, game);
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
