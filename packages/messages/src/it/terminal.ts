import type { TerminalWords } from '../en/terminal.ts';

export const terminal: TerminalWords = {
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
  loneCopy:
    'questo comando richiede file che non sono accanto a questo; eseguilo dal repository o dal pacchetto installato',
  portTaken: 'la porta è già in uso',
  portRefused: 'il sistema non consente questa porta',
  notASaveRepeat: (name) =>
    `"${name}" esiste e non è una partita salvata; ripeti il comando per sostituirlo`,
  addOption: (cause, option) => `${cause}; aggiungi ${option}`,
  salvoDue: (shots) => `Salva di ${shots} colpi: scrivili su una riga, separati da ;`,
  tryPlay: 'Per giocare a schermo intero: battleship play.',
};
