import type { GameWords } from './words.ts';

export const en: GameWords = {
  presets: { italian: 'Italian', slagskip: 'Slagskip', classic: 'Classic', russian: 'Russian' },
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' },
  ships: {
    carrier: 'Carrier',
    battleship: 'Battleship',
    submarine: 'Submarine',
    frigate: 'Frigate',
    'patrol-boat': 'Patrol boat',
  },
  players: { 1: 'Player One', 2: 'Player Two' },
  computer: 'Computer',
  results: { miss: 'miss', hit: 'hit', sunk: 'sunk' },
};
