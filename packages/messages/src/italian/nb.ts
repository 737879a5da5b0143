import type { ItalianWords } from './words.ts';

export const nb: ItalianWords = {
  commands: {
    undo: 'angre',
    random: 'tilfeldig',
    spy: 'spioner',
    save: 'lagre',
    help: 'hjelp',
    quit: 'avslutt',
  },
  placePrompt: 'plasser> ',
  playPrompt: 'spill> ',
  shipsToPlace: 'Skip å plassere:',
  shipsAfloat: 'Skip som flyter:',
  squadron: (count, size) => `${count} på ${size}`,
  computerPlayed: (at, result) => `Datamaskinen spilte ${at} med resultat: ${result}`,
  youWon: 'DU VANT',
  computerWon: 'DATAMASKINEN VANT',
  warning: (cause) => `Advarsel: ${cause}`,
  positionNotAllowed: 'Ugyldig plassering',
  notAShot: 'et skudd skrives rad,kolonne, som i 2,a',
  noRoomLeft:
    'det er ikke plass til resten av skipene; skriv angre (eller annulla) for å ta det siste tilbake',
  help: [
    'Plassering:',
    '  3:2,a,H     plasserer et skip: størrelse:rad,kolonne,H (vannrett) eller V (loddrett)',
    '  angre       tar det siste skipet tilbake',
    '  tilfeldig   plasserer resten av skipene tilfeldig',
    'Spill:',
    '  2,a         skyter på rad,kolonne',
    '  spioner     viser datamaskinens brett',
    '  lagre NAVN  lagrer spillet i filen NAVN, som åpnes med -l NAVN',
    'Alltid:',
    '  hjelp       viser kommandoene',
    '  avslutt     avslutter spillet',
  ],
  tip: 'Skriv hjelp for å se kommandoene.',
};
