import { expect, test } from 'vitest';
import {
  makeHandoverLink,
  makeLink,
  makeRoomLink,
  newToken,
  parseLink,
  parseRoomLink,
  parseServer,
} from './link.ts';
import { TOKEN } from './protocol.ts';

const game = { server: 'https://example.org/games/battleship/', id: 'Ab3_-Ab3_-Ab3_-Ab3_-Ab' };
const link = makeLink(game);

test.each([
  link,
  `Play me! <${link}>, ok?`,
  `${link}.`,
  link.replace('#', 'index.html?from=chat#'),
])('%s leads to the game', (text) => expect(parseLink(text)).toEqual(game));

test.each([link.slice(0, -1), `${link}x`, game.server, link.replace('https', 'file')])(
  '%s leads to no game',
  (text) => expect(parseLink(text)).toBeUndefined(),
);

test('a handover and a room have links of their own', () => {
  for (const handover of [newToken(), `a-b_c.d~${newToken()}-`])
    expect(parseLink(`Go to ${makeHandoverLink(game, handover)}.`)).toEqual({ ...game, handover });
  expect(parseRoomLink(`Come! ${makeRoomLink(game)}.`)).toEqual(game);
  expect([parseRoomLink(link), parseLink(makeRoomLink(game))]).toEqual([undefined, undefined]);
});

test.each([
  ['laptop:2005', 'http://laptop:2005/'],
  ['https://example.org/games', 'https://example.org/games/'],
  ['ftp://example.org', undefined],
  ['two words', undefined],
])('the server %s is %s', (text, server) => expect(parseServer(text)).toBe(server));

test('each token is new, and of the form that the server takes', () => {
  const tokens = new Set(Array.from({ length: 100 }, newToken));
  expect([...tokens].filter((token) => TOKEN.test(token))).toHaveLength(100);
});
