const en = {
  leftFiles: (folder: string) => `The program left files that could not be removed from ${folder}.`,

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
  leftFiles: (folder) => `Il programma ha lasciato in ${folder} file che non si possono eliminare.`,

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

/** Why a submission could not be run. */
export const NOTES = { en, it, nb: en };
