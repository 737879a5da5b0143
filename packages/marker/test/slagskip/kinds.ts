// The kinds of console that students write, as options for `consoleWith`.
import { SAMPLE_LEVELS } from '../../src/briefs/slagskip/levels.ts';
import { HANG, numbersIn, randomLevels } from './console.ts';

const LETTERS = [...'ABCDEFGHIJ'];
const lines = (rows) => rows.map((row) => `${row}\n`).join('');
const paint = (code, text) => `\x1b[${code}m${text}\x1b[0m`;
const crash = () => {
  throw new Error('java.lang.IllegalStateException');
};
const besideEachOther = (left, right) =>
  lines(
    left
      .trimEnd()
      .split('\n')
      .map((row, at) => `${row}    ${right.split('\n')[at]}`),
  );

const LABELLED = {
  draw: (rows) =>
    lines(['  1 2 3 4 5 6 7 8 9 10', ...rows.map((row, y) => `${LETTERS[y]} ${row.join(' ')}`)]),
  *read({ ask }) {
    const [, letter = '', number] = /^([A-J])(\d+)$/.exec(yield* ask('Take a shot: ')) ?? [];
    return [number - 1, LETTERS.indexOf(letter)];
  },
};
const AFTER_ONLY = {
  beforeShot: ({ player }) => `Spiller${player + 1} sin tur.\n`,
  afterShot: ({ isHit, board }) => `${isHit ? 'Du traff!' : 'Du bomma!'}\n${board}`,
  closing: ({ player }) => `Spiller${player + 1} vant!\n`,
};
const BLANK_SEA = { marks: { unknown: ' ', miss: '~', hit: 'X' } };
const FRENCH = {
  beforeShot: ({ player, board }) => `${board}Le joueur ${player + 1} joue.\n`,
  afterShot: ({ isHit }) => (isHit ? 'Touché\n' : "A l'eau\n"),
  refusal: () => 'Mauvais coup, rejouez\n',
  closing: ({ player }) => `Le joueur ${player + 1} a gagné\n`,
};
/** Not the brief's samples, so that the marker cannot know where the ships are. */
const OWN_FLEETS = {
  levels: () => SAMPLE_LEVELS.slice(0, 2).map((it) => [...it].reverse().join('')),
};

