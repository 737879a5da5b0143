import type * as en from '../en/notices.ts';

export const notices: typeof en.notices = {
  markingAgainst: (title, option) => `Correzione secondo "${title}" (${option}).`,
  anotherAssignment: (title) =>
    `La maggior parte dei programmi non stampa nessun prompt e nessuna parola di "${title}", quindi non è stata valutata. Non caricare ancora niente. Indica il tuo compito con --assignment ed esegui di nuovo.`,
  usualOptions: (options) =>
    `Si gioca con i parametri ${options}. Per sceglierne altri, scrivili dopo --.`,
  kept: (count) => `Risultati già presenti: ${count}.`,
  interrupted: 'Le correzioni fatte sono salvate. Per continuare, ripeti il comando con --keep.',
  setAside: (folder) => `Il vecchio registro e i suoi rapporti sono ora in ${folder}.`,
  dropped: (names) => `Consegne tolte dalla classe: ${names}.`,
  outdated: (names) =>
    `Consegne ignorate, perché sostituite da una più recente: ${names}. Per tornare a una di esse, aggiungi --only con il nome dello studente.`,
  stranded: (names) =>
    `Restano i vecchi risultati, perché la cartella non ha una copia di queste consegne: ${names}. Per correggerle di nuovo, indica il loro archivio con --keep --class.`,
  needALook: (names) => `Da guardare a mano: ${names}.`,
  lapsed: (names) => `I punti dati a mano non contano più per ${names}. Il motivo è in index.html.`,
  carriedOver: (names) =>
    `Hanno consegnato di nuovo, e i punti dati a mano valgono ora per la nuova consegna: ${names}. Controlla che siano ancora giusti.`,
  cutOff: (names, scale) =>
    `I punti dati a mano portano il voto fuori dalla scala da 0 a ${scale}, quindi è stato riportato al limite: ${names}. Vedi index.html.`,
  alike: (count) => `Coppie di consegne molto simili: ${count}. Vedi index.html.`,
  filledIn: (file) =>
    `${file} è stato modificato, ma non è in uso. Per usarlo, aggiungi --adjust ${file}.`,
  blocked: (files) =>
    `Impossibile sostituire ${files}. Se è aperto in Excel o in un altro programma, chiudilo ed esegui di nuovo grade --keep. Tutti i voti sono salvati.`,
  firstMarks: 'Questi sono i primi voti in questa cartella.',
  newMarks: 'Nuove consegne:',
  changedMarks: 'Voti cambiati:',
  noChanges: 'Nessun voto è cambiato.',
  staleWorksheet: (file) => `${file} è di un'esecuzione precedente. --worksheet lo aggiorna.`,
  reportsIn: (folder) => `I rapporti sono in ${folder}.`,
};
