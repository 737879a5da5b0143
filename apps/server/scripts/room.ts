// A room of bots that seek, place and fire at random, game after game.
import { setTimeout as sleep } from 'node:timers/promises';
import { coordinateOf, PRESETS, packFleet, Random, unwrap } from '@battleship/engine';
import {
  createRoom,
  newToken,
  OnlineGame,
  type OnlineOptions,
  type OnlineResult,
  OnlineRoom,
} from '@battleship/online';
import type { Servers } from '../test/support/servers.ts';
import { quantile, report, times } from './measure.ts';

const RULES = PRESETS.classic;
/** A bot thinks for up to twice `thinkMs`, so the room makes about 500 moves a second. */
const ROOM = { bots: 200, thinkMs: 200, limitMs: 100 };

const random = new Random(1);
/** When each game's latest shot was sent. */
const sent = new Map<string, number>();
/** The milliseconds from each shot being sent until the other player has heard it. */
const delays: number[] = [];

function required<T>(result: OnlineResult<T>): T {
  if (!result.ok) throw new Error(result.refusal.code);
  return result.value;
}

async function play(options: OnlineOptions, end: number): Promise<void> {
  const game = new OnlineGame(options);
  const player = (await game.until(({ view }) => view)).you ?? 1;
  await game.send({ type: 'fleet', player, ships: unwrap(packFleet(RULES, { random })) });
  const cells = Array.from({ length: 100 }, (_, index) => coordinateOf(RULES, index));
  for (const at of random.shuffled(cells)) {
    const { view } = await game.until(
      ({ view }) => view?.winner ?? (view?.phase === 'play' && view.turn === player),
    );
    if (!view || view.winner) break;
    const since = sent.get(options.id);
    if (since) delays.push(performance.now() - since);
    await sleep(2 * ROOM.thinkMs * random.fraction());
    sent.set(options.id, performance.now());
    const isOver = performance.now() > end;
    const refusal = await game.send(
      isOver ? { type: 'resign', player } : { type: 'fire', player, at },
    );
    if (refusal) throw new Error(refusal.code);
  }
  game.close();
}

export async function measureRoom(servers: Servers, seconds: number): Promise<void> {
  const { url } = await servers.serve({ store: await servers.store() });
  const token = newToken();
  const address = required(await createRoom(url, token, RULES, { turnSeconds: 60 }));
  const projector = new OnlineRoom({ ...address, token });
  const end = performance.now() + seconds * 1000;
  const closing = sleep(seconds * 1000).then(() => projector.closeRoom());
  await times(ROOM.bots, async (index) => {
    const seat = { ...address, token: newToken() };
    const room = new OnlineRoom(seat);
    await room.join(`Bot ${index}`);
    for (let game = await room.seek(); game.ok && game.value; game = await room.seek())
      await play({ ...seat, id: game.value }, end);
    room.close();
  });
  await closing;
  const { room } = await projector.until((state) => state.room?.games.length === 0);
  projector.close();

  const games = room?.members.reduce((sum, { wins }) => sum + wins, 0);
  const slowest = quantile(delays, 0.99);
  report(
    `A room of ${ROOM.bots} bots for ${seconds} s: ${games} games, ${delays.length} moves heard in ` +
      `${quantile(delays, 0.5).toFixed(1)} ms, 99% in ${slowest.toFixed(0)} ms (limit ${ROOM.limitMs})`,
    slowest <= ROOM.limitMs && games === sent.size,
  );
}
