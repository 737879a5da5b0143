const en = {
  noSandbox: (cause: string) =>
    `Warning: ${cause} So programs run as you, with your files and your network. --no-sandbox accepts that.`,
  leftFiles: (folder: string) => `A program left files that could not be removed from ${folder}.`,
  kept: (count: number) => `Results kept from before: ${count}.`,
  interrupted: 'What was marked is saved. To go on, run the same command with --keep.',
  fromEarlier: (count: number) =>
    `The tables also hold what was marked earlier and is not in this download: ${count}.`,
  setAside: (count: number) =>
    `Marked here earlier, and left out of the new tables: ${count}. If they are of this class, mark their download with --keep, which reuses their results.`,
  leftOut: (option: string) => `The last run had ${option}. These marks are without it.`,
  needALook: (names: string) => `To look at by hand: ${names}.`,
  notInWorksheet: (names: string) => `In the download, but not in the worksheet: ${names}.`,
  notInDownload: (names: string) => `In the worksheet, but not in the download: ${names}.`,
  toUpload: (worksheet: string, feedback: string) => `Upload ${worksheet} and ${feedback}.`,
  staleWorksheet: (file: string) => `${file} is from an earlier run. --worksheet renews it.`,
  reportsIn: (folder: string) => `The reports are in ${folder}.`,
};

const it: typeof en = {
  noSandbox: (cause) =>
    `Attenzione: ${cause} I programmi hanno quindi accesso ai tuoi file e alla tua rete. Con --no-sandbox lo accetti.`,
  leftFiles: (folder) => `Un programma ha lasciato in ${folder} file che non si possono eliminare.`,
  kept: (count) => `Risultati già presenti: ${count}.`,
  interrupted: 'Le correzioni fatte sono salvate. Per continuare, ripeti il comando con --keep.',
  fromEarlier: (count) =>
    `Le tabelle contengono anche consegne corrette in precedenza e qui assenti: ${count}.`,
  setAside: (count) =>
    `Consegne corrette qui in precedenza ed escluse dalle nuove tabelle: ${count}. Se sono di questa classe, correggi il loro archivio con --keep, che ne riusa i risultati.`,
  leftOut: (option) => `L'ultima esecuzione aveva ${option}. Questi voti non ne tengono conto.`,
  needALook: (names) => `Da guardare a mano: ${names}.`,
  notInWorksheet: (names) => `Tra le consegne, ma non nel foglio di valutazione: ${names}.`,
  notInDownload: (names) => `Nel foglio di valutazione, ma senza consegna: ${names}.`,
  toUpload: (worksheet, feedback) => `Carica ${worksheet} e ${feedback}.`,
  staleWorksheet: (file) => `${file} è di un'esecuzione precedente. --worksheet lo aggiorna.`,
  reportsIn: (folder) => `I rapporti sono in ${folder}.`,
};

const nb: typeof en = {
  noSandbox: (cause) =>
    `Advarsel: ${cause} Programmene får derfor tilgang til filene og nettverket ditt. --no-sandbox godtar det.`,
  leftFiles: (folder) => `Et program etterlot filer i ${folder} som ikke kunne slettes.`,
  kept: (count) => `Resultater beholdt fra før: ${count}.`,
  interrupted: 'Det som er rettet, er lagret. Kjør samme kommando med --keep for å fortsette.',
  fromEarlier: (count) =>
    `Tabellene har også med det som er rettet tidligere og ikke er i denne nedlastingen: ${count}.`,
  setAside: (count) =>
    `Rettet her tidligere, og utelatt fra de nye tabellene: ${count}. Hører de til denne klassen, så rett nedlastingen deres med --keep, som bruker resultatene på nytt.`,
  leftOut: (option) => `Forrige kjøring hadde ${option}. Disse poengene er regnet ut uten.`,
  needALook: (names) => `Må ses på manuelt: ${names}.`,
  notInWorksheet: (names) => `I nedlastingen, men ikke i vurderingsarket: ${names}.`,
  notInDownload: (names) => `I vurderingsarket, men ikke i nedlastingen: ${names}.`,
  toUpload: (worksheet, feedback) => `Last opp ${worksheet} og ${feedback}.`,
  staleWorksheet: (file) => `${file} er fra en tidligere kjøring. --worksheet fornyer den.`,
  reportsIn: (folder) => `Rapportene ligger i ${folder}.`,
};

/** What a teacher is told while a class is marked. */
export const NOTICES = { en, it, nb };
