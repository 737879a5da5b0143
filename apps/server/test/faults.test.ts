// Every kind of write meets every failure that its store can have, in a seeded order.
import { spawnSync } from 'node:child_process';
import { Random } from '@battleship/engine';
import { newToken } from '@battleship/online';
import Database from 'libsql';
import pg from 'pg';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import {
  claim,
  createdRoom,
  fire,
  fleet,
  gameInPlay,
  gameOf,
  RULES,
  resign,
} from './support/api.ts';
import { httpServer, proxyTo } from './support/proxy.ts';
import { query, Servers, STORES } from './support/servers.ts';

const servers = new Servers();
afterAll(() => servers.close());

const WRITES = [
  ...['game invitation', 'game offer', 'game room', 'join', 'fleet', 'fire', 'resign', 'claim'],
  ...['refused', 'forfeit', 'rematch', 'rematch-answer', 'accepted', 'handover', 'takeover'],
  ...['room', 'member', 'pair', 'result', 'remove', 'close', 'wait', 'stop', 'open', 'leave'],
  ...['rename', 'room handover', 'room takeover', 'reseat', 'lapse', 'end', 'withdraw'],
];

/** For each store: where the server finds it, and how each failure begins and ends. */
const FAULTS = {
  async sqlite(store, pidOf) {
    const other = new Database(store);
    const limitFiles = (bytes) => spawnSync('prlimit', [`--pid=${pidOf()}`, `--fsize=${bytes}:`]);
    const faults = {
      locked: [() => other.exec('begin immediate'), () => other.exec('rollback')],
      lost: [() => 'lose the answer', () => {}],
      ...(process.platform === 'linux' && {
        full: [() => limitFiles(0), () => limitFiles('unlimited')],
      }),
    };
    return { location: store, faults };
  },

  async postgres(store) {
    const [proxy, other] = [await proxyTo(store), new pg.Client(store)];
    await other.connect();
    onTestFinished(() => other.end());
    await other.query(`alter database ${other.database} set lock_timeout = 20;
      create function no_space() returns trigger language plpgsql as $$ begin raise disk_full; end $$`);
    const onEach = (sql) =>
      ['games', 'rooms', 'entries']
        .map((table) => sql.replace('TABLE', `battleship_${table}`))
        .join(';');
    const setMode = (mode) => () => {
      proxy.mode = mode;
    };
    const faults = {
      locked: [
        () => other.query(`begin; ${onEach('lock TABLE in exclusive mode')}`),
        () => other.query('rollback'),
      ],
      full: [
        () =>
          other.query(
            onEach('create trigger disk before insert on TABLE execute function no_space()'),
          ),
        () => other.query(onEach('drop trigger disk on TABLE')),
      ],
      cut: [() => proxy.cut(), setMode('open')],
      lost: [setMode('forgetful'), setMode('open')],
    };
    return { location: proxy.url, faults };
  },
};

/** Makes every kind of write. Gives the games, the room, and each move with its answer. */
async function playEverything(server) {
  const moves = [];
  const move = async (game, person, sent) => {
    const id = newToken();
    const { status } = await game.move(person, { ...sent, id });
    moves.push({ id, status });
  };
  const rematchOf = async (game, person) =>
    gameOf(server, (await game.post(person, 'rematch')).body.id, game.tokens);

  const first = await gameInPlay(server, RULES, { turnSeconds: 5 });
  for (const person of [2, 1]) await move(first, person, fire('1,a'));
  const code = newToken();
  await first.post(1, 'handover', { code });
  await first.post(3, 'takeover', { code });
  await move(first, 3, claim);
  const second = await rematchOf(first, 2);
  await first.post(3, 'rematch');
  await move(second, 2, resign);
  const third = await rematchOf(second, 2);
  await second.post(3, 'rematch/decline');
  const fourth = await rematchOf(second, 3);
  await move(fourth, 3, { type: 'withdraw' });

  const room = await createdRoom(server, ['A', 'B', 'C']);
  const paired = await room.pair('A', 'B');
  await move(paired, 1, fleet(1));
  await move(paired, 1, resign);
  const moved = await room.pair('A', 'C');
  await room.post('A', 'handover', { code });
  await room.post('Phone', 'takeover', { code });
  await room.post('host', 'rename', { name: 'A', to: 'Ada' });
  await room.post('host', 'remove', { name: 'C' });
  for (const name of ['D', 'E', 'F', 'G']) await room.post(name, 'join', { name });
  const [ended, stopped] = [await room.pair('D', 'E'), await room.pair('F', 'G')];
  await room.post('host', 'end', { game: ended.id });
  await room.post('F', 'stop');
  await room.post('B', 'leave');
  const lapsed = await room.pair('D', 'G');
  await room.post('Hurry', 'join', { name: 'Hurry' });
  await expect.poll(async () => (await room.state()).games, { timeout: 60_000 }).toEqual([]);
  await room.post('host', 'close');
  return {
    games: [first, second, third, fourth, paired, moved, ended, stopped, lapsed],
    room,
    moves,
  };
}

