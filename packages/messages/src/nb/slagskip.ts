import type { SlagskipWords } from '../en/slagskip.ts';

export const slagskip: SlagskipWords = {
  commands: { save: 'lagre', help: 'hjelp', quit: 'avslutt' },
  turn: (player) => `${player} sin tur:`,
  hit: 'Det var treff!',
  miss: 'Det var bom...',
  sunk: 'Skip senket!',
  wins: (player) => `${player} vinner!`,
  tryAgain: (cause) => `Prøv igjen: ${cause}.`,
  notAShot: 'et skudd skrives x y, først kolonnen og så raden, begge fra 0',
  help: [
    'x y         skyter på kolonne x, rad y, begge fra 0',
    'lagre NAVN  lagrer spillet i filen NAVN, som åpnes med -l NAVN',
    'hjelp       viser kommandoene',
    'avslutt     avslutter spillet',
  ],
  salvoHelp: ['x y; x y    skyter en salve: ett skudd for hvert av dine skip som flyter'],
  tip: 'Skriv x y for å skyte (kolonne og rad, fra 0), eller hjelp. --labels nummererer brettet.',
};
