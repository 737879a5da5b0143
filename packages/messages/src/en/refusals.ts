import { type Coordinate, excerptOf, makeSize } from '@battleship/engine';
import type { OnlineRefusal as Refusal } from '@battleship/online/refusal';

export type Phrase<Of = Refusal> =
  string | ((refusal: Of, describe: (cause: Refusal) => string) => string);

/** A phrase for each code, with no capital or full stop, so that it can follow a colon. */
export type RefusalWords = {
  readonly [Code in Refusal['code']]: Phrase<Extract<Refusal, { code: Code }>>;
};

const cell = ({ row, column }: Coordinate): string => `row ${row + 1}, column ${column + 1}`;

export const refusals: RefusalWords = {
  'board-size': ({ rows, columns, limit }) =>
    `rows and columns run from 1 to ${limit}, and this board is ${rows}×${columns}`,
  'ship-size': ({ limit }) => `a ship's sides run from 1 to ${limit} cells`,
  'fleet-empty': 'the fleet has no ships',
  'fleet-too-many': ({ limit }) => `a fleet has at most ${limit} ships`,
  'fleet-does-not-fit': ({ cause }, describe) =>
    `the fleet does not fit on the board under these rules${cause ? `: ${describe(cause)}` : ''}`,
  'ship-too-large': ({ size }) => `a ship of size ${makeSize(size)} is larger than the board`,
  'too-many-cells': ({ needed, available }) =>
    `the ships cover ${needed} cells, and the board has ${available}`,
  'no-room-for-ship': ({ size }) => `no place is left for a ship of size ${makeSize(size)}`,
  'no-room-for-rest': 'each of the remaining ships has a place, but they do not all fit at once',
  'no-room-apart': 'there is no room to keep the ships apart',
  'no-room-together': 'there are cells enough, but no way to lay all the ships in them',
  'invalid-field': ({ path }) => `the field "${path}" is missing or invalid`,
  'salvo-with-fire-again': 'salvo cannot be played with fire-again',
  'salvo-needs-announce': 'salvo needs sinkings to be announced',
  'fleet-undecided': 'the search could neither place the fleet nor prove that impossible',
  'seed-range': ({ limit }) => `a seed is a whole number from 0 to ${limit}`,
  'dialogue-needs-announce': 'the Italian dialogue always announces sinkings',
  'dialogue-needs-computer': 'the Italian dialogue is played against the computer',
  'script-off-board': ({ at }) => `the computer's shot at ${cell(at)} is off the board`,
  'script-repeats': ({ at }) => `the computer's shot at ${cell(at)} is repeated`,

  'fleet-syntax': ({ text }) => `"${text}" is not size:count, as in 4:1,3:2`,
  'placement-syntax': 'a ship is written size:row,column,H or V, as in 3:2,a,H',
  'size-syntax': "a ship's size is a number such as 4, or two such as 2x3",
  'direction-syntax': 'the direction is H or V',
  'coordinate-syntax': 'malformed coordinates',
  'row-not-a-number': 'malformed number',

  'wrong-phase': 'that cannot be done in this phase of the game',
  'game-over': 'the game is over',
  'not-your-turn': "it is the other player's turn",
  'ship-not-available': 'no ship of that size is left to place',
  'ship-off-board': 'a ship would lie off the board',
  'ship-overlaps': 'a ship would overlap another',
  'ship-touches': 'a ship would touch another',
  'nothing-to-take-back': 'there is no ship to take back',
  'ships-left-to-place': ({ count }) =>
    count === 1 ? '1 ship is left to place' : `${count} ships are left to place`,
  'board-mismatch': ({ rows, columns }) =>
    `the board must be of the game's size, ${rows}×${columns}`,
  'damage-off-ship': ({ at }) => `the damage at ${cell(at)} is on no ship`,
  'nothing-afloat': 'no ship is afloat',
  'shot-off-board': 'that shot is off the board',
  'shot-repeated': 'that cell has already been fired at',
  'shots-due': ({ due }) => (due === 1 ? '1 shot is due' : `${due} shots are due`),
  'salvo-repeats': 'the salvo names a cell twice',

  'board-string-too-long': ({ limit }) => `a board string has at most ${limit} characters`,
  'board-string-length': ({ length }) =>
    `a board string of length ${length} is no square; split other shapes into rows with |`,
  'board-string-ragged': ({ row, length, expected }) =>
    `row ${row} has length ${length}, but the first row has length ${expected}`,
  'board-string-character': ({ character, position, row }) =>
    `unknown character "${character}" at position ${position}${row ? ` of row ${row}` : ''}; use . and the letters A to Z`,
  'board-string-no-sea': 'this board has no sea; write sea as . or ~, not as O or a blank',
  'board-string-nothing-afloat': ({ length }) =>
    `nothing is afloat on this board of length ${length}; a capital letter marks a ship`,

  'save-empty': 'the save is empty',
  'save-too-large': ({ limit }) => `the file is too large: a save is at most ${limit / 1e6} MB`,
  'save-not-json': 'this is not a Battleship save: it is not JSON',
  'save-broken': 'the save is cut short or damaged: it is not valid JSON',
  'save-foreign': 'this is not a Battleship save: its format is not "battleship-save"',
  'save-later-version': ({ version }) =>
    `the save is from a later version (${version}); update Battleship to open it`,
  'save-field': ({ path }) => `the save's field "${path}" is missing, unknown or invalid`,
  'save-setup': ({ cause }, describe) => `the save's settings are impossible: ${describe(cause)}`,
  'save-fleet': ({ player, cause }, describe) =>
    `player ${player}'s fleet in the save is impossible: ${describe(cause)}`,
  'save-shot': ({ shot, cause }, describe) =>
    `shot ${shot} in the save is impossible: ${describe(cause)}`,
  'result-mismatch': 'its result does not match the fleet',
  'save-before-play': 'a game can be saved once the ships are placed',

  'not-json': 'the request is not JSON',
  'no-token': 'the request has no valid token',
  'no-seat': 'you have no seat in this game, and can only watch',
  'no-such-game': 'there is no such game: the link is wrong, or the game has expired',
  'no-such-route': 'the server does not know that request',
  'seat-taken': 'someone else has already joined this game',
  'game-not-over': 'the game is not over yet',
  'body-too-large': ({ limit }) => `a request has at most ${limit} bytes`,
  'too-many-requests': ({ seconds }) => `the server is asked too much; try again in ${seconds} s`,
  'store-away': 'the server cannot reach its database just now',
  unreachable: 'the server does not answer',
  'no-server': 'no Battleship server runs at that address',
  'move-pending': 'your last move is still on its way',
  'fleet-damaged': 'an online game starts with undamaged ships',
  'game-begun': 'a game can be withdrawn only until the first shot',
  'time-not-up': 'the other player still has time',
  'no-such-handover': 'this link has been used or has expired; make a new one on the other device',
  'too-many-handovers': ({ limit }) => `a game has at most ${limit} links to other devices`,
  'no-such-room': 'there is no such room: the link is wrong, or the room has expired',
  'name-taken': 'someone in the room already has that name',
  'room-full': ({ limit }) => `a room has at most ${limit} members`,
  'room-closed': 'the room is closed',
  'not-a-member': 'you have not joined this room',
  'member-removed': 'the host has removed you from this room',
  'no-such-member': 'nobody in the room has that name',
  'already-a-member': 'this device is in the room under another name; leave the room first',
  'too-many-changes': ({ limit }) => `a member can make at most ${limit} such changes`,
  'not-the-host': 'only the host of the room can do that',
  'later-store': 'the game was stored by a later version, and the server needs an update',
  'server-moved': ({ server }) => `the server has moved to ${excerptOf(server)}`,
};
