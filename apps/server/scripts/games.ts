// What a move costs, and how soon it is heard among many games.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  coordinateOf,
  opponentOf,
  type Player,
  PRESETS,
  packFleet,
  Random,
  unwrap,
} from '@battleship/engine';
import { createGame, newToken, OnlineGame } from '@battleship/online';
import type { Running, Servers } from '../test/support/servers.ts';
import { quantile, report, times } from './measure.ts';

const RULES = PRESETS.classic;
const COST = { games: 50, moves: 40, rounds: 9, limit: 12 };
const LOAD = { games: 1000, moves: 20, everyMs: 2000, limitMs: 100 };

const BARE = `import { createServer } from 'node:http';
  const server = createServer((_, response) => response.end('{"version":1}'));
  server.listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port));`;

type Pair = Record<Player, OnlineGame>;

const random = new Random(1);

/** Games with both fleets placed. With two servers, the two players are on different ones. */
async function startGames(count: number, running: readonly Running[]): Promise<Pair[]> {
  const pairs: Pair[] = [];
  while (pairs.length < count) {
    const batch = await times(25, async (index): Promise<Pair> => {
      const urlFor = (seat: number): string => running[(index + seat) % running.length]?.url ?? '';
      const token = newToken();
      const created = await createGame(urlFor(1), token, RULES);
      if (!created.ok) throw new Error(created.refusal.code);
      const pair = {
        1: new OnlineGame({ ...created.value, token }),
        2: new OnlineGame({ ...created.value, server: urlFor(2), token: newToken() }),
      };
      await pair[2].join();
      for (const player of [1, 2] as const) {
        await pair[player].until(({ view }) => view);
        await pair[player].send({
          type: 'fleet',
          player,
          ships: unwrap(packFleet(RULES, { random })),
        });
      }
      return pair;
    });
    pairs.push(...batch);
  }
  return pairs;
}

/** Plays one game's moves. Gives the milliseconds from each being sent until both have heard it. */
async function playMoves(pair: Pair, moves: number, everyMs = 0): Promise<number[]> {
  const cells = random.shuffled(
    Array.from({ length: 100 }, (_, index) => coordinateOf(RULES, index)),
  );
  const start = performance.now() + random.fraction() * everyMs;
  const delays: number[] = [];
  for (const [move, at] of cells.slice(0, moves).entries()) {
    const due = start + move * everyMs;
    if (due > performance.now()) await sleep(due - performance.now());
    const player = move % 2 === 0 ? 1 : 2;
    const sent = performance.now();
    const refusal = await pair[player].send({ type: 'fire', player, at });
    if (refusal) throw new Error(refusal.code);
    await pair[opponentOf(player)].until(({ view }) => view && view.shots.length > move);
    delays.push(performance.now() - sent);
  }
  return delays;
}

function closeGames(pairs: readonly Pair[]): void {
  for (const client of pairs.flatMap((pair) => [pair[1], pair[2]])) client.close();
}

async function microsecondsOf(server: Running, work: () => Promise<unknown>): Promise<number> {
  const before = await server.usage();
  await work();
  return (await server.usage()).microseconds - before.microseconds;
}

export async function measureCost(servers: Servers): Promise<void> {
  const bare = await servers.run(BARE);
  const server = await servers.serve({ store: await servers.store() });
  const count = COST.games * COST.moves;
  const ask = async (): Promise<void> => {
    for (let request = 0; request < 3 * COST.moves; request++) await (await fetch(bare.url)).text();
  };
  const rounds: { answer: number; move: number }[] = [];
  for (let round = 0; round <= COST.rounds; round++) {
    const answer = (await microsecondsOf(bare, () => times(COST.games, ask))) / (3 * count);
    const pairs = await startGames(COST.games, [server]);
    const play = (): Promise<unknown> =>
      Promise.all(pairs.map((pair) => playMoves(pair, COST.moves)));
    const move = (await microsecondsOf(server, play)) / count;
    closeGames(pairs);
    // The first round warms both up.
    if (round > 0) rounds.push({ answer, move });
  }
  const median = (of: (round: (typeof rounds)[0]) => number): number =>
    quantile(rounds.map(of), 0.5);
  const ratio = median(({ move, answer }) => move / answer);
  report(
    `A move, stored and heard by both: ${median(({ move }) => move).toFixed(0)} µs, a bare answer ` +
      `${median(({ answer }) => answer).toFixed(0)} µs, ratio ${ratio.toFixed(1)} (limit ${COST.limit})`,
    ratio <= COST.limit,
  );
}

export async function measureLoad(
  servers: Servers,
  kind: string,
  processes: number,
): Promise<void> {
  const store = await servers.store(kind);
  const running = await times(processes, () => servers.serve({ store }));
  const memory = async (): Promise<[heap: number, resident: number]> => {
    const usages = await Promise.all(running.map((server) => server.usage(true)));
    return usages.reduce(
      ([heap, resident], { heapUsed, rss }) => [heap + heapUsed, resident + rss],
      [0, 0],
    );
  };
  const before = await memory();
  const pairs = await startGames(LOAD.games, running);
  const delays = (
    await Promise.all(pairs.map((pair) => playMoves(pair, LOAD.moves, LOAD.everyMs)))
  ).flat();
  const after = await memory();
  closeGames(pairs);
  await Promise.all(running.map((server) => server.stop('SIGTERM')));

  const perGame = (part: 0 | 1): string =>
    ((after[part] - before[part]) / LOAD.games / 1000).toFixed(0);
  const [median, slowest] = [quantile(delays, 0.5), quantile(delays, 0.99)];
  report(
    `${LOAD.games} games on ${kind}, ${processes} process(es): heard in ${median.toFixed(1)} ms, 99% in ` +
      `${slowest.toFixed(0)} ms; ${perGame(0)} kB of heap and ${perGame(1)} kB resident for each game`,
    processes > 1 || slowest <= LOAD.limitMs,
  );
}
