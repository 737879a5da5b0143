import type { SlagskipWords } from '../en/slagskip.ts';

export const slagskip: SlagskipWords = {
  commands: { save: 'salva', help: 'aiuto', quit: 'quit' },
  turn: (player) => `Tocca al ${player}:`,
  hit: 'Colpito!',
  miss: 'Acqua...',
  sunk: 'Nave affondata!',
  wins: (player) => `Vince il ${player}!`,
  tryAgain: (cause) => `Riprova: ${cause}.`,
  notAShot: 'un colpo si scrive x y, prima la colonna e poi la riga, contando da 0',
  help: [
    'x y         spara alla colonna x, riga y, contando da 0',
    'salva NOME  salva la partita nel file NOME, da riprendere con -l NOME',
    'aiuto       mostra i comandi',
    'quit        termina la partita',
  ],
  salvoHelp: ['x y; x y    spara una salva: un colpo per ogni tua nave a galla'],
  tip: 'Scrivi x y per sparare (colonna e riga, da 0), oppure aiuto. --labels numera il campo.',
};
