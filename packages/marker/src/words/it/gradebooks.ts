import type * as en from '../en/gradebooks.ts';

export const gradebooks: typeof en.gradebooks = {
  headings: {
    submission: ['consegna', 'consegne'],
    points: ['punti'],
    comment: ['commento', 'commenti'],
  },
  bothGrades: (name, theirs, ours) => `${name} ha ${theirs} lì e ${ours} qui`,
  notInWorksheet: (names) => `Consegne corrette, ma assenti dal foglio di valutazione: ${names}.`,
  notInDownload: (names) => `Nel foglio di valutazione, ma senza consegna: ${names}.`,
  givenByPerson: (names) =>
    `Esclusi dal caricamento, perché il voto nel registro l'ha dato una persona: ${names}.`,
  locked: (names) =>
    `Esclusi dal caricamento, perché il voto è bloccato o modificato nel registro: ${names}.`,
  nowUnmarked: (names) =>
    `Ora vanno corretti a mano, e fino ad allora mantengono il voto precedente: ${names}.`,
  unreadableTime: (names) =>
    `La data della valutazione non è leggibile, quindi Moodle potrebbe saltare questi studenti se non spunti la casella per i record modificati più di recente: ${names}.`,
  noFeedbackFile: (names) =>
    `Moodle non accetta file di commento per chi non è in nessun gruppo: ${names}.`,
  sameDownload: {
    moodle:
      'Questo foglio di valutazione è già stato usato. Se dopo averlo scaricato hai caricato o valutato qualcosa, scaricalo di nuovo e esegui con --keep. Altrimenti Moodle salterà quegli studenti.',
    canvas:
      "Questo registro è già stato usato. Se dopo averlo esportato hai importato o valutato qualcosa, esportalo di nuovo e esegui con --keep. Altrimenti l'importazione potrebbe sostituire voti più recenti.",
  },
  upToDate: (system) => `Non ci sono voti o commenti da cambiare in ${system}.`,
  toUpload: {
    moodle: (grades, worksheet, feedback) =>
      grades === 0
        ? `Non cambia nessun voto, solo i commenti. Carica prima ${worksheet}, e ${feedback} per ultimo.`
        : `Carica prima ${worksheet}. Moodle dovrebbe dire di aver aggiornato ${grades} ${grades === 1 ? 'valutazione' : 'valutazioni'}. Se sono meno, scarica di nuovo il foglio e esegui con --keep. Carica ${feedback} per ultimo, altrimenti Moodle salta i voti.`,
    canvas: (grades, worksheet) =>
      `Importa ${worksheet} nel registro di Canvas. Voti che cambiano: ${grades}.`,
  },
};
