import type { Translated } from './language.ts';

export type ItalianCommand = 'undo' | 'random' | 'spy' | 'save' | 'help' | 'quit';

/** The words of the Italian brief's dialogue. In Italian, markers compare them byte for byte. */
export interface ItalianWords {
  readonly commands: Readonly<Record<ItalianCommand, string>>;
  readonly placePrompt: string;
  readonly playPrompt: string;
  readonly shipsToPlace: string;
  readonly shipsAfloat: string;
  squadron(count: number, size: string): string;
  computerPlayed(at: string, result: string): string;
  readonly youWon: string;
  readonly computerWon: string;
  warning(cause: string): string;
  readonly positionNotAllowed: string;
  readonly notAShot: string;
  readonly noRoomLeft: string;
  readonly help: readonly string[];
  /** Follows `help` under salvo. */
  readonly salvoHelp: readonly string[];
  readonly tip: string;
}

const en: ItalianWords = {
  commands: {
    undo: 'undo',
    random: 'random',
    spy: 'spy',
    save: 'save',
    help: 'help',
    quit: 'quit',
  },
  placePrompt: 'place> ',
  playPrompt: 'play> ',
  shipsToPlace: 'Ships to place:',
  shipsAfloat: 'Ships afloat:',
  squadron: (count, size) => `${count} of ${size}`,
  computerPlayed: (at, result) => `The computer played ${at} with result: ${result}`,
  youWon: 'YOU WIN',
  computerWon: 'THE COMPUTER WINS',
  warning: (cause) => `Warning: ${cause}`,
  positionNotAllowed: 'Position not allowed',
  notAShot: 'a shot is written row,column, as in 2,a',
  noRoomLeft: 'no room is left for the other ships; type undo (or annulla) to take the last back',
  help: [
    'Placement:',
    '  3:2,a,H     places a ship: size:row,column,H (horizontal) or V (vertical)',
    '  undo        takes the last ship back',
    '  random      places the remaining ships at random',
    'Play:',
    '  2,a         fires at row,column',
    "  spy         shows the computer's board",
    '  save NAME   saves the game in the file NAME, to resume with -l NAME',
    'Always:',
    '  help        shows the commands',
    '  quit        ends the game',
  ],
  salvoHelp: ['Salvo:', '  1,a; 2,a    fires one shot for each of your ships afloat'],
  tip: 'Type help to see the commands.',
};

const it: ItalianWords = {
  commands: {
    undo: 'annulla',
    random: 'casuale',
    spy: 'spia',
    save: 'salva',
    help: 'aiuto',
    quit: 'quit',
  },
  placePrompt: 'posiziona> ',
  playPrompt: 'gioca> ',
  shipsToPlace: 'Navi rimanenti:',
  shipsAfloat: 'Navi non affondate:',
  squadron: (count, size) => `${count} da ${size}`,
  computerPlayed: (at, result) => `Il computer ha giocato ${at} con esito: ${result}`,
  youWon: 'HAI VINTO',
  computerWon: 'HA VINTO IL COMPUTER',
  warning: (cause) => `Attenzione: ${cause}`,
  positionNotAllowed: 'Posizione non consentita',
  notAShot: 'un colpo si scrive riga,colonna, come in 2,a',
  noRoomLeft: "non resta spazio per le altre navi; scrivi annulla per togliere l'ultima",
  help: [
    'Posizionamento:',
    '  3:2,a,H     posiziona una nave: lunghezza:riga,colonna,H (orizzontale) o V (verticale)',
    "  annulla     toglie l'ultima nave",
    '  casuale     posiziona a caso le navi rimanenti',
    'Gioco:',
    '  2,a         spara a riga,colonna',
    '  spia        mostra il campo del computer',
    '  salva NOME  salva la partita nel file NOME, da riprendere con -l NOME',
    'Sempre:',
    '  aiuto       mostra i comandi',
    '  quit        termina la partita',
  ],
  salvoHelp: ['Salva di colpi:', '  1,a; 2,a    spara un colpo per ogni tua nave a galla'],
  tip: 'Scrivi aiuto per vedere i comandi. (--lang en for English.)',
};

const nb: ItalianWords = {
  commands: {
    undo: 'angre',
    random: 'tilfeldig',
    spy: 'spioner',
    save: 'lagre',
    help: 'hjelp',
    quit: 'avslutt',
  },
  placePrompt: 'plasser> ',
  playPrompt: 'spill> ',
  shipsToPlace: 'Skip å plassere:',
  shipsAfloat: 'Skip som flyter:',
  squadron: (count, size) => `${count} på ${size}`,
  computerPlayed: (at, result) => `Datamaskinen spilte ${at} med resultat: ${result}`,
  youWon: 'DU VANT',
  computerWon: 'DATAMASKINEN VANT',
  warning: (cause) => `Advarsel: ${cause}`,
  positionNotAllowed: 'Ugyldig plassering',
  notAShot: 'et skudd skrives rad,kolonne, som i 2,a',
  noRoomLeft:
    'det er ikke plass til resten av skipene; skriv angre (eller annulla) for å ta det siste tilbake',
  help: [
    'Plassering:',
    '  3:2,a,H     plasserer et skip: størrelse:rad,kolonne,H (vannrett) eller V (loddrett)',
    '  angre       tar det siste skipet tilbake',
    '  tilfeldig   plasserer resten av skipene tilfeldig',
    'Spill:',
    '  2,a         skyter på rad,kolonne',
    '  spioner     viser datamaskinens brett',
    '  lagre NAVN  lagrer spillet i filen NAVN, som åpnes med -l NAVN',
    'Alltid:',
    '  hjelp       viser kommandoene',
    '  avslutt     avslutter spillet',
  ],
  salvoHelp: ['Salve:', '  1,a; 2,a    skyter ett skudd for hvert av dine skip som flyter'],
  tip: 'Skriv hjelp for å se kommandoene.',
};

export const ITALIAN_WORDS: Translated<ItalianWords> = { en, it, nb };
