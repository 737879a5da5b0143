import type * as en from '../en/copies.ts';

export const copies: typeof en.copies = {
  title: (first, second) => `${first} e ${second}`,
  identical: 'Le due consegne sono identiche.',
  similar: (percent) => `Parte del loro codice che coincide: ${percent}%.`,
  caution: 'Questo non cambia alcun voto e non dice chi ha scritto il codice.',
  legend:
    'Le righe evidenziate sono uguali in entrambe, a parte nomi, testi, numeri, commenti e impaginazione. Quelle in corsivo grigio sono nella maggior parte delle consegne e non contano.',
  noCode: 'Non contengono codice sorgente da mostrare.',
  passages: 'I passaggi uguali più lunghi',
  allCode: 'Tutto il loro codice',
};
