import type { SlagskipWords } from './words.ts';

export const en: SlagskipWords = {
  commands: { save: 'save', help: 'help', quit: 'quit' },
  turn: (player) => `${player}'s turn:`,
  hit: "That's a hit!",
  miss: "That's a miss...",
  sunk: 'Ship sunk!',
  wins: (player) => `${player} wins!`,
  tryAgain: (cause) => `Try again: ${cause}.`,
  notAShot: 'a shot is written x y, the column and then the row, both from 0',
  help: [
    'x y        fires at column x, row y, both from 0',
    'save NAME  saves the game in the file NAME, to resume with -l NAME',
    'help       shows the commands',
    'quit       ends the game',
  ],
  tip: 'Type x y to fire (column, then row, from 0), or help. --labels numbers the board.',
};
