import type { Requirement } from '@battleship/assignment/requirements';
import type { Quoted } from '../judge/refusal.ts';
import type { Dialogue } from '../model/dialogue.ts';

/** A line that must be refused. Each is tried on 10×10; during placement, with a ship from 4,c to 4,f. */
export interface BadLine {
  readonly requirement: Requirement;
  readonly line: string;
  /** It is tried only if these simpler lines were refused. Otherwise it would show their fault again. */
  readonly after: readonly string[];
  /** The message that must answer it, where the assignment gives one. */
  readonly quoted?: Quoted;
}

function lines(requirement: Requirement, all: string[], after: string[] = []): BadLine[] {
  return all.map((line) => ({ requirement, line, after }));
}

const WORDS = ['', 'ciao', 'due parole', 'perché?'];
const MALFORMED_CELLS = ['8', '8,', ',a', '8,ab', '8x,a'];
const OFF_BOARD_CELLS = ['0,a', '11,a', '-1,a', '8,k', '8,8', '8,?'];
/** 2^32 + 8 and 2^64 + 8 wrap round to row 8 in a careless parser. */
const HUGE_CELLS = ['4294967304,a', '18446744073709551624,a'];

const STICKING_OUT = ['3:1,i,H', '3:9,a,V'];

const shipsAt = (cells: string[]): string[] => cells.map((cell) => `3:${cell},H`);

const AT_SIDES = lines('side-contact', [
  ...['3:4,g,V', '3:3,d,H', '3:5,b,H', '3:3,b,V', '3:5,e,V', '3:1,f,V', '2:4,a,H'],
]);

const AT_CORNERS = lines('corner-contact', ['3:1,b,V', '3:5,g,V', '2:3,g,H', '2:5,a,H']);

const ILLEGAL = lines('illegal-placement', [
  ...['3:3,d,V', '3:4,c,H', ...STICKING_OUT, '5:8,a,H', '4:8,a,H'],
]);

const MALFORMED_SHIPS = [
  ...lines('bad-placement-input', [
    ...['3:e,2,V', ...WORDS, '3', '3:', '3:8,a', '3:8,a,', ':8,a,H', '8,a,H', ':,,'],
    ...['3:8,a,H,H', '3:3:8,a,H', '3:8,a,Z', 'tre:8,a,H', ...shipsAt(MALFORMED_CELLS)],
  ]),
  ...lines('bad-placement-input', ['0:8,a,H', '-3:8,a,H'], ['5:8,a,H']),
  ...lines('bad-placement-input', shipsAt(OFF_BOARD_CELLS), STICKING_OUT),
  ...lines('huge-numbers', ['4294967299:8,a,H'], ['tre:8,a,H', '5:8,a,H']),
  ...lines('huge-numbers', shipsAt(HUGE_CELLS), ['3:e,2,V', '3:11,a,H']),
];

const BAD_SHOTS = [
  ...lines('bad-shot-input', ['a,2', ...WORDS, ',', '8,a,H', '3:8,a,H']),
  ...lines('bad-shot-input', [...MALFORMED_CELLS, ...OFF_BOARD_CELLS]),
  ...lines('huge-numbers', HUGE_CELLS, ['a,2', '11,a']),
];

/** The lines to be refused during placement, in groups that are each about one rule. */
export function badShipsOf(dialogue: Dialogue): BadLine[][] {
  const touching = { any: [], corners: [AT_SIDES], none: [AT_SIDES, AT_CORNERS] }[dialogue.contact];
  return [...touching, ILLEGAL, MALFORMED_SHIPS].map((group) => fitted(group, dialogue));
}

export function badShotsOf(dialogue: Dialogue): BadLine[] {
  return fitted(BAD_SHOTS, dialogue);
}

/** Leaves out a word that this assignment has made a command, and adds the messages. */
function fitted(all: readonly BadLine[], dialogue: Dialogue): BadLine[] {
  const quotedFor: Readonly<Record<string, Quoted>> = {
    [dialogue.contact === 'any' ? '3:3,d,V' : '3:4,g,V']: 'position-message',
    '3:e,2,V': 'coordinates-message',
    'a,2': 'number-message',
  };
  return all
    .filter(({ line }) => !dialogue.isCommand(line))
    .map((it) => ({ ...it, quoted: quotedFor[it.line] }));
}
