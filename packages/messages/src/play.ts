import type { Contact } from '@battleship/engine';
import type { Translated } from './language.ts';

/** What a key does, in the line at the foot of the screen. */
export type ActionName =
  | 'fire'
  | 'mark'
  | 'unmark'
  | 'place'
  | 'rotate'
  | 'undo'
  | 'random'
  | 'ready'
  | 'hint'
  | 'review'
  | 'rematch'
  | 'invite'
  | 'save'
  | 'resign'
  | 'memory'
  | 'forget'
  | 'retry'
  | 'help'
  | 'quit'
  | 'proceed'
  | 'back'
  | 'step'
  | 'otherPlayer';

/** The words of the full-screen game. Cells and numbers arrive already written out. */
export interface PlayWords {
  readonly title: string;
  readonly actions: Readonly<Record<ActionName, string>>;
  readonly keys: Readonly<Record<'enter' | 'space' | 'backspace', string>>;
  /** Pairs of keys and what they do. */
  readonly help: readonly (readonly [string, string])[];
  readonly legend: string;

  readonly contacts: Readonly<Record<Contact, string>>;
  readonly unannounced: string;
  readonly fireAgain: string;
  readonly salvo: string;
  readonly twoPeople: string;
  readonly online: string;
  readonly watching: string;

  readonly afloat: string;
  readonly fleet: string;

  placeAt(size: string): string;
  readonly invitation: string;
  readonly notJoined: string;
  readonly joined: string;
  readonly opponentReady: string;
  readonly seatTaken: string;
  reconnecting(cause: string): string;

  readonly fireAt: string;
  toMark(left: number, due: number): string;
  readonly allMarked: string;
  notACell(text: string): string;
  readonly chooseCell: string;
  readonly rematchOffered: string;
  readonly working: string;
  reviewedShot(number: number, total: number): string;

  readonly saveAs: string;
  savedAs(name: string): string;
  notKept(cause: string): string;
  resumeWith(command: string): string;
  keptIn(path: string): string;
  readonly nothingToResume: string;
  readonly placing: string;
  shotsFired(count: number): string;
  readonly needsTerminal: string;
  readonly tooSmall: string;
  readonly notALink: string;
  readonly notAServer: string;
  notWith(other: string): string;
}

const en: PlayWords = {
  title: 'Battleship',
  actions: {
    fire: 'fire',
    mark: 'mark',
    unmark: 'unmark',
    place: 'place',
    rotate: 'rotate',
    undo: 'undo',
    random: 'random',
    ready: 'ready',
    hint: 'hint',
    review: 'review',
    rematch: 'rematch',
    invite: 'link',
    save: 'save',
    resign: 'resign',
    memory: 'memory',
    forget: 'forget',
    retry: 'try again',
    help: 'help',
    quit: 'quit',
    proceed: 'continue',
    back: 'back',
    step: 'shot',
    otherPlayer: 'other player',
  },
  keys: { enter: 'Enter', space: 'Space', backspace: 'Bksp' },
  help: [
    ['← ↑ → ↓', 'aim, or type a cell: e6, E 6, 6e'],
    ['Mouse', 'click to aim, and again to place or fire'],
    ['Enter', 'place the ship, or fire'],
    ['Space', 'rotate the ship, or mark a cell for a salvo'],
    ['Backspace', 'undo a placement or a mark'],
    ['Tab', 'take another ship, or look at the other board'],
    ['*', 'place ships at random'],
    ['!', 'a hint; after the game, a review'],
    ['+', 'a rematch'],
    ['@', "an online game's link"],
    ['Ctrl-S', 'save a copy in a file'],
    ['Ctrl-R', 'resign'],
    ['Ctrl-C', 'quit; battleship play --resume carries on'],
  ],
  legend: '■ ship   o miss   X hit   # sunk   + marked   [ ] aim   ( ) last turn',

  contacts: {
    any: 'Ships may touch.',
    corners: 'Ships may touch at corners only.',
    none: 'Ships may not touch.',
  },
  unannounced: 'Sinkings are not announced.',
  fireAgain: 'A hit earns another shot.',
  salvo: 'Salvo: a shot for each ship afloat.',
  twoPeople: 'Two players',
  online: 'Online',
  watching: 'Watching',

  afloat: 'Afloat',
  fleet: 'Fleet',

  placeAt: (size) => `Place a ship of ${size} at`,
  invitation: 'Send this link to a friend:',
  notJoined: 'Waiting for a friend to open the link…',
  joined: 'Your friend has joined.',
  opponentReady: 'Your opponent is ready.',
  seatTaken: 'Both seats are taken, so you are watching.',
  reconnecting: (cause) => `Reconnecting: ${cause}`,

  fireAt: 'Fire at',
  toMark: (left, due) => `Salvo of ${due}, ${left} left to mark:`,
  allMarked: 'Enter fires at',
  notACell: (text) => `"${text}" is not a cell: type a letter and a number, as in E6`,
  chooseCell: 'aim with the arrow keys, or type a cell such as E6',
  rematchOffered: 'Your opponent asks for a rematch.',
  working: 'Working…',
  reviewedShot: (number, total) => `Shot ${number} of ${total}`,

  saveAs: 'Save as',
  savedAs: (name) => `Saved as ${name}`,
  notKept: (cause) => `This game is not being saved: ${cause}`,
  resumeWith: (command) => `The game is saved. Carry on with: ${command}`,
  keptIn: (path) => `The game is kept in ${path}`,
  nothingToResume: 'there is no unfinished game',
  placing: 'placing ships',
  shotsFired: (count) => `shots fired: ${count}`,
  needsTerminal:
    'play needs a terminal; for pipes and files there are the dialogues, battleship and battleship slagskip',
  tooSmall: 'The window is too small.',
  notALink: "this is not an online game's link",
  notAServer: "this is not a server's address",
  notWith: (other) => `cannot be used with ${other}`,
};

