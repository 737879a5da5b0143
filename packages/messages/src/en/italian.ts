export type ItalianCommand = 'undo' | 'random' | 'spy' | 'save' | 'help' | 'quit';

/** A heading, or something to type and what it does. */
export type HelpLine = string | readonly [typed: string, effect: string];

/** What the Italian dialogue says beyond the words that an assignment gives it. */
export interface ItalianWords {
  warning(cause: string): string;
  readonly notAShot: string;
  readonly noRoomLeft: string;
  help(commands: Readonly<Record<ItalianCommand, string>>): readonly HelpLine[];
  /** Follows `help` under salvo. */
  readonly salvoHelp: readonly HelpLine[];
  readonly tip: string;
}

export const italian: ItalianWords = {
  warning: (cause) => `Warning: ${cause}`,
  notAShot: 'a shot is written row,column, as in 2,a',
  noRoomLeft: 'no room is left for the other ships; type undo (or annulla) to take the last back',
  help: ({ undo, random, spy, save, help, quit }) => [
    'Placement:',
    ['3:2,a,H', 'places a ship: size:row,column,H (horizontal) or V (vertical)'],
    [undo, 'takes the last ship back'],
    [random, 'places the remaining ships at random'],
    'Play:',
    ['2,a', 'fires at row,column'],
    [spy, "shows the computer's board"],
    [`${save} NAME`, 'saves the game in the file NAME, to resume with -l NAME'],
    'Always:',
    [help, 'shows the commands'],
    [quit, 'ends the game'],
  ],
  salvoHelp: ['Salvo:', ['1,a; 2,a', 'fires one shot for each of your ships afloat']],
  tip: 'Type help to see the commands.',
};
