import { type OnlineDevice, SeatKeeper } from './seat-keeper.ts';

/** For this long after a game, its seat is kept and asked after, since a rematch may be offered. */
const REMATCH_MS = 24 * 60 * 60 * 1000;

/**
 * Brings every stored seat up to date and sends its unsent moves. It asks after one game at a
 * time, since a browser has few connections, and only once of a server that does not answer.
 */
export async function refreshSeats(device: OnlineDevice): Promise<void> {
  const { seats } = device;
  const silent = new Set<string>();
  for (const seat of seats.all()) {
    if (seat.status === 'over' && Date.now() - seat.updated > REMATCH_MS) seats.remove(seat);
    if (seat.status === 'gone' || silent.has(seat.server) || !seats.read(seat)) continue;
    const keeper = new SeatKeeper(device, seat);
    keeper.setBackground(true);
    await keeper.caughtUp();
    if (keeper.state.connection === 'reconnecting') silent.add(seat.server);
    keeper.close();
  }
}
