import type { Translated } from './language.ts';

export type FileFault = 'missing' | 'folder' | 'special' | 'denied' | 'full' | 'name' | 'other';

/** What any command may have to say about lines, files and options. */
export interface TerminalWords {
  lineTooLong(limit: number): string;
  readonly saveNeedsName: string;
  saved(name: string): string;
  cannotSave(name: string, cause: string): string;
  cannotRead(name: string, cause: string): string;
  readonly fileFaults: Readonly<Record<FileFault, string>>;
  readonly needsValue: string;
  notInRange(text: string, least: number, most: number): string;
  notAChoice(text: string, choices: string): string;
  readonly otherDialogue: string;
  notABoard(cause: string): string;
  readonly noWebApp: string;
  readonly noFullScreenGame: string;
  readonly portTaken: string;
  readonly portRefused: string;
  notASaveRepeat(name: string): string;
  addOption(cause: string, option: string): string;
  salvoDue(shots: number): string;
  readonly tryPlay: string;
}

const en: TerminalWords = {
  lineTooLong: (limit) => `the line is too long (at most ${limit} characters)`,
  saveNeedsName: 'the name of the file is missing',
  saved: (name) => `Saved. Resume with -l ${name}`,
  cannotSave: (name, cause) => `cannot save "${name}": ${cause}`,
  cannotRead: (name, cause) => `cannot read "${name}": ${cause}`,
  fileFaults: {
    missing: 'no such file or folder',
    folder: 'it is a folder',
    special: 'it is not an ordinary file',
    denied: 'permission denied',
    full: 'there is no space left',
    name: 'the name is not valid',
    other: 'the file system reported an error',
  },
  needsValue: 'a value is missing',
  notInRange: (text, least, most) => `"${text}" is not a whole number from ${least} to ${most}`,
  notAChoice: (text, choices) => `"${text}" is not one of ${choices}`,
  otherDialogue: 'this option belongs to the other dialogue',
  notABoard: (cause) => `not a sample level (1, 2, 3), a file that exists or a board: ${cause}`,
  noWebApp:
    'the browser game is not beside this file; run web from the checkout or the installed package',
  noFullScreenGame:
    'the full-screen game is not beside this file; run play from the checkout or the installed package',
  portTaken: 'the port is already in use',
  portRefused: 'the system does not allow this port',
  notASaveRepeat: (name) => `"${name}" exists and is not a save; repeat the command to replace it`,
  addOption: (cause, option) => `${cause}; add ${option}`,
  salvoDue: (shots) => `Salvo: ${shots} shots on one line, with ; between them.`,
  tryPlay: 'For a full-screen game, run battleship play.',
};

const it: TerminalWords = {
  lineTooLong: (limit) => `riga troppo lunga (al massimo ${limit} caratteri)`,
  saveNeedsName: 'manca il nome del file',
  saved: (name) => `Partita salvata. Riprendila con -l ${name}`,
  cannotSave: (name, cause) => `impossibile salvare "${name}": ${cause}`,
  cannotRead: (name, cause) => `impossibile leggere "${name}": ${cause}`,
  fileFaults: {
    missing: 'file o cartella inesistente',
    folder: 'è una cartella',
    special: 'non è un file ordinario',
    denied: 'permesso negato',
    full: 'spazio esaurito',
    name: 'nome non valido',
    other: 'errore del file system',
  },
  needsValue: 'manca il valore',
  notInRange: (text, least, most) => `"${text}" non è un numero intero da ${least} a ${most}`,
  notAChoice: (text, choices) => `"${text}" non è tra ${choices}`,
  otherDialogue: "questa opzione appartiene all'altro dialogo",
  notABoard: (cause) =>
    `non è un livello di esempio (1, 2, 3), un file esistente o un campo: ${cause}`,
  noWebApp:
    'il gioco per il browser non è accanto a questo file; avvia web dal repository o dal pacchetto installato',
  noFullScreenGame:
    'il gioco a schermo intero non è accanto a questo file; avvia play dal repository o dal pacchetto installato',
  portTaken: 'la porta è già in uso',
  portRefused: 'il sistema non consente questa porta',
  notASaveRepeat: (name) =>
    `"${name}" esiste e non è una partita salvata; ripeti il comando per sostituirlo`,
  addOption: (cause, option) => `${cause}; aggiungi ${option}`,
  salvoDue: (shots) => `Salva di ${shots} colpi: scrivili su una riga, separati da ;`,
  tryPlay: 'Per giocare a schermo intero: battleship play.',
};

const nb: TerminalWords = {
  lineTooLong: (limit) => `linjen er for lang (høyst ${limit} tegn)`,
  saveNeedsName: 'filnavnet mangler',
  saved: (name) => `Lagret. Fortsett med -l ${name}`,
  cannotSave: (name, cause) => `kan ikke lagre "${name}": ${cause}`,
  cannotRead: (name, cause) => `kan ikke lese "${name}": ${cause}`,
  fileFaults: {
    missing: 'filen eller mappen finnes ikke',
    folder: 'det er en mappe',
    special: 'det er ikke en vanlig fil',
    denied: 'ingen tilgang',
    full: 'det er ikke mer plass',
    name: 'navnet er ugyldig',
    other: 'filsystemet meldte en feil',
  },
  needsValue: 'en verdi mangler',
  notInRange: (text, least, most) => `"${text}" er ikke et heltall fra ${least} til ${most}`,
  notAChoice: (text, choices) => `"${text}" er ikke en av ${choices}`,
  otherDialogue: 'dette valget hører til den andre dialogen',
  notABoard: (cause) =>
    `verken et eksempelbrett (1, 2, 3), en fil som finnes eller et brett: ${cause}`,
  noWebApp:
    'nettleserspillet ligger ikke ved denne filen; kjør web fra kodelageret eller den installerte pakken',
  noFullScreenGame:
    'fullskjermspillet ligger ikke ved denne filen; kjør play fra kodelageret eller den installerte pakken',
  portTaken: 'porten er allerede i bruk',
  portRefused: 'systemet tillater ikke denne porten',
  notASaveRepeat: (name) =>
    `"${name}" finnes og er ikke et lagret spill; gjenta kommandoen for å erstatte filen`,
  addOption: (cause, option) => `${cause}; legg til ${option}`,
  salvoDue: (shots) => `Salve: ${shots} skudd på én linje, med ; mellom dem.`,
  tryPlay: 'For spill i fullskjerm, kjør battleship play.',
};

export const TERMINAL_WORDS: Translated<TerminalWords> = { en, it, nb };