/** Each of these meets every requirement. */
export const CORRECT = {
  'follows the brief': {},
  'has blank cells with no gaps, and the result on the line of the next turn': {
    ...BLANK_SEA,
    draw: (rows) => lines(rows.map((row) => `|${row.join('')}|`)),
    beforeShot: ({ player, board }) => `Player ${player + 1}'s turn:\n${board}\nType x y: `,
    afterShot: ({ isHit, left }) => `That's a ${isHit ? 'hit!' : 'miss...'} ${left} hits to go. `,
    closing: ({ player }) => `GAME OVER\nWinner is: Player ${player + 1}\n`,
  },
  'has wide cells between bars, counts from 1, and shows the board only after the shot': {
    ...AFTER_ONLY,
    marks: { unknown: '_', miss: '~', hit: 'O' },
    draw: (rows) =>
      lines([
        `\t${rows.map((_, x) => `  ${x + 1} `).join('')}`,
        ...rows.map((row, y) => `${y + 1}\t| ${row.join(' | ')} |`),
      ]),
    *read({ ask }) {
      return numbersIn(yield* ask(''), /^(\d+) (\d+)$/, 1);
    },
  },
  'asks for the row and the column apart, and shows both boards': {
    beforeShot: ({ player, name, board, otherBoard }) =>
      `${(player ? [otherBoard, board] : [board, otherBoard]).join('\n')}Your turn, ${name}\n`,
    *read({ ask }) {
      const row = Number(yield* ask('Row: '));
      return Number.isNaN(row) ? crash() : [Number(yield* ask('Column: ')), row];
    },
  },
  'has two boards side by side, and speaks French': {
    ...FRENCH,
    ...BLANK_SEA,
    draw: (rows) => lines(rows.map((row, y) => `${y + 1}|${row.join('|')}|`)),
    beforeShot: ({ player, board, otherBoard }) =>
      `${player ? besideEachOther(otherBoard, board) : besideEachOther(board, otherBoard)}Le joueur ${player + 1} joue.\n`,
  },
  "has letters for rows, shows the player's own fleet, and waits for Enter between turns": {
    ...LABELLED,
    levels: randomLevels,
    beforeShot: ({ name, board, fleet }) =>
      `${board}---------------------\n${fleet}${name}, it's your turn\n`,
    *betweenTurns({ ask }) {
      yield* ask('Press Enter and pass the move to another player\n');
    },
    closing: () => 'You sank the last ship. You won. Congratulations!\n',
  },
  'has nothing but spaces for its sea, small letters for columns, and clears the screen': {
    ...BLANK_SEA,
    draw: (rows) =>
      lines([
        '   a b c d e f g h i j ',
        ...rows.map((row, y) => `${`${y + 1}`.padEnd(3)}${row.join(' ')} `),
      ]),
    beforeShot: ({ name, board }) => `\x1b[H\x1b[2J${board}\n${name} (a5, b2...) `,
    *read({ ask }) {
      const [, letter = '', number] = /^([a-j])(\d+)$/.exec(yield* ask('')) ?? [];
      return [letter.charCodeAt(0) - 97, number - 1];
    },
  },
  'tells a hit from a miss by colour alone, in a ruled grid': {
    marks: {
      unknown: paint(44, '   '),
      miss: paint('44;37', ' ● '),
      hit: paint('44;1;38;5;196', ' ● '),
    },
    draw: (rows) =>
      lines(rows.flatMap((row) => [`├${'───┼'.repeat(9)}───┤`, `│${row.join('│')}│`])),
  },
  'mixes emoji with pairs of letters, and takes commas': {
    marks: { unknown: '🌊', miss: '..', hit: '☠️' },
    draw: (rows) => lines(rows.map((row) => row.join(''))),
    *read({ ask }) {
      return numbersIn(yield* ask('> '), /^(\d+),(\d+)$/);
    },
  },
  'has emoji that push its rows out of line': { marks: { unknown: '~', miss: 'o', hit: '💥' } },
  'has words for cells, with tabs between': {
    marks: { unknown: '-', miss: 'miss', hit: 'HIT' },
    draw: (rows) => lines(rows.map((row) => row.join('\t'))),
  },
  'prints lists of digits, from the bottom up': {
    marks: { unknown: '0', miss: '1', hit: '2' },
    draw: (rows) => lines(rows.map((row) => `[${row.join(', ')}]`).reverse()),
  },
  'has a menu, asks for names, draws lots, and offers another game': {
    levels: randomLevels,
    first: (random) => random.below(2),
    *opening({ ask, print }) {
      print('1) Rules\n2) Against the computer\n3) Two players\n');
      if ((yield* ask('Your choice: ')) !== '3') crash();
      if ((yield* ask('Load a saved game? (y/n) ')) !== 'n') crash();
      if ((yield* ask('Ships by hand (H), or at random (R)?\n')) !== 'R') crash();
      return [yield* ask('Name of the first: '), yield* ask('Name of the second: ')];
    },
    *afterwards({ ask }) {
      if ((yield* ask('Play again? (y/n) ')) !== 'n') crash();
    },
  },
  'asks between turns in words that the marker does not know': {
    ...FRENCH,
    *betweenTurns({ ask }) {
      yield* ask('Appuyez sur Entrée pour continuer');
    },
  },
  'marks the sea round a sunk ship, and praises the shooter': {
    levels: () =>
      Array(2)
        .fill(`${'X.'.repeat(5)}${'.'.repeat(30)}`.repeat(2) + '.'.repeat(20))
        .map((it, at) => (at ? it : [...it].reverse().join(''))),
    onShot(hit, target) {
      const isBeside = ({ x, y }) => Math.abs(x - hit.x) <= 1 && Math.abs(y - hit.y) <= 1;
      if (hit.isShip) for (const cell of target.filter(isBeside)) cell.isFired = true;
    },
    afterShot: ({ isHit }) => (isHit ? 'Congratulations, you sank one!\n' : 'Splash.\n'),
  },
  'calls a command that only Windows has, and offers a menu on each turn': {
    *betweenTurns({ ask, warn }) {
      warn('sh: 1: cls: not found\n');
      if ((yield* ask('Choose an action\n1.    Save\n2.    Fire!\n3.    Exit\n')) !== '2') crash();
    },
  },
  'draws waves on its sea': {
    mark: (cell, marks) =>
      cell.isFired ? marks[cell.isShip ? 'hit' : 'miss'] : (cell.x * 3 + cell.y) % 17 ? '~' : '≈',
  },
  'has small fleets of its own, and goes on reading after the end': {
    levels: () => [
      'XXX'.padStart(46, '.').padEnd(100, '.'),
      'XXXX'.padStart(76, '.').padEnd(100, '.'),
    ],
    *afterwards({ ask }) {
      for (;;) yield* ask('');
    },
  },
};

