/**
 * What every assignment demands, each with its default weight; these add up to 100. Reports carry the names
 * in this order, so a new one goes last.
 */
export const WEIGHTS = {
  runs: 6,
  prompts: 3,
  'board-layout': 3,
  'board-symbols': 2,
  'list-layout': 2,
  'nothing-else': 1,
  placement: 5,
  directions: 1,
  'ships-to-place': 4,
  'side-contact': 3,
  'corner-contact': 1,
  'illegal-placement': 3,
  'bad-placement-input': 3,
  'bad-shot-input': 3,
  'position-message': 1,
  'coordinates-message': 1,
  'number-message': 1,
  'turn-order': 3,
  results: 4,
  'computer-line': 3,
  'enemy-board': 3,
  'own-board': 3,
  'ships-afloat': 2,
  'repeated-shot': 1,
  spia: 2,
  win: 3,
  loss: 3,
  quit: 2,
  save: 4,
  load: 5,
  'load-ignores-options': 1,
  'board-size': 3,
  'option-order': 2,
  'largest-board': 1,
  'size-limit': 1,
  'fleet-legal': 3,
  'fleet-varies': 2,
  'no-repeats': 3,
  'no-sweep': 2,
  'huge-numbers': 1,
} as const;

export type Requirement = keyof typeof WEIGHTS;

export const REQUIREMENTS = Object.keys(WEIGHTS) as readonly Requirement[];
