import type { TerminalWords } from './words.ts';

export const en: TerminalWords = {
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
  portTaken: 'the port is already in use',
  portRefused: 'the system does not allow this port',
};
