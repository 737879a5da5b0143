/** What the brief demands of the game in the console, each with its default weight. */
export const CONSOLE = {
  runs: 10,
  board: 10,
  turns: 10,
  'whose-turn': 5,
  results: 10,
  'repeated-shot': 7,
  winner: 8,
} as const;

/** What the course's app demands of the class behind `IBattleship`. The weights of both add up to 100. */
export const INTERFACE = {
  'no-arguments': 3,
  init: 6,
  size: 2,
  coordinates: 4,
  fire: 8,
  'cell-character': 6,
  'cell-hit': 3,
  'count-ships': 5,
  'repeated-hit': 3,
} as const;

export type Requirement = keyof typeof CONSOLE | keyof typeof INTERFACE;

export function requirementsOf(part: typeof CONSOLE | typeof INTERFACE): Requirement[] {
  return Object.keys(part) as Requirement[];
}
