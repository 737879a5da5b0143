// What polls write to the disk.
import { statSync } from 'node:fs';
import { createGame, newToken } from '@battleship/online';
import { query, type Servers } from '../test/support/servers.ts';
import { report, times } from './measure.ts';

const [PLAYERS, POLLS] = [50, 100];

export async function measurePresence(servers: Servers): Promise<void> {
  const store = await servers.store();
  const server = await servers.serve({ store });
  const polls = await times(PLAYERS, async () => {
    const token = newToken();
    const created = await createGame(server.url, token, 'classic');
    if (!created.ok) throw new Error(created.refusal.code);
    const url = `${server.url}api/games/${created.value.id}?after=0&wait=0`;
    return () => fetch(url, { headers: { authorization: `Bearer ${token}` } });
  });
  // Every write goes to the write-ahead log first, which this empties.
  await query(store, 'pragma wal_checkpoint(truncate)');
  for (let round = 0; round < POLLS; round++)
    await Promise.all(polls.map(async (poll) => (await poll()).text()));
  const { size } = statSync(`${store}-wal`);
  await server.stop('SIGTERM');
  report(
    `${PLAYERS * POLLS} polls by ${PLAYERS} players wrote ${size} bytes (limit 0)`,
    size === 0,
  );
}
