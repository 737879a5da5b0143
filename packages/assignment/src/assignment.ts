// An assignment is plain data. The dialogue plays it and the marker marks it, and they share no more.
import type { GivenRubric } from './rubric.ts';

/** Where two ships may touch. */
export type Contact = 'any' | 'corners' | 'none';

/** What a cell of a board shows. */
export type Look = 'sea' | 'ship' | 'miss' | 'hit' | 'sunk';

export type Symbols = Readonly<Record<Look, string>>;

export type Words = Readonly<Record<keyof typeof ITALIAN_WORDS, string>>;

type BuiltInLanguage = 'en' | 'it' | 'nb';

export interface Assignment {
  /** The language of the handout, and of all that the game says beyond `words`. */
  readonly language: BuiltInLanguage;
  readonly title: string;
  readonly words: Words;
  readonly symbols: Symbols;
  readonly contact: Contact;
  readonly rubric: GivenRubric;
}

/** These are quoted from the Italian brief, byte for byte. */
const ITALIAN_WORDS = {
  placePrompt: 'posiziona> ',
  playPrompt: 'gioca> ',
  shipsToPlace: 'Navi rimanenti:',
  shipsAfloat: 'Navi non affondate:',
  squadron: '{count} da {size}',
  miss: 'ACQUA',
  hit: 'COLPITO',
  sunk: 'AFFONDATO',
  computerPlayed: 'Il computer ha giocato {at} con esito: {result}',
  youWon: 'HAI VINTO',
  computerWon: 'HA VINTO IL COMPUTER',
  badPosition: 'Attenzione: Posizione non consentita',
  badCoordinates: 'Attenzione: formato coordinate non corretto',
  badNumber: 'Attenzione: formato numerico non corretto',
  spy: 'spia',
  save: 'salva',
  quit: 'quit',
};

const ENGLISH_WORDS: Words = {
  placePrompt: 'place> ',
  playPrompt: 'play> ',
  shipsToPlace: 'Ships to place:',
  shipsAfloat: 'Ships afloat:',
  squadron: '{count} of {size}',
  miss: 'MISS',
  hit: 'HIT',
  sunk: 'SUNK',
  computerPlayed: 'The computer played {at} with result: {result}',
  youWon: 'YOU WIN',
  computerWon: 'THE COMPUTER WINS',
  badPosition: 'Warning: Position not allowed',
  badCoordinates: 'Warning: malformed coordinates',
  badNumber: 'Warning: malformed number',
  spy: 'spy',
  save: 'save',
  quit: 'quit',
};

const NORWEGIAN_WORDS: Words = {
  placePrompt: 'plasser> ',
  playPrompt: 'spill> ',
  shipsToPlace: 'Skip å plassere:',
  shipsAfloat: 'Skip som flyter:',
  squadron: '{count} på {size}',
  miss: 'BOM',
  hit: 'TREFF',
  sunk: 'SENKET',
  computerPlayed: 'Datamaskinen spilte {at} med resultat: {result}',
  youWon: 'DU VANT',
  computerWon: 'DATAMASKINEN VANT',
  badPosition: 'Advarsel: Ugyldig plassering',
  badCoordinates: 'Advarsel: feil format på koordinatene',
  badNumber: 'Advarsel: feil tallformat',
  spy: 'spioner',
  save: 'lagre',
  quit: 'avslutt',
};

export const SYMBOLS: Symbols = { sea: '.', ship: 'X', miss: 'o', hit: '+', sunk: '*' };

const GAME = { symbols: SYMBOLS, contact: 'corners', rubric: {} } as const;

/** The Italian brief's game in each language. A teacher's file changes one of these. */
export const BUILT_IN: Readonly<Record<BuiltInLanguage, Assignment>> = {
  en: { language: 'en', title: 'Sink the fleet', words: ENGLISH_WORDS, ...GAME },
  it: { language: 'it', title: 'Affonda la flotta', words: ITALIAN_WORDS, ...GAME },
  nb: { language: 'nb', title: 'Senk flåten', words: NORWEGIAN_WORDS, ...GAME },
};

/** Commands that our game adds for people. No assignment asks for them, or may take their words. */
export const EXTRA_COMMANDS = {
  en: { undo: 'undo', random: 'random', help: 'help' },
  it: { undo: 'annulla', random: 'casuale', help: 'aiuto' },
  nb: { undo: 'angre', random: 'tilfeldig', help: 'hjelp' },
} as const satisfies Record<BuiltInLanguage, object>;

/** Whether `--assignment` names a built-in assignment, and not a file. */
export function isBuiltIn(name: string): name is BuiltInLanguage {
  return Object.hasOwn(BUILT_IN, name);
}

/** A word such as `{count} x {size}`, with a value in the place of each name in braces. */
export function fill(word: string, values: Readonly<Record<string, string | number>>): string {
  return word.replace(/\{(\w+)\}/g, (gap, name) =>
    Object.hasOwn(values, name) ? `${values[name]}` : gap,
  );
}