test.each(STORES)('on %s, whatever was answered is stored, once', async (kind) => {
  const store = await servers.store(kind);
  const { location, faults } = await FAULTS[kind](store, () => server.pid);
  const random = new Random(19);
  const plan = new Map(WRITES.map((write) => [write, random.shuffled(Object.keys(faults))]));

  const send = fetch;
  const surprises = [];
  let [write, fault] = [];
  const control = await httpServer(async ({ url }, response) => {
    const asked = new URL(url, control).searchParams;
    if (asked.has('kind')) {
      write = asked.get('kind');
      fault = plan.get(write).pop();
      const order = fault && (await faults[fault][0]());
      return response.end(typeof order === 'string' ? order : '');
    }
    const outcome = fault && asked.get('outcome');
    if (outcome === 'needless') plan.get(write).push(fault);
    if (outcome === 'written') surprises.push(`${write} passed ${fault}`);
    if (
      outcome === 'failed' &&
      fault === 'full' &&
      (await send(`${server.url}api/health`)).status !== 503
    )
      surprises.push(`healthy after ${write} failed`);
    if (fault) await faults[fault][1]();
    response.end();
  });
  const script = new URL('support/faulty-server.ts', import.meta.url);
  const options = { store: location, site: servers.folder };
  const server = await servers.run(
    `const { serveFaulty } = await import(${JSON.stringify(script)});
    await serveFaulty(${JSON.stringify(options)}, ${JSON.stringify(control)});`,
    '--import=tsx',
  );

  // As a client does, a request that gets 503 is sent again.
  onTestFinished(() => vi.unstubAllGlobals());
  vi.stubGlobal('fetch', async (...request) => {
    const response = await send(...request);
    return response.status === 503 ? response.text().then(() => fetch(...request)) : response;
  });
  // A write whose answer was lost is not made again, so the failures after it need another round.
  const rounds = [await playEverything(server), await playEverything(server)];
  expect([[...plan].filter(([, left]) => left.length > 0), surprises]).toEqual([[], []]);
  expect((await send(`${server.url}api/health`)).status).toBe(200);
  await server.stop('SIGKILL');

  const rows = await query(store, 'select entry_json from battleship_entries');
  const stored = rows.map(({ entry_json }) => JSON.parse(entry_json).move?.id);
  const again = await servers.start({ store });
  for (const { games, room, moves } of rounds) {
    expect(
      moves.map(({ id, status }) => [status, stored.filter((other) => other === id).length]),
    ).toEqual([[409, 0], ...Array(6).fill([200, 1])]);
    expect(await Promise.all(games.map((game) => game.at(again).state(3)))).toMatchObject([
      { version: 6, you: 1, ending: 'timeout', rematchStatus: 'accepted' },
      { version: 4, you: 2, ending: 'resigned', rematchStatus: 'withdrawn' },
      ...Array(2).fill({ version: 2, you: 1, ending: 'withdrawn' }),
      { version: 3, you: null, ending: 'resigned' },
      { version: 2, names: expect.arrayContaining(['Ada', 'C']), ending: 'removed' },
      ...Array(3).fill({ version: 2, ending: 'withdrawn' }),
    ]);
    expect(await room.at(again).state('Phone')).toMatchObject({
      version: 37,
      closed: true,
      you: 'Ada',
      members: [
        { name: 'B', wins: 1, losses: 0, gone: 'left' },
        { name: 'Ada', wins: 1, losses: 1 },
        ...['D', 'E', 'F', 'G', 'Hurry'].map((name) => ({ name, wins: 0, losses: 0 })),
        { name: 'C', wins: 0, losses: 1, gone: 'removed' },
      ],
    });
  }
});
