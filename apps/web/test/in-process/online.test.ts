import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PRESETS, shotsOf, viewOf } from '@battleship/engine';
import { createGame, newToken } from '@battleship/online';
import { expect, test, vi } from 'vitest';
import { openText } from '../../src/open/open.ts';
import { SERVER, seatOf } from '../../src/storage/seats.ts';
import { answerOf, Friend } from '../support/friend.ts';
import { rulesWith } from '../support/games.ts';
import {
  all,
  chooseFile,
  counts,
  customRules,
  download,
  ENEMY,
  fill,
  find,
  lists,
  load,
  OWN,
  pick,
  press,
  savedGame,
  shipCells,
  shows,
  texts,
} from './page.ts';
import { useServer } from './server.ts';

const server = useServer();
const TINY = rulesWith(4, '2:1');
const [STATUS, ROWS] = ['.connection', '.game-list a'];
const MARKUP = '=<img src=x onerror=alert(1)>';

/** The page joins a friend's game as Player Two, and both place. */
async function joinFriend(options: Parameters<typeof Friend.invite>[2] = {}): Promise<Friend> {
  const friend = await Friend.invite(server.url, TINY, options);
  await load(`#online=${friend.id}`);
  await press('Join');
  await pick(OWN, 'A1');
  await press('Ready');
  await friend.place('2:3,c,H');
  await find('.battle');
  return friend;
}

async function invite(): Promise<Friend> {
  await customRules(4, '2:1');
  await press('Play a friend');
  await press('Make the link');
  await shows('h1', 'Invite a friend');
  return new Friend({ server: server.url, id: location.hash.slice(-22) });
}

const refreshList = (): boolean => document.dispatchEvent(new Event('visibilitychange'));

test('names are remembered, checked, and shown as text in the page, the title and the CSV', async () => {
  const friend = await Friend.invite(server.url, TINY, { name: MARKUP });
  await openText(`Play Battleship with me ${SERVER}#online=${friend.id} tonight`);
  await load();
  await shows('h1', `${MARKUP} invites you to play`);
  await fill(/^Your name/, 'x'.repeat(33));
  await shows('form', 'A name has 1 to 32 printable characters.');
  await find('[aria-disabled=true]', 'Join');
  await fill(/^Your name/, ' Åse ');
  await press('Join');
  await friend.until(({ names }) => names[2] === 'Åse');
  await friend.place('2:3,c,H');
  await shows(STATUS, `Your opponent is ready. ${MARKUP} is here`);
  await pick(OWN, 'A1');
  await press('Ready');
  await shows('h1', `${MARKUP}’s turn`);
  expect(document.title).toBe(`${MARKUP}’s turn · Battleship`);
  expect(texts('button').join()).not.toMatch(/Hint|Spy|Review|Download/);
  const enemy = `${MARKUP}’s waters`;
  expect(all('[data-ship]')).toHaveLength(2);

  await friend.fire('A1');
  await pick(enemy, 'D4');
  await friend.fire('B1');
  await shows('h1', `${MARKUP} wins!`);
  expect(all('img')).toEqual([]);
  expect(shotsOf(await savedGame())).toHaveLength(3);
  await press('Review');
  await lists('th[scope=col]', 'img src', 'You');
  await press('Logbook');
  await shows(ROWS, `Lost 4×4 · Online · ${MARKUP}`);
  expect(await download('Export CSV')).toContain(`,sunk,"'${MARKUP}"\r\n`);
  const exported = await download('Export JSON');
  await press('Delete this game');
  await chooseFile(exported);
  await shows(ROWS, MARKUP);

  await press('Battleship');
  await press('Play a friend');
  expect(await find('dialog input')).toHaveProperty('value', 'Åse');
});

test('a watcher takes no seat, sees no ship, and follows the rematch', async () => {
  const one = await Friend.invite(server.url, TINY);
  const two = new Friend({ server: server.url, id: one.id });
  await load(`#online=${one.id}.`);
  await shows('main', '4×4 · ships 2');
  await two.join();
  await two.place();
  await shows('main', /Player Two is ready\..*You are watching/);
  await one.place();
  await one.fire('A1');
  await counts('.move', 1);
  expect(all('.ship.afloat, [data-ship], [aria-readonly=false]')).toEqual([]);
  await two.resign();
  await shows('.latest', 'Player Two resigned.');
  await Promise.all([one.rematch(), two.rematch()]);
  await press('Watch rematch');
  await shows('h1', 'The fleets are being placed');
  await load('#');
  expect(all(ROWS)).toEqual([]);
});

