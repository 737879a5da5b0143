import type { TerminalWords } from '../en/terminal.ts';

export const terminal: TerminalWords = {
  lineTooLong: (limit) => `linjen er for lang (høyst ${limit} tegn)`,
  saveNeedsName: 'filnavnet mangler',
  saved: (name) => `Lagret. Fortsett med -l ${name}`,
  cannotSave: (name, cause) => `kan ikke lagre "${name}": ${cause}`,
  cannotRead: (name, cause) => `kan ikke lese "${name}": ${cause}`,
  fileFaults: {
    missing: 'filen eller mappen finnes ikke',
    folder: 'det er en mappe',
    special: 'det er ikke en vanlig fil',
    denied: 'ingen tilgang',
    full: 'det er ikke mer plass',
    name: 'navnet er ugyldig',
    other: 'filsystemet meldte en feil',
  },
  needsValue: 'en verdi mangler',
  notInRange: (text, least, most) => `"${text}" er ikke et heltall fra ${least} til ${most}`,
  notAChoice: (text, choices) => `"${text}" er ikke en av ${choices}`,
  otherDialogue: 'dette valget hører til den andre dialogen',
  notABoard: (cause) =>
    `verken et eksempelbrett (1, 2, 3), en fil som finnes eller et brett: ${cause}`,
  noWebApp:
    'nettleserspillet ligger ikke ved denne filen; kjør web fra kodelageret eller den installerte pakken',
  loneCopy:
    'denne kommandoen trenger filer som ikke ligger ved siden av denne; kjør den fra kildekoden eller den installerte pakken',
  portTaken: 'porten er allerede i bruk',
  portRefused: 'systemet tillater ikke denne porten',
  notASaveRepeat: (name) =>
    `"${name}" finnes og er ikke et lagret spill; gjenta kommandoen for å erstatte filen`,
  addOption: (cause, option) => `${cause}; legg til ${option}`,
  salvoDue: (shots) => `Salve: ${shots} skudd på én linje, med ; mellom dem.`,
  tryPlay: 'For spill i fullskjerm, kjør battleship play.',
};