const it: PlayWords = {
  title: 'Battaglia navale',
  actions: {
    fire: 'spara',
    mark: 'segna',
    unmark: 'togli',
    place: 'posiziona',
    rotate: 'ruota',
    undo: 'annulla',
    random: 'a caso',
    ready: 'pronto',
    hint: 'consiglio',
    review: 'analisi',
    rematch: 'rivincita',
    invite: 'link',
    save: 'salva',
    resign: 'abbandona',
    memory: 'memoria',
    forget: 'dimentica',
    retry: 'riprova',
    help: 'aiuto',
    quit: 'esci',
    proceed: 'continua',
    back: 'indietro',
    step: 'colpo',
    otherPlayer: 'altro giocatore',
  },
  keys: { enter: 'Invio', space: 'Spazio', backspace: 'Bksp' },
  help: [
    ['← ↑ → ↓', 'mira, oppure scrivi una casella: e6, E 6, 6e'],
    ['Mouse', 'un clic per mirare, un altro per posizionare o sparare'],
    ['Invio', 'posiziona la nave, o spara'],
    ['Spazio', 'ruota la nave, o segna una casella per la salva'],
    ['Backspace', 'annulla un posizionamento o un segno'],
    ['Tab', "prendi un'altra nave, o guarda l'altro campo"],
    ['*', 'posiziona le navi a caso'],
    ['!', "un consiglio; a fine partita, l'analisi"],
    ['+', 'la rivincita'],
    ['@', 'il link di una partita online'],
    ['Ctrl-S', 'salva una copia in un file'],
    ['Ctrl-R', 'abbandona'],
    ['Ctrl-C', 'esci; si riprende con battleship play --resume'],
  ],
  legend: '■ nave  o acqua  X colpito  # affondato  + segnata  [ ] mira  ( ) ultimo turno',

  contacts: {
    any: 'Le navi possono toccarsi.',
    corners: 'Le navi si toccano solo agli angoli.',
    none: 'Le navi non possono toccarsi.',
  },
  unannounced: 'Gli affondamenti non si annunciano.',
  fireAgain: 'Chi colpisce spara di nuovo.',
  salvo: 'Salva di colpi: uno per nave a galla.',
  twoPeople: 'Due giocatori',
  online: 'Online',
  watching: 'Spettatore',

  afloat: 'A galla',
  fleet: 'Flotta',

  placeAt: (size) => `Posiziona una nave da ${size} in`,
  invitation: 'Manda questo link a un amico:',
  notJoined: 'In attesa che un amico apra il link…',
  joined: 'Il tuo amico è entrato.',
  opponentReady: "L'avversario è pronto.",
  seatTaken: 'I due posti sono occupati, quindi stai guardando.',
  reconnecting: (cause) => `Riconnessione: ${cause}`,

  fireAt: 'Mira su',
  toMark: (left, due) => `Salva da ${due}, ancora ${left} da segnare:`,
  allMarked: 'Invio spara su',
  notACell: (text) => `"${text}" non è una casella: scrivi una lettera e un numero, come E6`,
  chooseCell: 'mira con le frecce, o scrivi una casella come E6',
  rematchOffered: "L'avversario chiede la rivincita.",
  working: 'Un momento…',
  reviewedShot: (number, total) => `Colpo ${number} di ${total}`,

  saveAs: 'Salva con nome',
  savedAs: (name) => `Partita salvata in ${name}`,
  notKept: (cause) => `Questa partita non viene salvata: ${cause}`,
  resumeWith: (command) => `La partita è salvata. Riprendila con: ${command}`,
  keptIn: (path) => `La partita è conservata in ${path}`,
  nothingToResume: 'non ci sono partite in sospeso',
  placing: 'posizionamento',
  shotsFired: (count) => `colpi sparati: ${count}`,
  needsTerminal:
    'play richiede un terminale; per pipe e file ci sono i dialoghi, battleship e battleship slagskip',
  tooSmall: 'La finestra è troppo piccola.',
  notALink: 'non è il link di una partita online',
  notAServer: "non è l'indirizzo di un server",
  notWith: (other) => `non si può usare con ${other}`,
};

