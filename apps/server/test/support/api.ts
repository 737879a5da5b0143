import { hash } from 'node:crypto';
import { newToken } from '@battleship/online';

export const RULES = {
  rows: 3,
  columns: 4,
  fleet: '2:1,1:1',
  contact: 'any',
  announce: true,
  fireAgain: false,
};
export const FLEETS = { 1: ['2:1,a,H', '1:3,d,H'], 2: ['2:2,b,V', '1:1,d,H'] };

/** One request, as `curl` would make it. */
export async function call(url, token, body, headers = {}) {
  const response = await fetch(url, {
    method: body === undefined ? 'GET' : 'POST',
    headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  });
  return { status: response.status, body: await response.json(), headers: response.headers };
}

/** A new game and its requests. Player 0 has no token. `at` gives the same game on another server. */
export async function createdGame(server, rules = RULES, fields = {}) {
  const tokens = [undefined, newToken(), newToken(), newToken()];
  const { id } = (await call(`${server.url}api/games`, tokens[1], { rules, ...fields })).body;
  return gameOf(server, id, tokens);
}

export function gameOf(server, id, tokens) {
  const at = ({ url }) => {
    const path = `${url}api/games/${id}`;
    return {
      id,
      tokens,
      path,
      at,
      state: async (player, query = '') => (await call(path + query, tokens[player])).body,
      post: (player, route, body = {}) => call(`${path}/${route}`, tokens[player], body),
      move: (player, move) => call(`${path}/moves`, tokens[player], { id: newToken(), ...move }),
    };
  };
  return at(server);
}

/** At version 3, with Player One to fire. */
export async function gameInPlay(server, rules = RULES, fields = {}) {
  const game = await createdGame(server, rules, fields);
  await game.post(2, 'join');
  for (const player of [2, 1]) await game.move(player, fleet(player));
  return game;
}

const tokenOf = (name) => name && hash('sha256', name);

/** A new room. `host` made it, and `names` have joined it. */
export async function createdRoom(server, names = [], fields = {}) {
  const created = await call(`${server.url}api/rooms`, tokenOf('host'), {
    rules: RULES,
    ...fields,
  });
  const room = roomOf(server, created.body.id);
  for (const name of names) await room.post(name, 'join', { name });
  return room;
}

/** A room's requests, each from the device with that name. */
export function roomOf(server, id) {
  const at = (server) => {
    const path = `${server.url}api/rooms/${id}`;
    const post = (name, route, body = {}) => call(`${path}/${route}`, tokenOf(name), body);
    const seek = async (name) => (await post(name, 'seek')).body.game;
    const seekUntilPaired = async (name) => {
      const { body } = await post(name, 'seek');
      return body.status === 'waiting' ? seekUntilPaired(name) : body.game;
    };
    /** A game in which `first` is numbered 1, whichever seat that is. */
    const gameOfTwo = (id, first, second) =>
      gameOf(server, id, [undefined, tokenOf(first), tokenOf(second)]);
    return {
      id,
      path,
      at,
      post,
      seek,
      tokenOf,
      gameOfTwo,
      state: async (name, query = '') => (await call(path + query, tokenOf(name))).body,
      pair: async (...two) => gameOfTwo((await Promise.all(two.map(seekUntilPaired)))[0], ...two),
    };
  };
  return at(server);
}

export const fleet = (player) => ({ type: 'fleet', ships: FLEETS[player] });
export const [claim, resign] = [{ type: 'claim' }, { type: 'resign' }];
export const fire = (at, id) => ({ type: 'fire', at, ...(id && { id }) });
export const outcomeOf = ({ status, body }) => [status, body.refusal?.code];
