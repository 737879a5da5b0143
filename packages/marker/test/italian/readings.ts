// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are source code.
import type { Edits } from './variant.ts';

const REPEAT = "else if (computer.shots.includes(target)) complain('già colpito');";
const AIM = 'near.length > 0 ? pick(near) : pick(open)';
const LIST = "say([title, ...lines].join('\\n'));";
const SAY = 'io.write(`${line}\\n`)';
const LOSS = "return say('HA VINTO IL COMPUTER')";
const WHEN_LOST = (work: string): Edits[number] => [
  "show(user, 'X');\n  }\n\n  function save",
  `if (afloat(user).length > 0) show(user, 'X'); else { ${work} }\n  }\n\n  function save`,
];
const ADDS_EXTENSION = ['io.writeFile(name,', 'io.writeFile(`${name}.sav`,'] as const;

/** Fair readings of the places where the brief is open or contradicts itself. All must pass. */
export const READINGS: Record<string, Edits> = {
  'the plain solution': [],
  'ships afloat largest first, run on from the board, as in the prose': [
    ["say(lines.join('\\n'));", "io.write(lines.join('\\n') + (unhit === '.' ? ' ' : '\\n'));"],
    [LIST, `if (/aff/.test(title)) say([title, ...lines.reverse()].join(' ')); else ${LIST}`],
  ],
  'ships afloat largest first, a line each': [
    [LIST, `if (/aff/.test(title)) lines.reverse(); ${LIST}`],
  ],
  'no board after an error in placement': [
    [
      "show(user, 'X');\n    list('Navi rimanenti:', left);",
      "if (io.shown !== left.length) { show(user, 'X'); list('Navi rimanenti:', left); } io.shown = left.length;",
    ],
  ],
  'the board and list before every prompt of play': [
    ['view();\n  for (;;) {', 'for (;;) { view();'],
    [`${LOSS};\n      view();`, `${LOSS};`],
  ],
  'errors on standard error': [['say(`Attenzione: ${why}`)', 'io.warn(`Attenzione: ${why}\\n`)']],
  'debugging on standard error': [
    ['return yield;', "io.warn('[debug] reading\\n'); return yield;"],
  ],
  'its own words for the other errors': [
    ["complain('nave non disponibile')", "say('Navi di questa misura: nessuna\\nRiprova')"],
    ["complain('fuori dal campo')", "say('errore')"],
  ],
  'an empty line passed over': [
    ["if (line === 'quit') return;", "if (line === 'quit') return; if (line === '') continue;"],
  ],
  'a repeated shot that is answered and costs the turn': [[REPEAT, '']],
  'a repeated shot that is refused and costs the turn': [
    [
      REPEAT,
      "else if (computer.shots.includes(target)) { complain('già colpito'); answer(); view(); }",
    ],
  ],
  'a repeated shot that counts as ACQUA': [
    [REPEAT, "else if (computer.shots.includes(target)) { say('ACQUA'); answer(); view(); }"],
  ],
  "no board after the computer's winning shot": [WHEN_LOST('')],
  'the board after the closing line': [
    WHEN_LOST(''),
    [LOSS, "{ say('HA VINTO IL COMPUTER'); return show(user, 'X'); }"],
  ],
  'blank lines between the parts': [[SAY, 'io.write(`\\n${line}\\n\\n`)']],
  'CRLF and spaces at line ends': [[SAY, "io.write(`${line}\\n`.replaceAll('\\n', ' \\r\\n'))"]],
  'a line end after the prompt': [['`${prompt}> `', '`${prompt}> \\n`']],
  'typed lines echoed': [['return yield;', 'const typed = yield; say(typed); return typed;']],
  'an extension added by salva and by -l': [
    ADDS_EXTENSION,
    ["io.readFile(option('-l'))", "io.readFile(`${option('-l')}.sav`)"],
  ],
  'an extension added by salva alone': [ADDS_EXTENSION],
  'a board too large cut down to 20': [
    [
      '{ rows, columns, fleet, user: side()',
      '{ rows: Math.min(rows, 20), columns: Math.min(columns, 20), fleet, user: side()',
    ],
  ],
  'a computer whose ships never meet at corners': [
    ['distance(a, b) <= 1', '(side === user ? distance(a, b) : Math.max(...apart(a, b))) <= 1'],
  ],
  'a prompt run on from the line before': [
    [LIST, "io.write([title, ...lines].join('\\n') + ' ');"],
  ],
  'a computer that fires at random': [[AIM, 'pick(open)']],
  'a computer that hunts on one colour': [
    [AIM, 'pick([near, open.filter((it) => distance(it, 0) % 2), open].find((it) => it.length))'],
  ],
  'a computer that never misses': [[AIM, 'pick(open.filter((cell) => shipAt(user, cell)))']],
};
