/** What the brief demands, in the order of a report. The names are public: reports carry them. */
export const REQUIREMENTS = {
  runs: 'Answers every legal line without crashing, hanging or flooding',
  prompts: 'Prompts with "posiziona> " and "gioca> ", flushed',
  'board-layout': 'Boards have column letters and two-digit row numbers',
  'board-symbols': 'Boards are drawn with . X o + * alone',
  'list-layout': 'Ship lists have their title and "COUNT da SIZE" in order of size',
  'nothing-else': 'Prints nothing that the brief does not show',
  placement: 'Accepts a legal ship and shows it on the board',
  directions: 'Reads H and V as in the text, h and v as in the example',
  'ships-to-place': 'Lists the ships of -n that are still to be placed',
  'side-contact': 'Refuses a ship that touches another along a side',
  'corner-contact': 'Accepts a ship that touches another at a corner',
  'illegal-placement': 'Refuses a ship that overlaps, leaves the board or is not on the list',
  'bad-placement-input': 'Recovers from bad input at "posiziona> "',
  'bad-shot-input': 'Recovers from bad input at "gioca> "',
  'position-message': 'Says "Attenzione: Posizione non consentita"',
  'coordinates-message': 'Says "Attenzione: formato coordinate non corretto"',
  'number-message': 'Says "Attenzione: formato numerico non corretto"',
  'turn-order': 'The user starts, turns alternate, and each is shown in order',
  results: 'Answers a shot with ACQUA, COLPITO or AFFONDATO',
  'computer-line': "Reports the computer's shot and its true result",
  'enemy-board': "Marks the user's shots and hides the computer's ships",
  'own-board': "Marks the computer's shots on the user's board",
  'ships-afloat': "Lists the computer's ships that are not sunk",
  'repeated-shot': 'A repeated shot does no further damage',
  spia: "spia shows the computer's board",
  win: 'Ends with HAI VINTO when the user sinks the last ship',
  loss: 'Ends with HA VINTO IL COMPUTER when the computer does',
  quit: 'quit ends the program at both prompts',
  save: 'salva writes the named file and the game goes on',
  load: '-l resumes a game as it was saved',
  'load-ignores-options': 'Other options are ignored beside -l',
  'board-size': '-r and -c set the rows and the columns',
  'option-order': 'Options may come in any order',
  'largest-board': 'Plays on 20 by 20',
  'size-limit': 'Does not play on more than 20 by 20',
  'fleet-legal': "The computer's fleet is that of -n, with no ships touching",
  'fleet-varies': "The computer's fleet varies between runs",
  'no-repeats': 'The computer never fires at a cell twice',
  'no-sweep': 'The computer does not sweep the board in sequence',
} as const;

export type Requirement = keyof typeof REQUIREMENTS;

export function requirementNames(): Requirement[] {
  return Object.keys(REQUIREMENTS) as Requirement[];
}
