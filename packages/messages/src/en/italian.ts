export type ItalianCommand = 'undo' | 'random' | 'spy' | 'save' | 'help' | 'quit';

/** The words of the Italian brief's dialogue. In Italian, markers compare them byte for byte. */
export interface ItalianWords {
  readonly commands: Readonly<Record<ItalianCommand, string>>;
  readonly placePrompt: string;
  readonly playPrompt: string;
  readonly shipsToPlace: string;
  readonly shipsAfloat: string;
  squadron(count: number, size: string): string;
  computerPlayed(at: string, result: string): string;
  readonly youWon: string;
  readonly computerWon: string;
  warning(cause: string): string;
  readonly positionNotAllowed: string;
  readonly notAShot: string;
  readonly noRoomLeft: string;
  readonly help: readonly string[];
  /** Follows `help` under salvo. */
  readonly salvoHelp: readonly string[];
  readonly tip: string;
}

export const italian: ItalianWords = {
  commands: {
    undo: 'undo',
    random: 'random',
    spy: 'spy',
    save: 'save',
    help: 'help',
    quit: 'quit',
  },
  placePrompt: 'place> ',
  playPrompt: 'play> ',
  shipsToPlace: 'Ships to place:',
  shipsAfloat: 'Ships afloat:',
  squadron: (count, size) => `${count} of ${size}`,
  computerPlayed: (at, result) => `The computer played ${at} with result: ${result}`,
  youWon: 'YOU WIN',
  computerWon: 'THE COMPUTER WINS',
  warning: (cause) => `Warning: ${cause}`,
  positionNotAllowed: 'Position not allowed',
  notAShot: 'a shot is written row,column, as in 2,a',
  noRoomLeft: 'no room is left for the other ships; type undo (or annulla) to take the last back',
  help: [
    'Placement:',
    '  3:2,a,H     places a ship: size:row,column,H (horizontal) or V (vertical)',
    '  undo        takes the last ship back',
    '  random      places the remaining ships at random',
    'Play:',
    '  2,a         fires at row,column',
    "  spy         shows the computer's board",
    '  save NAME   saves the game in the file NAME, to resume with -l NAME',
    'Always:',
    '  help        shows the commands',
    '  quit        ends the game',
  ],
  salvoHelp: ['Salvo:', '  1,a; 2,a    fires one shot for each of your ships afloat'],
  tip: 'Type help to see the commands.',
};
