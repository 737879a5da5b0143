import type { GameWords } from '../en/game.ts';

export const game: GameWords = {
  presets: {
    italian: 'Italiensk',
    slagskip: 'Slagskip',
    classic: 'Klassisk',
    russian: 'Russisk',
    salvo: 'Salve',
  },
  levels: { easy: 'Lett', medium: 'Middels', hard: 'Vanskelig', expert: 'Ekspert' },
  ships: {
    carrier: 'Hangarskip',
    battleship: 'Slagskip',
    submarine: 'Ubåt',
    frigate: 'Fregatt',
    'patrol-boat': 'Patruljebåt',
  },
  players: { 1: 'Spiller én', 2: 'Spiller to' },
  computer: 'Datamaskin',
  results: { miss: 'bom', hit: 'treff', sunk: 'senket' },
};
