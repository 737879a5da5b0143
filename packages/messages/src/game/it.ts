import type { GameWords } from './words.ts';

export const it: GameWords = {
  presets: { italian: 'Italiana', slagskip: 'Slagskip', classic: 'Classica', russian: 'Russa' },
  levels: { easy: 'Facile', medium: 'Medio', hard: 'Difficile', expert: 'Esperto' },
  ships: {
    carrier: 'Portaerei',
    battleship: 'Corazzata',
    submarine: 'Sommergibile',
    frigate: 'Fregata',
    'patrol-boat': 'Pattugliatore',
  },
  players: { 1: 'Giocatore Uno', 2: 'Giocatore Due' },
  computer: 'Computer',
  results: { miss: 'acqua', hit: 'colpito', sunk: 'affondato' },
};
