export type SlagskipCommand = 'save' | 'help' | 'quit';

/** The words of the Slagskip brief's dialogue. In English, markers compare them byte for byte. */
export interface SlagskipWords {
  readonly commands: Readonly<Record<SlagskipCommand, string>>;
  turn(player: string): string;
  readonly hit: string;
  readonly miss: string;
  readonly sunk: string;
  wins(player: string): string;
  tryAgain(cause: string): string;
  readonly notAShot: string;
  readonly help: readonly string[];
  /** Follows `help` under salvo. */
  readonly salvoHelp: readonly string[];
  readonly tip: string;
}

export const slagskip: SlagskipWords = {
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
  salvoHelp: ['x y; x y   fires a salvo: one shot for each of your ships afloat'],
  tip: 'Type x y to fire (column, then row, from 0), or help. --labels numbers the board.',
};
