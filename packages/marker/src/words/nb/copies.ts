import type * as en from '../en/copies.ts';

export const copies: typeof en.copies = {
  title: (first, second) => `${first} og ${second}`,
  identical: 'De to innleveringene er identiske.',
  similar: (percent) => `${percent} % av deres egen kode er lik.`,
  caution: 'Dette endrer ingen poeng, og viser ikke hvem som skrev koden.',
  legend:
    'Markerte linjer er like i begge, bortsett fra navn, tekst, tall, kommentarer og formatering. Linjer i grå kursiv finnes i de fleste innleveringene, og teller ikke.',
  noCode: 'De inneholder ingen kildekode som kan vises.',
  passages: 'De lengste like avsnittene',
  allCode: 'All koden deres',
};
