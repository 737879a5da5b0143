import type { SlagskipWords } from './words.ts';

export const it: SlagskipWords = {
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
  tip: 'Scrivi x y per sparare (colonna e riga, da 0), oppure aiuto. --labels numera il campo.',
};
