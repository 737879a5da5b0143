const en = {
  leftChildren: 'The program left processes running when it ended. They were killed.',
  leftFiles: (folder: string) => `The program left files that could not be removed from ${folder}.`,
  countFirst: 'It reads -n as count:size. The marker wrote -n that way to check the rest.',
  onTerminal: 'It did not prompt through a pipe, so it was marked on a pseudo-terminal.',
  noTerminal: (cause: string) =>
    `A program that never flushes or uses System.console() works only at a terminal, and no pseudo-terminal could be had to try that. It needs script, from util-linux. ${cause}`,
  peeks: (hits: number, shots: number, byChance: number) =>
    `The computer seems to look at the user's ships: ${hits} of its ${shots} shots with nothing to go on were hits, where chance gives about ${byChance}.`,

  cannotRun: (file: string, cause: string) => `Cannot run "${file}": ${cause}`,
  noSuchCommand: 'no such command',
  notExecutable: 'it is not executable',
  noMatch: (pattern: string) => `No file matches ${pattern}.`,
  stillZipped: 'There is a zip file, which --unpack would open.',
  otherArchive: (file: string) => `${file} is no zip file, and must be unpacked by hand.`,
  severalMatches: (pattern: string, files: string) => `Several files match ${pattern}: ${files}.`,
  cannotOpen: (cause: string) => `The submission cannot be opened: ${cause}.`,
  notZip: (cause: string) => `a zip file is damaged, or is not one (${cause})`,
  encrypted: 'a zip file needs a password',
  leavesFolder: (path: string) => `the path "${path}" leads out of its folder`,
  tooManyFiles: (limit: number) => `it holds more than ${limit} files`,
  tooLarge: (megabytes: number) => `it holds more than ${megabytes} MB`,
};

const it: typeof en = {
  leftChildren: 'Il programma è terminato lasciando processi attivi, che sono stati chiusi.',
  leftFiles: (folder) => `Il programma ha lasciato in ${folder} file che non si possono eliminare.`,
  countFirst:
    'Legge -n come numero:lunghezza. Il correttore ha scritto -n in quel modo per verificare il resto.',
  onTerminal:
    'Attraverso una pipe non mostra il prompt, quindi è stato corretto su uno pseudo-terminale.',
  noTerminal: (cause) =>
    `Un programma senza flush o che usa System.console() funziona solo in un terminale, e non c'era uno pseudo-terminale per provarlo. Serve script, di util-linux. ${cause}`,
  peeks: (hits, shots, byChance) =>
    `Il computer sembra sbirciare le navi dell'utente: ${hits} dei suoi ${shots} colpi alla cieca sono andati a segno, mentre per caso sarebbero circa ${byChance}.`,

  cannotRun: (file, cause) => `Impossibile eseguire "${file}": ${cause}`,
  noSuchCommand: 'il comando non esiste',
  notExecutable: 'non è eseguibile',
  noMatch: (pattern) => `Nessun file corrisponde a ${pattern}.`,
  stillZipped: "C'è un file zip, che --unpack aprirebbe.",
  otherArchive: (file) => `${file} non è un file zip, e va estratto a mano.`,
  severalMatches: (pattern, files) => `Più file corrispondono a ${pattern}: ${files}.`,
  cannotOpen: (cause) => `Impossibile aprire la consegna: ${cause}.`,
  notZip: (cause) => `un file zip è danneggiato, o non è uno zip (${cause})`,
  encrypted: 'un file zip richiede una password',
  leavesFolder: (path) => `il percorso "${path}" esce dalla sua cartella`,
  tooManyFiles: (limit) => `contiene più di ${limit} file`,
  tooLarge: (megabytes) => `contiene più di ${megabytes} MB`,
};

/** Conduct that the brief does not rule on, and why a submission could not be run. */
export const NOTES = { en, it };
