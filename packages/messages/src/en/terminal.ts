export type FileFault = 'missing' | 'folder' | 'special' | 'denied' | 'full' | 'name' | 'other';

/** What any command may have to say about lines, files and options. */
export interface TerminalWords {
  lineTooLong(limit: number): string;
  readonly saveNeedsName: string;
  saved(name: string): string;
  cannotSave(name: string, cause: string): string;
  cannotRead(name: string, cause: string): string;
  readonly fileFaults: Readonly<Record<FileFault, string>>;
  readonly needsValue: string;
  notInRange(text: string, least: number, most: number): string;
  notAChoice(text: string, choices: string): string;
  readonly otherDialogue: string;
  notABoard(cause: string): string;
  readonly noWebApp: string;
  readonly loneCopy: string;
  readonly portTaken: string;
  readonly portRefused: string;
  notASaveRepeat(name: string): string;
  addOption(cause: string, option: string): string;
  salvoDue(shots: number): string;
  readonly tryPlay: string;
}

export const terminal: TerminalWords = {
  lineTooLong: (limit) => `the line is too long (at most ${limit} characters)`,
  saveNeedsName: 'the name of the file is missing',
  saved: (name) => `Saved. Resume with -l ${name}`,
  cannotSave: (name, cause) => `cannot save "${name}": ${cause}`,
  cannotRead: (name, cause) => `cannot read "${name}": ${cause}`,
  fileFaults: {
    missing: 'no such file or folder',
    folder: 'it is a folder',
    special: 'it is not an ordinary file',
    denied: 'permission denied',
    full: 'there is no space left',
    name: 'the name is not valid',
    other: 'the file system reported an error',
  },
  needsValue: 'a value is missing',
  notInRange: (text, least, most) => `"${text}" is not a whole number from ${least} to ${most}`,
  notAChoice: (text, choices) => `"${text}" is not one of ${choices}`,
  otherDialogue: 'this option belongs to the other dialogue',
  notABoard: (cause) => `not a sample level (1, 2, 3), a file that exists or a board: ${cause}`,
  noWebApp:
    'the browser game is not beside this file; run web from the checkout or the installed package',
  loneCopy:
    'this command needs files that are not beside this one; run it from the checkout or the installed package',
  portTaken: 'the port is already in use',
  portRefused: 'the system does not allow this port',
  notASaveRepeat: (name) => `"${name}" exists and is not a save; repeat the command to replace it`,
  addOption: (cause, option) => `${cause}; add ${option}`,
  salvoDue: (shots) => `Salvo: ${shots} shots on one line, with ; between them.`,
  tryPlay: 'For a full-screen game, run battleship play.',
};
