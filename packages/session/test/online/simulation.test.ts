// Two players and a host go through every ending in a room, while requests and answers are lost,
// pages are reloaded, people change device and name, and the server restarts.
import { setTimeout as sleep } from 'node:timers/promises';
import { Random, unwrap } from '@battleship/engine';
import { parseLink, parseRoomLink } from '@battleship/online';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../../../apps/server/src/limits.ts';
import { Uptime } from '../../../../apps/server/src/uptime.ts';
import { Servers, STORES } from '../../../../apps/server/test/support/servers.ts';
import { Connection } from '../../../online/src/connection.ts';
import {
  OnlineSession,
  openRoom,
  RoomBeside,
  RoomSession,
  SeatKeeper,
} from '../../src/online/index.ts';
import { at, TINY } from '../device.ts';
import { deviceOf, place, soon } from './support.ts';

const servers = new Servers();
afterAll(() => servers.close());

const LOST = 0.15;
const CELLS = [at(1, 1), at(0, 0), at(0, 1), at(2, 3)];

/** A person with the room open on a device, and perhaps one of its games. */
class Person {
  device = deviceOf('');
  #keeper;
  #game;
  #beside;
  #pressed;

  constructor(name) {
    this.name = name;
  }

  /** Starts afresh from what the device has stored. */
  load(room = this.room.address, game = this.#keeper?.seat) {
    this.close();
    this.room = new RoomSession(this.device, room);
    this.show(game);
  }

