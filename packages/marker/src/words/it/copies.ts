import type * as en from '../en/copies.ts';

export const copies: typeof en.copies = {
  title: (first, second) => `${first} e ${second}`,
  identical: 'Le due consegne sono identiche.',
  similar: (percent) => `Parte del loro codice che coincide: ${percent}%.`,
  caution: 'Questo non cambia alcun voto e non dice chi ha scritto il codice.',
  legend:
    'Le righe evidenziate sono uguali in entrambe, a parte nomi, testi, numeri, commenti e impaginazione. Quelle in corsivo grigio sono nella maggior parte delle consegne e non contano.',
  comparedWhole:
    'Entrambe contengono quasi solo codice comune alla maggior parte della classe, che quindi qui conta. Controlla se era fornito con il compito.',
  mostlyCommon: 'Codice in gran parte comune',
  mostlyCommonAdvice:
    'Oltre metà di ciascuna di queste consegne è codice comune alla maggior parte della classe, e la ricerca delle copie può averlo escluso. Leggine una. Se quel codice non era fornito con il compito, hanno una fonte comune.',
  mostlyCommonCount: (count) =>
    `Consegne fatte in gran parte di codice comune alla classe, che possono nascondere copie: ${count}. Vedi index.html.`,
  noCode: 'Non contengono codice sorgente da mostrare.',
  passages: 'I passaggi uguali più lunghi',
  allCode: 'Tutto il loro codice',
};
