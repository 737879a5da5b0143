import type * as en from '../en/notices.ts';

export const notices: typeof en.notices = {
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