  show(address) {
    for (const open of [this.#game, this.#keeper, this.#beside]) open?.close();
    [this.#game, this.#beside, this.#pressed] = [];
    this.#keeper = address && new SeatKeeper(this.device, address, { handover: address.handover });
  }

  get game() {
    if (!this.#game && this.#keeper?.state.view) {
      this.#game = new OnlineSession(this.#keeper);
      this.#beside = new RoomBeside(this.#game);
    }
    return this.#game;
  }

  get row() {
    return this.room.state.room?.members.find(({ name }) => name === this.name);
  }

  /** Presses a button if the screen has it, unless the last press is still unanswered. */
  press(action) {
    if (!action || this.#pressed) return;
    const pressed = Promise.resolve(action()).then(() => {
      if (this.#pressed === pressed) this.#pressed = undefined;
    });
    this.#pressed = pressed;
  }

  /** Places a fleet, and fires until the game has had so many shots. */
  play(shots) {
    const { draft, turn, view } = this.game ?? {};
    if (draft) this.press(() => place(this.game));
    else if (turn && view.shots.length < shots)
      this.press(() => turn.fire([CELLS[view.enemy.shots.length]]));
  }

  close() {
    this.room?.close();
    this.show(undefined);
  }
}

/** Loses requests and answers, and lets clients try again without their pauses. */
function breakNetwork(random) {
  const { fetch } = globalThis;
  const { pause } = Connection.prototype;
  const lose = () => {
    if (random.fraction() < LOST / 2) throw new Error('lost');
  };
  vi.spyOn(globalThis, 'fetch').mockImplementation(async (...request) => {
    lose();
    const response = await fetch(...request);
    lose();
    return response;
  });
  vi.spyOn(Connection.prototype, 'pause').mockImplementation(function (ms) {
    return pause.call(this, ms / 50);
  });
}

async function moveByRoom(person) {
  const link = unwrap(await (await soon(() => person.room.actions.handOver))());
  person.device = deviceOf('');
  person.load(parseRoomLink(link));
  expect(await (await soon(() => person.room.actions.takeOver))()).toBeUndefined();
  person.load();
}

async function moveByGame(person) {
  const { game } = person;
  await game?.actions.handOver?.();
  if (!game?.handoverLink) return;
  person.device = deviceOf('');
  person.room.close();
  person.show(parseLink(game.handoverLink));
  expect(await (await soon(() => person.game?.actions.takeOver))()).toBeUndefined();
  person.load();
}

async function rename(person, by) {
  const to = `${person.name}+`;
  expect(await by.room.rename(person.name, to)).toBeUndefined();
  person.name = to;
}

const SEEDS = Number(process.env.SIMULATION_SEEDS ?? 2);
const runs = Array.from({ length: SEEDS }, (_, seed) => [seed, STORES[seed % STORES.length]]);

test.each(runs)('with seed %i on %s, all agree on every result', async (seed, kind) => {
  const random = new Random(seed, 'plot');
  const store = await servers.store(kind);
  let server = await servers.start({ store });
  let isTimeUp = false;
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(Uptime.prototype, 'msLeft').mockImplementation((_, allowedMs) =>
    isTimeUp && allowedMs !== LIMITS.openingMs ? 0 : allowedMs,
  );

  const people = ['Host', 'Ada', 'Bo'].map((name) => new Person(name));
  const [host, ...players] = people;
  onTestFinished(async () => {
    for (const person of people) person.close();
    await server.close();
  });
  const address = unwrap(await openRoom(host.device, server.url, TINY, { turnSeconds: 600 }));
  breakNetwork(new Random(seed, 'network'));
  for (const person of people) person.load(address);

  const anyTime = [
    () => random.pick(people).load(),
    () => moveByRoom(host),
    async () => {
      await server.close();
      server = await servers.start({ store, port: server.port });
    },
  ];
  const asMembers = [
    ...anyTime,
    () => moveByRoom(random.pick(players)),
    () => moveByGame(random.pick(players)),
    () => rename(random.pick(players), host),
  ];
  /** Everybody keeps at it until `isDone`, and one mishap comes in between. */
  const until = async (isDone, act, mishaps) => {
    for (let step = random.below(3); step >= 0 && !isDone(); step--) await sleep(1, act());
    await random.pick(mishaps)();
    await soon(() => isDone() || void act());
  };

  /** After how many shots each plot ends a game, how, and who loses: one of the two, or Player Two. */
  const plots = {
    sunk: { shots: 7, ending: 'sunk', loser: 'second', act: () => {} },
    resign: {
      shots: 1,
      ending: 'resigned',
      loser: 'quitter',
      act: (q) => q.press(q.game?.actions.resign),
    },
    withdraw: { shots: 0, ending: 'withdrawn', act: (q) => q.press(q.game?.actions.withdraw) },
    leave: {
      shots: 2,
      ending: 'resigned',
      loser: 'quitter',
      act: (q) => q.press(q.room.actions.leave),
    },
    claim: {
      shots: 1,
      ending: 'timeout',
      loser: 'second',
      act: () => {
        isTimeUp = true;
        for (const player of players) player.press(player.game?.actions.claim);
      },
    },
    end: {
      shots: 3,
      ending: 'withdrawn',
      act: (_, id) => host.room.actions.endGame && host.press(() => host.room.actions.endGame(id)),
    },
    remove: {
      shots: 2,
      ending: 'removed',
      loser: 'quitter',
      act: (quitter) => host.press(quitter.row && host.room.actionsOn(quitter.row).remove),
    },
  };
  const order = [...random.shuffled(Object.keys(plots).slice(0, -1)), 'remove'];
  const scores = new Map(players.map((player) => [player, { wins: 0, losses: 0 }]));
  const played = new Set();

  for (const name of order) {
    const plot = plots[name];
    const gameOf = ({ room }) =>
      played.has(room.state.room?.game) ? undefined : room.state.room?.game;
    const seek = () => {
      for (const player of players) {
        const { join, play } = player.room.actions;
        player.press(join ? () => join(player.name) : play);
      }
    };
    await until(() => players.every(gameOf), seek, anyTime);
    const id = gameOf(players[0]);
    played.add(id);
    for (const person of people) person.show(person.room.enter(id));
    await soon(() => players.every(({ game }) => game?.state.you));
    const seats = new Map(players.map((player) => [player, player.game.state.you]));

    const play = () => {
      for (const player of players) player.play(plot.shots);
    };
    const isThere = ({ game }) => game?.view.shots.length === plot.shots;
    await until(() => players.every(isThere), play, asMembers);
    const quitter = random.pick(players);
    await until(
      () => people.every(({ game }) => game?.state.ending),
      () => plot.act(quitter, id),
      anyTime,
    );
    isTimeUp = false;

    const loser = { quitter, second: players.find((player) => seats.get(player) === 2) }[
      plot.loser
    ];
    const winner = loser && players.find((player) => player !== loser);
    if (winner) [scores.get(winner).wins++, scores.get(loser).losses++];
    for (const person of people) {
      const { state, view, address } = person.game;
      expect([state.ending, winner && view.winner], name).toEqual([plot.ending, seats.get(winner)]);
      const seat = person.device.seats.read(address);
      const status = winner ? (person === winner ? 'won' : 'lost') : 'calledOff';
      if (state.you) expect(seat, name).toMatchObject({ status, ending: plot.ending });
    }
    const sorted = (rows) =>
      rows?.map(({ name, wins, losses }) => `${name} ${wins} ${losses}`).sort();
    const standings = sorted(
      players.map((player) => ({ name: player.name, ...scores.get(player) })),
    );
    for (const { room } of people) {
      const seen = () => [sorted(room.state.room?.members), room.state.room?.games];
      await expect
        .poll(seen, { timeout: 60_000, interval: 2, message: name })
        .toEqual([standings, []]);
    }
  }
  expect(played.size).toBe(7);
});
