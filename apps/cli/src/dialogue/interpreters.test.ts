import { makeSave, parseSave, phaseOf, play, shotsOf, unwrap } from '@battleship/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { startItalian } from '../start/italian.ts';
import { startSlagskip } from '../start/slagskip.ts';
import { ItalianInterpreter } from './italian.ts';
import { SlagskipInterpreter } from './slagskip.ts';

/** The opening and each reply, with `/` between lines. */
function converse(dialogue, start, lines) {
  const replies = [dialogue.open(start)];
  for (const line of lines) replies.push(dialogue.respond(replies.at(-1).game, line));
  return { said: replies.map((reply) => reply.lines.join('/')), game: replies.at(-1).game };
}

function italian(options, ...lines) {
  const tiny = { rows: '1', columns: '4', fleet: '2:1', computerFleet: '2:1,c,h', seed: '1' };
  const { game, computerShips } = startItalian({ ...tiny, ...options });
  return converse(new ItalianInterpreter(options, computerShips), game, lines);
}

function slagskip(options, ...lines) {
  const game = startSlagskip({ board1: 'XX.X|', board2: 'X.XX|', seed: '1', ...options });
  return converse(new SlagskipInterpreter(options, true), game, lines);
}

describe('the Italian dialogue', () => {
  test("a loss is the computer's line, the own board and the verdict", () => {
    const { said, game } = italian({ computerShots: '1,a 1,b' }, '2:1,a,h', '1,a', '1,b');
    expect(said.at(-1)).toBe(
      'ACQUA/Il computer ha giocato 1,b con esito: AFFONDATO/  abcd/01**../HA VINTO IL COMPUTER',
    );
    expect(new ItalianInterpreter({}).open(game).lines).toEqual(['HA VINTO IL COMPUTER']);
  });

  test("with fire-again a hit keeps the turn, and the computer's run shows one board", () => {
    const { said } = italian(
      { fireAgain: true, computerShots: '1,a 1,d' },
      '2:1,a,h',
      '1,c',
      '1,a',
    );
    expect(said.slice(2)).toEqual([
      'COLPITO/  abcd/01..+./Navi non affondate:/1 da 2',
      'ACQUA/Il computer ha giocato 1,a con esito: COLPITO/Il computer ha giocato 1,d con esito: ACQUA/  abcd/01+X.o/  abcd/01o.+./Navi non affondate:/1 da 2',
    ]);
  });

  test('a loaded game in which the computer is to move begins with its move', () => {
    const save = JSON.parse(unwrap(makeSave(italian({ computerShots: '1,d' }, '2:1,a,h').game)));
    save.shots.push({ player: 1, at: '1,a', result: 'miss' });
    const { said } = converse(
      new ItalianInterpreter({}),
      unwrap(parseSave(JSON.stringify(save))),
      [],
    );
    expect(said[0]).toMatch(/^Il computer ha giocato 1,d con esito: ACQUA\/.*\/1 da 2$/);
  });

  test('annulla takes the last ship back, and casuale keeps those placed', () => {
    const options = { fleet: '1:1,2:1', computerFleet: undefined, computerShots: '1,c' };
    const { said } = italian(options, '1:1,a,h', 'annulla', '1:1,d,h', 'casuale', 'spia', '1,a');
    expect(said[2]).toBe(said[0]);
    expect(said[4]).toBe('  abcd/01..../Navi non affondate:/1 da 1/1 da 2');
    expect(said[6]).toContain('esito: ACQUA/  abcd/01XXoX/');
  });

  test.each(['', 'spia', 'annulla', 'ciao', '3:1,a,h', '2:1,a,x', '2:9,a,h', 'quit now'])(
    'in placement, "%s" gets a warning, the board and the list',
    (line) => {
      const { said } = italian({}, line);
      expect(said[1].replace(/^Attenzione: [^/]+\//, '!')).toBe(`!${said[0]}`);
    },
  );

  test.each([
    '',
    'annulla',
    'casuale',
    '1,a',
    '0,a',
    '-1,a',
    '1,z',
    '1e0,b',
    `${'9'.repeat(400)},a`,
  ])('in play, bad line %# gets a warning alone and costs no turn', (line) => {
    const before = ['2:1,a,h', '1,a'];
    const { said, game } = italian({}, ...before, line);
    expect(said.at(-1)).toMatch(/^Attenzione: [^/]+$/);
    expect(game.context).toEqual(italian({}, ...before).game.context);
  });

  test("another language keeps the layout, and takes its own commands and the brief's", () => {
    const { said } = italian({ lang: 'en', computerShots: '1,d' }, '2:1,a,h', 'spy', 'spia', '1,c');
    expect(said.slice(2)).toEqual([
      '  abcd/01..XX',
      '  abcd/01..XX',
      'HIT/The computer played 1,d with result: MISS/  abcd/01XX.o/  abcd/01..+./Ships afloat:/1 of 2',
    ]);
  });
});

describe('the Slagskip dialogue', () => {
  test('sinkings show only where they are announced, and fire-again starts a new turn', () => {
    expect(slagskip({ fireAgain: true }, '0 0').said[1]).toBe(
      "That's a hit!/Player One's turn:/| X ~ ~ ~ |",
    );
    expect(
      slagskip({ fireAgain: true, announce: true }, '0 0', '2 0', '3 0').said.slice(1),
    ).toEqual([
      "That's a hit!/Ship sunk!/Player One's turn:/| * ~ ~ ~ |",
      "That's a hit!/Player One's turn:/| * ~ X ~ |",
      "That's a hit!/Ship sunk!/Player One wins!",
    ]);
  });

  test("the computer's turn looks like a person's", () => {
    const { said } = slagskip({ level: 'hard', board1: 'xXxx|' }, '1 0');
    expect(said[1]).toBe(
      "That's a miss.../Player Two's turn:/| X ~ X X |/1 0/That's a hit!/Player Two wins!",
    );
  });

  test('a bad shot gets one line, and the same player types again', () => {
    const { said } = slagskip({}, '1 0', '2 0', '1 0', '0 1', 'a b', '0 0');
    for (const reply of said.slice(3, 6)) expect(reply).toMatch(/^Try again: [^/]+$/);
    expect(said[6]).toMatch(/^That's a hit!\/Player Two's turn:/);
  });

  test('--lang makes the opening like any other turn', () => {
    expect(slagskip({ lang: 'en' }).said[0]).toMatch(/^Player One's turn:/);
  });

  test('labels stand over their columns, past 9 too', () => {
    const board = 'X...........|';
    expect(
      slagskip({ labels: true, board1: board, board2: board }).said[0].split('/').slice(1),
    ).toEqual([
      '                        1 1',
      '    0 1 2 3 4 5 6 7 8 9 0 1',
      '0 | ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ |',
    ]);
  });
});

describe('salvo', () => {
  const salvo = { salvo: true, rows: '2', fleet: '2:1,1:1', computerFleet: '2:1,c,h 1:2,a,h' };
  const placed = ['2:1,a,h', '1:2,d,h'];
  const boards = { salvo: true, announce: true, board1: 'XX.X|', board2: 'X.XX|' };

  test('the Italian dialogue gives each shot its line, and feeds scripted salvos in order', () => {
    const options = { ...salvo, computerShots: '1,a 2,a 2,b' };
    const { said } = italian(options, ...placed, ' 2,A ; 1,a; ', '1,c;1,d');
    expect(said[3]).toMatch(
      /^AFFONDATO\/ACQUA\/Il computer ha giocato 1,a con esito: COLPITO\/ {2}abcd/,
    );
    expect(said[4]).toBe('COLPITO/AFFONDATO/HAI VINTO');
    expect(italian(options, ...placed, '1,a; 1,b').said[3]).toMatch(
      /^ACQUA\/ACQUA\/.* 1,a con esito: COLPITO\/.* 2,a con esito: ACQUA\/ {2}abcd/,
    );
  });

  test.each([
    ['1,a', 'vanno sparati 2 colpi'],
    ['1,a; 1,b; 1,c', 'vanno sparati 2 colpi'],
    ['1,c; 1,c', 'due volte'],
    ['1,c; 9,a', 'fuori'],
    ['1,c; a,1', 'formato numerico'],
  ])('"%s" is refused whole', (line, cause) => {
    const { said, game } = italian(salvo, ...placed, line);
    expect(said.at(-1)).toMatch(new RegExp(`^Attenzione: [^/]*${cause}[^/]*$`));
    expect(shotsOf(game)).toEqual([]);
  });

  test("Slagskip answers up to the winning shot, and prints the computer's salvo as typed", () => {
    expect(slagskip({ ...boards, board2: 'X...|' }, '0 0; 1 0').said[1]).toBe(
      "That's a hit!/Ship sunk!/Player One wins!",
    );
    expect(slagskip({ ...boards, level: 'easy' }, '1 0; 2 0').said[1]).toMatch(
      /^That's a miss...\/That's a hit!\/Player Two's turn:\/[^/]+\/\d 0; \d 0\/That's/,
    );
  });

  test('without salvo a semicolon is malformed, and help does not speak of it', () => {
    const { said } = italian({}, '2:1,a,h', '1,a; 1,b', '1,a;', 'aiuto');
    expect(said.slice(2, 4)).toEqual(Array(2).fill('Attenzione: formato coordinate non corretto'));
    expect(said[4]).not.toContain(';');
    expect(italian(salvo, 'aiuto').said[1]).toContain('1,a; 2,a');
  });
});

test('a resigned save loads in either dialogue, and gives its closing line', () => {
  const reloaded = ({ game }) => {
    const resigned = unwrap(play(game, { type: 'resign', player: 1 }));
    return unwrap(parseSave(unwrap(makeSave(resigned))));
  };
  const italianEnd = new ItalianInterpreter({}).open(reloaded(italian({}, '2:1,a,h')));
  const slagskipEnd = new SlagskipInterpreter({}, false).open(reloaded(slagskip({})));
  expect([italianEnd.lines, slagskipEnd.lines]).toEqual([
    ['HA VINTO IL COMPUTER'],
    ['Player Two wins!'],
  ]);
});

test('no line crashes a dialogue or makes it print anything but clean lines', () => {
  const token = fc.constantFrom(
    ...'0 1 2 3 -1 1e0 a b c h v x , , : __proto__ spia salva'.split(' '),
    ' ',
  );
  const line = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(token, { maxLength: 7 }).map((tokens) => tokens.join('')),
    fc.stringMatching(
      /^([12]:[1-4],[a-d],[hv]|[1-4],[a-d]|[0-3] [0-3]|casuale|annulla|aiuto|help)$/,
    ),
  );
  const options = { rows: '3', columns: '3', fleet: '2:1,1:1', level: 'medium', seed: '5' };
  const games = [
    [new ItalianInterpreter({}), startItalian(options).game],
    [new SlagskipInterpreter({}, true), startSlagskip(options)],
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(...games),
      fc.array(line, { size: 'medium' }),
      ([dialogue, start], lines) => {
        let game = start;
        for (const typed of lines) {
          if (phaseOf(game) === 'won') break;
          const reply = dialogue.respond(game, typed);
          expect(reply.lines.filter((said) => !/^\P{Cc}*\S$/u.test(said))).toEqual([]);
          game = reply.game;
        }
      },
    ),
  );
});
