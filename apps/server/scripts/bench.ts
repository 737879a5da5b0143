// Real games through the client, against servers on loopback. Name parts to run only those:
// `cost`, `presence`, `load`, `room`, or `room=SECONDS`. Set TEST_POSTGRES_URL for all of `load`.
import { POSTGRES, Servers } from '../test/support/servers.ts';
import { measureCost, measureLoad } from './games.ts';
import { lightFetch } from './measure.ts';
import { measurePresence } from './presence.ts';
import { measureRoom } from './room.ts';

const asked = new URLSearchParams(process.argv.slice(2).join('&'));
const isAsked = (part: string): boolean => asked.size === 0 || asked.has(part);

const servers = new Servers();
try {
  if (isAsked('cost')) await measureCost(servers);
  if (isAsked('presence')) await measurePresence(servers);
  Object.assign(globalThis, { fetch: lightFetch });
  if (isAsked('load')) {
    await measureLoad(servers, 'sqlite', 1);
    if (POSTGRES) await measureLoad(servers, 'postgres', 2);
    else console.log('Left out: two processes on Postgres. Set TEST_POSTGRES_URL.');
  }
  if (isAsked('room')) await measureRoom(servers, Number(asked.get('room') || 300));
} finally {
  await servers.close();
}