const nb: PlayWords = {
  title: 'Slagskip',
  actions: {
    fire: 'skyt',
    mark: 'merk',
    unmark: 'fjern',
    place: 'plasser',
    rotate: 'roter',
    undo: 'angre',
    random: 'tilfeldig',
    ready: 'klar',
    hint: 'hint',
    review: 'analyse',
    rematch: 'omkamp',
    invite: 'lenke',
    save: 'lagre',
    resign: 'gi opp',
    memory: 'minne',
    forget: 'glem',
    retry: 'prøv igjen',
    help: 'hjelp',
    quit: 'avslutt',
    proceed: 'fortsett',
    back: 'tilbake',
    step: 'skudd',
    otherPlayer: 'den andre spilleren',
  },
  keys: { enter: 'Enter', space: 'Mellomrom', backspace: 'Bksp' },
  help: [
    ['← ↑ → ↓', 'sikt, eller skriv en rute: e6, E 6, 6e'],
    ['Mus', 'klikk for å sikte, og igjen for å plassere eller skyte'],
    ['Enter', 'plasser skipet, eller skyt'],
    ['Mellomrom', 'roter skipet, eller merk en rute til en salve'],
    ['Backspace', 'angre en plassering eller et merke'],
    ['Tab', 'ta et annet skip, eller se på det andre brettet'],
    ['*', 'plasser skip tilfeldig'],
    ['!', 'et hint; etter spillet, en analyse'],
    ['+', 'omkamp'],
    ['@', 'lenken til et nettspill'],
    ['Ctrl-S', 'lagre en kopi i en fil'],
    ['Ctrl-R', 'gi opp'],
    ['Ctrl-C', 'avslutt; battleship play --resume fortsetter'],
  ],
  legend: '■ skip   o bom   X treff   # senket   + merket   [ ] sikte   ( ) forrige tur',

  contacts: {
    any: 'Skip kan berøre hverandre.',
    corners: 'Skip kan bare møtes i hjørnene.',
    none: 'Skip kan ikke berøre hverandre.',
  },
  unannounced: 'Senkede skip meldes ikke.',
  fireAgain: 'Treff gir et nytt skudd.',
  salvo: 'Salve: ett skudd per skip som flyter.',
  twoPeople: 'To spillere',
  online: 'På nett',
  watching: 'Tilskuer',

  afloat: 'Flyter',
  fleet: 'Flåte',

  placeAt: (size) => `Plasser et skip på ${size} i`,
  invitation: 'Send denne lenken til en venn:',
  notJoined: 'Venter på at en venn åpner lenken…',
  joined: 'Vennen din er med.',
  opponentReady: 'Motstanderen er klar.',
  seatTaken: 'Begge plassene er tatt, så du ser på.',
  reconnecting: (cause) => `Kobler til på nytt: ${cause}`,

  fireAt: 'Sikt på',
  toMark: (left, due) => `Salve på ${due}, ${left} igjen å merke:`,
  allMarked: 'Enter skyter på',
  notACell: (text) => `"${text}" er ikke en rute: skriv en bokstav og et tall, som E6`,
  chooseCell: 'sikt med piltastene, eller skriv en rute som E6',
  rematchOffered: 'Motstanderen ber om omkamp.',
  working: 'Arbeider…',
  reviewedShot: (number, total) => `Skudd ${number} av ${total}`,

  saveAs: 'Lagre som',
  savedAs: (name) => `Lagret som ${name}`,
  notKept: (cause) => `Dette spillet blir ikke lagret: ${cause}`,
  resumeWith: (command) => `Spillet er lagret. Fortsett med: ${command}`,
  keptIn: (path) => `Spillet ligger i ${path}`,
  nothingToResume: 'det finnes ingen uferdige spill',
  placing: 'plasserer skip',
  shotsFired: (count) => `avfyrte skudd: ${count}`,
  needsTerminal:
    'play trenger en terminal; for rør og filer finnes dialogene, battleship og battleship slagskip',
  tooSmall: 'Vinduet er for lite.',
  notALink: 'dette er ikke lenken til et nettspill',
  notAServer: 'dette er ikke adressen til en server',
  notWith: (other) => `kan ikke brukes sammen med ${other}`,
};

export const PLAY_WORDS: Translated<PlayWords> = { en, it, nb };
