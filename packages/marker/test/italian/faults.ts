// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are source code.
import type { Requirement } from '@battleship/assignment/requirements';

type Fault = readonly [name: string, from: string, to: string];

const CLASH = 'distance(a, b) <= 1';
const SEARCH = 'pick(near) : pick(open)';
const TURN = 'answer();\n';
const SAVE = 'JSON.stringify(state)';
const SHOT = '/^(\\d+),([a-z])$/';
const QUIT = "if (line === 'quit') return;";
const SPY = "show(computer, 'X')";
const STATE = "option('-l') ? JSON";
const saveWith = (side: string, change: string) =>
  `JSON.stringify({ ...state, ${side}: { ...${side}, ${change} } })`;

/** Single faults, under the one requirement that each must fail. */
export const FAULTS: Partial<Record<Requirement, readonly Fault[]>> = {
  runs: [
    [
      'crashes when the computer runs out of leads',
      SEARCH,
      'pick(near) : user.shots.length > 5 ? null.cell : pick(open)',
    ],
  ],
  prompts: [
    ['no space after the prompt', '`${prompt}> `', '`${prompt}>`'],
    ['the placement prompt during play', "ask('gioca')", "ask('posiziona')"],
    [
      'no prompt in placement',
      'io.write(`${prompt}> `)',
      "if (prompt === 'gioca') io.write('gioca> ')",
    ],
    [
      'no prompt in play',
      'io.write(`${prompt}> `)',
      "if (prompt !== 'gioca') io.write('posiziona> ')",
    ],
  ],
  'board-layout': [
    ['rows padded with a space', "padStart(2, '0')", "padStart(2, ' ')"],
    ['letters one column off', '`  ${ABC', '` ${ABC'],
    ['spaces between cells', "marks.join('')", "marks.join(' ')"],
  ],
  'board-symbols': [
    ['a capital O for a miss', "return 'o'", "return 'O'"],
    ['waves for the sea', "unhit : '.'", "unhit : '~'"],
    ['# for a ship', 'ship ? unhit :', "ship ? unhit.replace('X', '#') :"],
  ],
  'list-layout': [
    ['ships to place largest first', '(a, b) => a - b', '(a, b) => b - a'],
    ['lines for sizes with none left', 'new Set(sizes)', 'new Set(fleet)'],
    ['a title in other words', "'Navi rimanenti:'", "'Da posizionare:'"],
    ['no colon after a title', "'Navi non affondate:'", "'Navi non affondate'"],
  ],
  'nothing-else': [
    ['a banner', '  const left =', "say('Battaglia navale'); const left ="],
    ['a word after saving', `${SAVE});`, `${SAVE}); say('Salvata');`],
    ['colour', 'say(fire(computer, target))', 'say(`\\x1b[1m${fire(computer, target)}\\x1b[0m`)'],
  ],
  placement: [
    ['H and V swapped', '/v/i.test', '/h/i.test'],
    [
      'no ship may end in the last row',
      'inside(lastRow, lastColumn)',
      'inside(lastRow + (down && side === user), lastColumn)',
    ],
  ],
  directions: [
    ['capitals only', '[HVhv]', '[HV]'],
    ['v read as horizontal', '/v/i.test', '/V/.test'],
    ['small letters only', '[HVhv]', '[hv]'],
  ],
  'ships-to-place': [
    ['-n is read as count:size', '[size, count] =', '[count, size] ='],
    ['the counts of -n are ignored', 'Array(count)', 'Array(1)'],
    ['the list never shrinks', "rimanenti:', left", "rimanenti:', fleet"],
  ],
  'side-contact': [
    ['the user may touch', CLASH, 'distance(a, b) <= (side === user ? 0 : 1)'],
    ['contact from above goes unseen', CLASH, `${CLASH} && (side !== user || a - b !== columns)`],
  ],
  'corner-contact': [['corners refused', CLASH, 'Math.max(...apart(a, b)) <= 1']],
  'illegal-placement': [
    [
      'a ship wraps round the edge',
      '!inside(lastRow, lastColumn)',
      '!inside(lastRow, side === user ? 0 : lastColumn)',
    ],
    ['a size can be used again', '!left.includes', '!fleet.includes'],
  ],
  'bad-placement-input': [
    ['extra fields ignored', '([HVhv])$', '([HVhv])'],
    ['any letter is a direction', '[HVhv]', '[A-Za-z]'],
    [
      'crashes on an empty line',
      "if (order === 'quit')",
      "if (order[0].trim() && order === 'quit')",
    ],
  ],
  'bad-shot-input': [
    ['extra fields ignored', SHOT, '/^(\\d+),([a-z])/'],
    ['no message off the board', "complain('fuori dal campo')", 'continue'],
    ['a stack trace for a message', "complain('fuori dal campo')", 'io.warn(new Error().stack)'],
    [
      'an error costs the turn',
      "complain('fuori dal campo');",
      "{ complain('fuori'); answer(); view(); }",
    ],
    ['crashes on salva with no name', QUIT, `${QUIT} if (line === 'salva') throw new Error();`],
    ['hangs on a word', QUIT, `${QUIT} while (line === 'ciao') yield;`],
    [
      'crashes on any row that is no number',
      "complain('formato numerico non corretto')",
      'throw new Error()',
    ],
    ['crashes when it cannot save', "complain('salvataggio non riuscito')", 'throw new Error()'],
  ],
  'position-message': [['a small p', 'Posizione non', 'posizione non']],
  'coordinates-message': [['other words', 'coordinate non corretto', 'coordinate errato']],
  'number-message': [['a full stop', 'numerico non corretto', 'numerico non corretto.']],
  'turn-order': [
    ['the user fires again after a hit', TURN, 'if (!shipAt(computer, target)) answer();\n'],
    ['the computer fires twice', TURN, 'answer(); if (user.shots.length === 3) answer();\n'],
    [
      'the computer starts',
      'view();\n  for',
      'if (user.shots.length === 0) answer(); view();\n  for',
    ],
  ],
  results: [
    [
      'COLPITO for a sinking',
      'say(fire(computer, target))',
      "say(fire(computer, target).replace('AFFONDATO', 'COLPITO'))",
    ],
    [
      'more words',
      'say(fire(computer, target))',
      "say(fire(computer, target).replace('AFF', 'COLPITO E AFF'))",
    ],
  ],
  'computer-line': [
    ['no colon', 'esito: ', 'esito '],
    [
      'the column before the row',
      '`${rowOf(cell) + 1},${ABC[cell % columns]}`',
      '`${ABC[cell % columns]},${rowOf(cell) + 1}`',
    ],
    [
      'never AFFONDATO',
      '${fire(user, cell)}',
      "${fire(user, cell).replace('AFFONDATO', 'COLPITO')}",
    ],
  ],
  'enemy-board': [
    ['the hidden ships are shown', "show(computer, '.')", SPY],
    [
      'sunk ships keep their +',
      "isSunk(side, ship) ? '*'",
      "unhit === 'X' && isSunk(side, ship) ? '*'",
    ],
    ['no misses', "return 'o'", "return unhit === 'X' ? 'o' : '.'"],
  ],
  'own-board': [
    [
      'sunk ships keep their +',
      "isSunk(side, ship) ? '*'",
      "side !== user && isSunk(side, ship) ? '*'",
    ],
    ['not shown', "cell)}`);\n    show(user, 'X');", 'cell)}`);'],
  ],
  'ships-afloat': [
    ['sunk ships stay listed', 'afloat(computer).map', 'computer.ships.map'],
    ["the user's ships are listed", 'afloat(computer).map', 'afloat(user).map'],
  ],
  'repeated-shot': [
    [
      'it sinks the ship',
      "complain('già colpito');",
      '{ computer.shots.push(...(shipAt(computer, target) ?? [])); say(fire(computer, target)); answer(); view(); }',
    ],
    ['it crashes', "complain('già colpito')", 'throw new Error()'],
  ],
  spia: [
    ['no ships', SPY, "show(computer, '.')"],
    ["the user's board", SPY, "show(user, 'X')"],
    ['no shots', SPY, "show({ ...computer, shots: [] }, 'X')"],
    ['it crashes', SPY, 'throw new Error()'],
    ['unknown', SPY, "complain('comando sconosciuto')"],
  ],
  win: [
    ['an exclamation mark', "'HAI VINTO'", "'HAI VINTO!'"],
    ['play goes on', "return say('HAI VINTO');", "{ say('HAI VINTO'); continue; }"],
    ['one ship early', 'afloat(computer).length === 0', 'afloat(computer).length <= 1'],
  ],
  loss: [
    ['other words', "'HA VINTO IL COMPUTER'", "'HAI PERSO'"],
    ['never noticed', 'afloat(user).length === 0', 'false'],
  ],
  quit: [['not during placement', "order === 'quit'", 'false']],
  save: [
    ['salva is unknown', "line.startsWith('salva ')", 'false'],
    ['salva crashes', 'save(line.slice(6))', 'throw new Error()'],
    ['nothing is written', `io.writeFile(name, ${SAVE})`, ''],
  ],
  load: [
    [
      'misses are lost',
      SAVE,
      saveWith('computer', 'shots: computer.shots.filter((it) => shipAt(computer, it))'),
    ],
    ["one of the user's ships is lost", SAVE, saveWith('user', 'ships: user.ships.slice(1)')],
    [
      'the hidden ships are placed anew',
      SAVE,
      saveWith('computer', 'ships: computer.ships.slice(0, 2)'),
    ],
  ],
  'load-ignores-options': [['-n wins over -l', STATE, `!option('-n') && ${STATE}`]],
  'board-size': [['-r and -c swapped', 'const [rows, columns] = [N', 'const [columns, rows] = [N']],
  'option-order': [['-n must come last', "option('-n').split", 'args.at(-1).split']],
  'largest-board': [['20 is refused', 'rows > 20', 'rows >= 20']],
  'size-limit': [['any number of columns', ' || columns > 20', '']],
  'fleet-legal': [
    ["the computer's ships may touch", CLASH, 'distance(a, b) <= (side === user ? 1 : 0)'],
  ],
  'fleet-varies': [
    [
      'a fixed seed',
      '  const pick =',
      'let n = 1; io = { ...io, random: () => (n = (n * 48271) % 2147483647) / 2147483647 }; const pick =',
    ],
  ],
  'no-repeats': [
    [
      'it forgets its misses',
      SEARCH,
      'pick(near) : pick(cells.filter((it) => open.includes(it) || !shipAt(user, it)))',
    ],
    ['it forgets on loading', SEARCH, "pick(near) : pick(option('-l') ? cells : open)"],
  ],
  'no-sweep': [
    ['row by row', `near.length > 0 ? ${SEARCH}`, 'open[0]'],
    ['backwards, finishing what it hits', SEARCH, 'pick(near) : open.at(-1)'],
    [
      'column by column',
      SEARCH,
      'pick(near) : open.toSorted((a, b) => (a % columns) - (b % columns))[0]',
    ],
    [
      'every other cell',
      SEARCH,
      'pick(near) : (open.find((it) => distance(it, 0) % 2) ?? open[0])',
    ],
  ],
  'huge-numbers': [['huge rows wrap round', '[digits - 1,', '[(digits - 1) | 0,']],
};

const CLASHES = 'side.ships.flat().some((a) => ship.some((b) => clashes(a, b)))';

/** Faults that most games do not show, each with the requirement that it must fail every time. */
export const BY_CHANCE = [
  [
    'the computer may lay two upright ships end to end',
    'fleet-legal',
    CLASHES,
    'side.ships.some((old) => old.some((a) => ship.some((b) => clashes(a, b) && (side === user || !down || old[1] - old[0] !== columns || a - b !== columns || ship.includes(a)))))',
  ],
  [
    'its search may step below the last row and crash',
    'runs',
    'const near = open',
    'if (rowOf(wounds.at(-1)) === rows - 1 && io.random() < 0.25) throw new Error(); const near = open',
  ],
] as const;
