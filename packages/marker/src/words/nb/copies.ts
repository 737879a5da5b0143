import type * as en from '../en/copies.ts';

export const copies: typeof en.copies = {
  title: (first, second) => `${first} og ${second}`,
  identical: 'De to innleveringene er identiske.',
  similar: (percent) => `${percent} % av deres egen kode er lik.`,
  caution: 'Dette endrer ingen poeng, og viser ikke hvem som skrev koden.',
  legend:
    'Markerte linjer er like i begge, bortsett fra navn, tekst, tall, kommentarer og formatering. Linjer i grå kursiv finnes i de fleste innleveringene, og teller ikke.',
  comparedWhole:
    'Begge har nesten bare kode som de fleste i klassen har, så her teller også den. Sjekk om den fulgte med oppgaven.',
  mostlyCommon: 'Mest felles kode',
  mostlyCommonAdvice:
    'Over halvparten av hver av disse innleveringene er kode som de fleste i klassen har, og søket etter kopier kan ha utelatt den. Les en av dem. Hvis koden ikke fulgte med oppgaven, har de en felles kilde.',
  mostlyCommonCount: (count) =>
    `Innleveringer som mest består av kode de fleste i klassen har, og som kan skjule kopier: ${count}. Se index.html.`,
  noCode: 'De inneholder ingen kildekode som kan vises.',
  passages: 'De lengste like avsnittene',
  allCode: 'All koden deres',
};
