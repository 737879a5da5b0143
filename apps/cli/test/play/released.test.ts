// The folder that release 2 left behind: two drafts, a seat with a draft, and a finished seat.
import { cpSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { makePlacement } from '@battleship/engine';
import { isListed } from '@battleship/session';
import { memoryDevice } from '@battleship/session/test';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listRows } from '../../src/play/games/game-list.ts';
import { readGameFile } from '../../src/play/games/game-text.ts';
import { SeatFiles } from '../../src/play/games/seat-files.ts';
import { TerminalLocale } from '../../src/play/locale.ts';
import { sandbox } from '../run.ts';

function deviceWithOldFiles() {
  const { folder, path } = sandbox();
  cpSync(new URL('fixtures/saves', import.meta.url), path('battleship'), { recursive: true });
  vi.stubEnv('XDG_STATE_HOME', folder);
  onTestFinished(() => vi.unstubAllEnvs());
  return { ...memoryDevice(), seats: new SeatFiles() };
}

test.each([
  ['Two players', '2:2,b,H', '2:1,a,H 1:3,d,H'],
  ['Computer: Hard', '2:2,a,H', '2:1,a,H 1:3,d,H'],
])('the draft of a game for %s opens, with the fleet that was ready', async (who, own, other) => {
  const games = listRows(deviceWithOldFiles(), new TerminalLocale('en'));
  const { session } = await games.find(({ description }) => description.includes(who)).open();
  const placements = (ships) => ships.map(makePlacement).join(' ');
  session.takeDevice();
  expect(placements(session.view.own.ships)).toBe(own);
  await session.draft.placeAtRandom();
  await session.draft.ready();
  await session.resign();
  const { own: waters, enemyShips } = session.view;
  expect([placements(waters.ships), placements(enemyShips)]).toContain(other);
});

test('a seat keeps its token and its draft, and a finished one stays off the list', () => {
  const { seats } = deviceWithOldFiles();
  const [open, finished] = seats.all();
  expect(seats.read(open)).toMatchObject({
    token: '44382db9a335e1a341dc1a882d9b6d9d',
    draft: [{ type: 'arrange', ships: [{ row: 2, column: 0, rows: 1, columns: 2 }] }],
  });
  expect(seats.read(finished)).toMatchObject({
    token: '5f7a573ac36aeeed070f965f49021f86',
    status: 'over',
  });
});

test("release 3's seat keeps its unsent moves", () => {
  const file = new URL('fixtures/seat-with-unsent-moves-3.txt', import.meta.url);
  const { seat } = readGameFile(fileURLToPath(file));
  expect([seat.status, seat.opponent, isListed(seat)]).toEqual(['yourTurn', 'Bo', true]);
  expect(JSON.parse(seat.outbox).map(({ body }) => body.type)).toEqual(['fire', 'resign']);
});
