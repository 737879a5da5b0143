import { createRoom, newToken, OnlineRoom, parseRoomLink } from '@battleship/online';
import { expect, onTestFinished, test } from 'vitest';
import { answerOf, member } from '../support/friend.ts';
import { rulesWith } from '../support/games.ts';
import {
  counts,
  customRules,
  fill,
  find,
  lists,
  load,
  PROBLEM,
  press,
  shows,
  texts,
} from './page.ts';
import { useServer } from './server.ts';

const server = useServer();
const ROWS = '.standings tbody tr';

test('a host opens a room, watches a game, removes a member and closes the room', async () => {
  await customRules(4, '2:1');
  await press('Open a room');
  await fill(/^Title/, '<b>3B</b>');
  const limit = Object.assign(await find('select'), { value: '60' });
  limit.dispatchEvent(new Event('change'));
  await press('Make the link');
  await shows('.room .banner', /<b>3B<\/b>4×4.*1 minute a turn/);
  const room = { server: server.url, id: location.hash.slice(-22) };
  const members = [await member(room, '<i>Ada</i>'), await member(room, 'Bo')];
  const [ada] = await Promise.all(members.map((play) => play()));
  await press(/Ada.*Watch/);
  await shows('.connection', 'You are watching');
  await ada?.resign();
  await shows('main', '<i>Ada</i> resigned.');
  await press('Back to the room');
  await lists(ROWS, '1Bo10', '2<i>Ada</i>01');

  await Promise.all(members.map((play) => play()));
  await press(/^End the game: /);
  await press('End the game');
  await shows('.room-games', 'No game is under way.');
  await press('Change: Bo');
  await press('Remove');
  await shows('dialog', 'Remove Bo from the room?');
  await press('Remove');
  await lists(ROWS, /1Bo .removed.10/, 'Ada');
  await press('Close the room');
  await press('Close the room');
  await shows('.connection', 'The room is closed.');
  expect(texts('main .tools button')).toEqual(['Continue on another device']);
  await press('Battleship');
  await lists('.game-list a', '<b>3B</b>');
  await press('Take off the list');
  await counts('.game-list a', 0);
  await press('Undo');
  await lists('.game-list a', '<b>3B</b>');
});

test('a member joins by a free name, waits, is paired and finds the way back', async () => {
  const room = answerOf(await createRoom(server.url, newToken(), rulesWith(4, '2:1')));
  const play = await member(room, 'Bo');
  await load(`#room=${room.id}`);
  await find('[aria-disabled=true]', 'Join');
  await fill(/^Your name/, 'BO');
  await press('Join');
  await shows(PROBLEM, /name/);
  await fill(/^Your name/, 'Ada');
  await press('Join');
  await press('Play');
  await shows('.connection', 'You are Ada. Waiting for an opponent…');
  await lists(PROBLEM, /^$/);
  expect(texts('button')).not.toContain('Close the room');
  await press('Stop waiting');
  await press('Play');
  const friend = await play();
  await shows('h1', 'Place your fleet');

  await load(`#room=${room.id}`);
  await press('Back to your game');
  await friend.resign();
  await shows('h1', 'You win!');
  expect(texts('button')).not.toContain('Rematch');
  await press('Back to the room');
  await lists('[aria-current]', '1Ada10');
  await press('Leave the room');
  await press('Leave the room');
  await lists(ROWS, /1Ada .left.10/, '2Bo01');
});

test('a member waits through a reload and a watched game, changes name and device, and is removed', async () => {
  const token = newToken();
  const room = answerOf(await createRoom(server.url, token, rulesWith(4, '2:1')));
  const host = new OnlineRoom({ ...room, token });
  const phone = new OnlineRoom({ ...room, token: newToken() });
  onTestFinished(() => {
    for (const visit of [host, phone]) visit.close();
  });
  const [bo, cy, di] = [
    await member(room, 'Bo'),
    await member(room, 'Cy'),
    await member(room, 'Di'),
  ];
  await Promise.all([bo(), cy()]);
  await load(`#room=${room.id}`);
  await fill(/^Your name/, 'Ada');
  await press('Join');
  await press('Change: Ada');
  await fill(/^New name/, 'bo');
  await press('Change the name');
  await shows('dialog', 'already has that name');
  await fill(/^New name/, 'Lady');
  await press('Change the name');
  await shows('.connection', 'You are Lady.');
  const { version } = await (await fetch(`${server.url}api/rooms/${room.id}`)).json();
  await press('Play');
  await fetch(`${server.url}api/rooms/${room.id}?after=${version}`);

  await load();
  await find('button', 'Stop waiting');
  await press(/Cy.*Watch/);
  await load();
  await find('button', 'Back to the room');
  await shows('.wait-in-room', 'Waiting for an opponent');
  await di();
  await shows('h1', 'Place your fleet');

  await load(`#room=${room.id}`);
  await press('Continue on another device');
  const { value: link } = (await find('dialog input')) as HTMLInputElement;
  await phone.takeOver(parseRoomLink(link)?.handover ?? '');
  await shows('.connection', 'has moved to another device');
  await load(link.replace(/.*#/, '#'));
  await shows('.entrance', 'This link has been used');
  await load(answerOf(await phone.handOver()).replace(/.*#/, '#'));
  await press('Continue here');
  await shows('h1', 'Place your fleet');

  await host.remove('Lady');
  await shows('main', 'The host removed you from the room.');
  await press('Back to the room');
  await shows('.connection', 'The host has removed you from the room.');
});
