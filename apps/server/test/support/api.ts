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
export async function createdGame(server, rules = RULES) {
  const tokens = [undefined, newToken(), newToken(), newToken()];
  const { id } = (await call(`${server.url}api/games`, tokens[1], { rules })).body;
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
export async function gameInPlay(server, rules = RULES) {
  const game = await createdGame(server, rules);
  await game.post(2, 'join');
  for (const player of [2, 1]) await game.move(player, { type: 'fleet', ships: FLEETS[player] });
  return game;
}

export const fire = (at, id) => ({ type: 'fire', at, ...(id && { id }) });
export const outcomeOf = ({ status, body }) => [status, body.refusal?.code];
