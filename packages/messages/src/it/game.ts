import type { GameWords } from '../en/game.ts';

export const game: GameWords = {
  presets: {
    italian: 'Italiana',
    slagskip: 'Slagskip',
    classic: 'Classica',
    russian: 'Russa',
    salvo: 'Salva di colpi',
  },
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
