import type { ItalianWords } from '../en/italian.ts';

export const italian: ItalianWords = {
  warning: (cause) => `Advarsel: ${cause}`,
  notAShot: 'et skudd skrives rad,kolonne, som i 2,a',
  noRoomLeft:
    'det er ikke plass til resten av skipene; skriv angre (eller annulla) for å ta det siste tilbake',
  help: ({ undo, random, spy, save, help, quit }) => [
    'Plassering:',
    ['3:2,a,H', 'plasserer et skip: størrelse:rad,kolonne,H (vannrett) eller V (loddrett)'],
    [undo, 'tar det siste skipet tilbake'],
    [random, 'plasserer resten av skipene tilfeldig'],
    'Spill:',
    ['2,a', 'skyter på rad,kolonne'],
    [spy, 'viser datamaskinens brett'],
    [`${save} NAVN`, 'lagrer spillet i filen NAVN, som åpnes med -l NAVN'],
    'Alltid:',
    [help, 'viser kommandoene'],
    [quit, 'avslutter spillet'],
  ],
  salvoHelp: ['Salve:', ['1,a; 2,a', 'skyter ett skudd for hvert av dine skip som flyter']],
  tip: 'Skriv hjelp for å se kommandoene.',
};