test('a clock counts down to a claim, whose reason reaches the screen, the save and the logbook', async () => {
  await joinFriend({ turnSeconds: 5 });
  await shows('.footer', '5 seconds a turn');
  await shows('[role=timer]', /Time left: 0:0[1-5]/);
  await press('Claim the win');
  await shows('.status', /You win!.*Your opponent ran out of time\./);
  expect(viewOf(await savedGame(), 2).ending).toBe('timeout');
  await press('Logbook');
  await lists(ROWS, /^Won.*on time/);
  expect(await download('Export CSV')).toMatch(/,timeout,\r\n$/);
});

test('a game that ends in placing is in the logbook, and in its export', async () => {
  const friend = await Friend.invite(server.url, TINY, { name: 'Bo' });
  await load(`#online=${friend.id}`);
  await press('Join');
  await shows('h1', 'Place your fleet');
  await friend.resign();
  await shows('main', /You win!.*Bo resigned\./);
  await press('Logbook');
  const exported = await download('Export JSON');
  await press('Delete this game');
  await chooseFile(exported);
  await lists(ROWS, /^Won 4×4 · Online · Bo.*by resignation/);
  await press(/^Won/);
  await shows('.status', /You win!.*Bo resigned\./);
  expect(texts('button').join()).not.toContain('Review');
});

test('the list follows a game, and keeps its end and a rematch until they are seen', async () => {
  const friend = await joinFriend({ name: 'Bo' });
  await press('Battleship');
  await lists(ROWS, 'Waiting for your opponent 4×4 · Bo');
  await friend.fire('D4');
  await lists(ROWS, /^Your turn.*1 shot/);

  await load('#history');
  await friend.resign();
  await friend.rematch();
  await load('#');
  await lists(ROWS, /^You won.*rematch offered/);
  await press(/^You won/);
  await shows(STATUS, 'Your opponent asks for a rematch.');
  await press('Decline');
  await friend.until(({ rematchStatus }) => rematchStatus === 'declined');
  await press('New game');
  await counts(ROWS, 0);
});

test('the list has the game that needs the player first, which also calls from a hidden tab', async () => {
  const first = await joinFriend({ name: 'First', turnSeconds: 600 });
  await joinFriend({ name: 'Second' });
  await press('Battleship');
  await lists(ROWS, /^Waiting.*Second/, /^Waiting.*First.*Time left: (9:|10:00)/);
  await first.fire('D4');
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  refreshList();
  await expect.poll(() => document.title).toBe('● Your turn · Battleship');
  await lists(ROWS, /^Your turn.*First/, /Second/);
  hidden.mockReturnValue(false);
  refreshList();
  await expect.poll(() => document.title).toBe('Battleship');
});

test('with no network a reload shows the boards, and a shot outlasts being taken off the list', async () => {
  const friend = await joinFriend();
  await friend.fire('D4');
  await shows('h1', 'Your turn');
  server.isAway = true;
  await load();
  await shows(STATUS, 'Reconnecting…');
  expect(shipCells(OWN)).toEqual(['A1', 'B1']);
  await pick(ENEMY, 'A1');
  await press('Battleship');
  await press('Take off the list');
  await counts(ROWS, 0);
  server.isAway = false;
  refreshList();
  await friend.until(({ view }) => view?.shots.length === 2);
});

test('the asker of a rematch sees it waiting, declined or accepted', async () => {
  const refuser = await joinFriend();
  await refuser.resign();
  await press('Rematch');
  await shows(STATUS, 'Waiting for an answer to your rematch…');
  await refuser.declineRematch();
  await shows(STATUS, 'The rematch was declined.');
  await press('Rematch');
  await press('Take back');
  await shows(STATUS, 'The offer of a rematch was taken back.');

  const friend = await joinFriend();
  await friend.resign();
  await find('button', 'Rematch');
  const [next] = await Promise.all([friend.rematch(), press(/^(Rematch|Accept rematch)$/)]);
  await shows('h1', 'Place your fleet');
  expect(location.hash).toBe(`#online=${answerOf(next)}`);
});

test('an invitation is withdrawn, and nobody has resigned', async () => {
  const visitor = await invite();
  await press('Withdraw');
  await shows('dialog', 'Withdraw this invitation?');
  await press('Withdraw');
  await shows('main', /The game was called off.*The invitation was withdrawn\./);
  expect(texts('main').join()).not.toMatch(/resigned|Rematch/);
  await visitor.until(({ ending }) => ending === 'withdrawn');
});

test('a visitor to a withdrawn invitation is not told that they are watching', async () => {
  const friend = await Friend.invite(server.url, TINY);
  await friend.resign();
  await load(`#online=${friend.id}`);
  await shows('h1', 'The game was called off');
  expect(texts(STATUS)).toEqual(['']);
});