/** By the requirement that each fails. */
export const FAULTS = [
  ['runs', 'crashes at an edge', { onShot: ({ x }) => x === 0 && crash() }],
  [
    'runs',
    'hangs in a corner',
    {
      onShot({ x, y }) {
        if (x + y === 18) throw HANG;
      },
    },
  ],
  ['board', 'shows the ships', { mark: (cell) => (cell.isShip ? 'X' : cell.isFired ? '.' : '~') }],
  [
    'board',
    'shows the ships until they are hit',
    { levels: randomLevels, mark: (cell) => (cell.isFired ? '.X' : '~#')[Number(cell.isShip)] },
  ],
  ['board', 'shows a hit as a miss', { marks: { unknown: '~', miss: '.', hit: '.' } }],
  [
    'board',
    'loses a column',
    { mark: (cell) => (cell.x === 0 || !cell.isFired ? '~' : cell.isShip ? 'X' : '.') },
  ],
  ['board', 'is 4×4', { size: 4, levels: () => ['X...X.......XX..', '...X...X.....XX.'] }],
  [
    'board',
    'is 12×12',
    { size: 12, levels: () => SAMPLE_LEVELS.slice(0, 2).map((it) => it.padEnd(144, '.')) },
  ],
  [
    'turns',
    'gives another shot after a hit',
    { next: ({ player, isHit }) => (isHit ? player : 1 - player) },
  ],
  [
    'turns',
    'gives another shot after a hit, and has long runs of them',
    {
      levels: () => Array(2).fill('X'.repeat(25).padStart(50, '.').padEnd(100, '.')),
      next: ({ player, isHit }) => (isHit ? player : 1 - player),
    },
  ],
  [
    'turns',
    'gives another shot after a hit, and hardly lets the second of two boards be tried',
    {
      ...CORRECT['has two boards side by side, and speaks French'],
      levels: () => [
        `${'.'.repeat(10)}${'.XXX......'.repeat(3)}`.replace('XXX', '.XX').padEnd(100, '.'),
        SAMPLE_LEVELS[0],
      ],
      next: ({ player, isHit }) => (isHit ? player : 1 - player),
    },
  ],
  ['turns', 'never passes the turn', { next: () => 0 }],
  ['whose-turn', 'names nobody', { beforeShot: ({ board }) => `Your turn:\n${board}` }],
  ['results', 'tells no result', { afterShot: () => 'Bombed.\n' }],
  [
    'results',
    'calls most hits a miss',
    { afterShot: ({ isHit, left }) => (isHit && left % 4 === 0 ? 'Hit!\n' : 'Miss.\n') },
  ],
  ['results', 'swaps them', { afterShot: ({ isHit }) => (isHit ? 'Bom!\n' : 'Treff!\n') }],
  ['repeated-shot', 'takes a repeat', { refusal: () => '' }],
  [
    'repeated-shot',
    "takes the second player's repeated hit",
    { refusal: ({ player, isHit }) => (player && isHit ? '' : 'No.\n') },
  ],
  ['repeated-shot', 'makes a repeat cost the turn', { repeatCostsTurn: true }],
  ['repeated-shot', 'throws', { refusal: crash }],
  [
    'winner',
    'names Player One always',
    { levels: randomLevels, closing: () => 'Player One wins!\n' },
  ],
  [
    'winner',
    'names the loser',
    { ...AFTER_ONLY, closing: ({ player }) => `Spiller${2 - player} vant!\n` },
  ],
  ['winner', 'names nobody', { closing: () => 'Game over\n' }],
  ['winner', 'ends early', { isOver: ({ left }) => left === 1 }],
  [
    'winner',
    'ends early, with fleets of its own',
    { ...OWN_FLEETS, isOver: ({ left }) => left === 1 },
  ],
  [
    'winner',
    'waits for both fleets',
    { ...AFTER_ONLY, ...OWN_FLEETS, isOver: ({ left, otherLeft }) => left + otherLeft === 0 },
  ],
  ['winner', 'never ends', { isOver: () => false }],
];

/** These cannot be judged, for the reason that the note gives. */
export const UNREADABLE = [
  ['crashes at its start', /ended before.*\n.*IllegalStateException/, { opening: crash }],
  [
    'hangs at its start',
    /hung before.*\nLoading/,
    {
      opening({ print }) {
        print('Loading\n');
        throw HANG;
      },
    },
  ],
  [
    'has its ships placed',
    /place their ships/,
    {
      *opening({ ask }) {
        yield* ask('Place your carrier (x y): ');
      },
    },
  ],
  [
    'never likes the reply',
    /could not answer/,
    {
      *opening({ ask }) {
        for (;;) yield* ask('Ready? (y/n) ');
      },
    },
  ],
  [
    'splits its rows in the middle',
    /seems to be 10×5/,
    {
      draw: (rows) =>
        lines(rows.map((row) => `${row.slice(0, 5).join(' ')} || ${row.slice(5).join(' ')}`)),
    },
  ],
  ['crashes at every shot', /crashed or ended before the marker/, { onShot: crash }],
  ['draws no board', /found no board/, { draw: () => '' }],
  [
    'takes shots in words',
    /could not type a shot/,
    {
      *read({ ask }) {
        return numbersIn(yield* ask('? '), /^fire at (\d) (\d)$/);
      },
    },
  ],
  [
    'refuses a legal cell',
    /lost track of the game at the shot 9 \d/,
    {
      *read({ ask }) {
        return numbersIn(yield* ask(''), /^([0-8]) (\d)$/);
      },
    },
  ],
  [
    'plays against the computer',
    /one board/,
    { next: () => 0, afterShot: ({ isHit }) => `${isHit}\nThe computer missed.\n` },
  ],
  [
    'ends with a drawing',
    /does not know the words/,
    { closing: () => '\\ / _ |\n | (_) |_|\n__ /\\ __\n' },
  ],
  [
    'ends in unknown words',
    /does not know the words/,
    { ...FRENCH, closing: () => 'Vous avez gagné\n' },
  ],
];
