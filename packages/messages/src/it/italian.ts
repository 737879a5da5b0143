import type { ItalianWords } from '../en/italian.ts';

export const italian: ItalianWords = {
  warning: (cause) => `Attenzione: ${cause}`,
  notAShot: 'un colpo si scrive riga,colonna, come in 2,a',
  noRoomLeft: "non resta spazio per le altre navi; scrivi annulla per togliere l'ultima",
  help: ({ undo, random, spy, save, help, quit }) => [
    'Posizionamento:',
    ['3:2,a,H', 'posiziona una nave: lunghezza:riga,colonna,H (orizzontale) o V (verticale)'],
    [undo, "toglie l'ultima nave"],
    [random, 'posiziona a caso le navi rimanenti'],
    'Gioco:',
    ['2,a', 'spara a riga,colonna'],
    [spy, 'mostra il campo del computer'],
    [`${save} NOME`, 'salva la partita nel file NOME, da riprendere con -l NOME'],
    'Sempre:',
    [help, 'mostra i comandi'],
    [quit, 'termina la partita'],
  ],
  salvoHelp: ['Salva di colpi:', ['1,a; 2,a', 'spara un colpo per ogni tua nave a galla']],
  tip: 'Scrivi aiuto per vedere i comandi. (--lang en for English.)',
};