test('the question of withdrawing goes when somebody joins, and of resigning at the end', async () => {
  const friend = await invite();
  await press('Withdraw');
  await shows('dialog', 'Withdraw this invitation?');
  await friend.join();
  await shows('h1', 'Place your fleet');
  await counts('dialog', 0);

  await press('Resign');
  await friend.place();
  await shows(STATUS, 'Your opponent is ready.');
  await shows('dialog', 'Resign this game?');
  await friend.resign();
  await counts('dialog', 0);
});

test('a resignation while cut off is kept, and not offered again', async () => {
  const { id } = await joinFriend();
  server.isAway = true;
  await press('Resign');
  await find('dialog');
  await press('Resign');
  await shows(STATUS, 'Your move is not sent yet.');
  expect(texts('button').join()).not.toMatch(/Resign|Withdraw/);
  expect(JSON.parse(`${seatOf(id)?.outbox}`)).toHaveLength(1);
  server.isAway = false;
  dispatchEvent(new Event('online'));
  await shows('.latest', 'You resigned.');
});

test('a salvo’s marks and an unsent salvo outlast leaving, and the logbook outlasts the server', async () => {
  const friend = await Friend.invite(server.url, rulesWith(4, '2:2', PRESETS.salvo));
  await load(`#online=${friend.id}`);
  await press('Join');
  await pick(OWN, 'A1', 'A3');
  await press('Ready');
  await friend.place('2:1,a,H', '2:3,a,H');
  await friend.fire('A1', 'D4');
  await shows('[role=log]', 'Opponent: A1, hit; D4, miss');
  await pick(ENEMY, 'A1');
  await load();
  await pick(ENEMY, 'D4');
  server.isAway = true;
  await press('Fire');
  await shows(STATUS, 'Your move is not sent yet.');
  await press('Battleship');
  await shows('.online-games', /a move is not sent yet.*The server does not answer/);
  server.isAway = false;
  refreshList();
  await friend.until(({ view }) => view?.shots.length === 4);

  await friend.resign();
  await load(`#online=${friend.id}`);
  await press('Review');
  await press('To the end');
  await shows('.commentary', 'Your opponent resigned.');
  server.isAway = true;
  await press('Back to the game');
  await shows('h1', 'You win!');
  expect(location.hash).toMatch(/^#game=/);
  expect(shipCells(OWN)).toEqual(['B1', 'A3', 'B3']);
  expect(texts('button')).not.toContain('Rematch');
});

test('a link from another device moves that one seat, once', async () => {
  const token = newToken();
  const [moved, kept] = [
    await createGame(server.url, token, TINY),
    await createGame(server.url, token, TINY),
  ].map(answerOf);
  if (!moved || !kept) throw new Error('No games');
  const fragment = new URL(answerOf(await new Friend(moved, token).handOver())).hash;
  await load(fragment);
  await press('Continue here');
  await shows('h1', 'Invite a friend');
  await load(`#online=${kept.id}`);
  await find('button', 'Join');

  localStorage.clear();
  localStorage.setItem('battleship.token', JSON.stringify({ version: 1, token: newToken() }));
  await load(fragment);
  await shows(STATUS, 'This link has been used or has expired');
  expect(texts('button').join()).not.toMatch(/Continue here|Join/);
});

test('a seat and its draft that release 2 stored open', async () => {
  const stored: Record<string, string> = JSON.parse(
    readFileSync(join(import.meta.dirname, '../fixtures/release-2/storage.json'), 'utf8'),
  );
  const seat = Object.values(stored)
    .map((text) => JSON.parse(text))
    .find(({ status }) => status === 'inviting');
  const token = String(stored['battleship.token']);
  const { id } = answerOf(await createGame(server.url, JSON.parse(token).token, seat.rules));
  localStorage.setItem('battleship.token', token);
  localStorage.setItem(`battleship.online.${id}`, JSON.stringify({ ...seat, server: SERVER }));
  await load('#');
  await press(/^Nobody has joined yet 4×4/);
  await expect.poll(() => shipCells(OWN)).toEqual(['B2', 'C2']);
});

test('a server that is away, a wrong link and a link to another server are told', async () => {
  await press('Play a friend');
  server.isAway = true;
  await press('Make the link');
  await shows('dialog', 'The server does not answer.');
  server.isAway = false;
  await load(`#online=${'A'.repeat(22)}`);
  await shows('main', 'There is no such game');
  await load(`#room=${'A'.repeat(22)}`);
  await shows('main', 'There is no such room');
  await openText(`https://example.org/#room=${'A'.repeat(22)}`);
  await shows('.notices', 'on another server: https://example.org/');
});
