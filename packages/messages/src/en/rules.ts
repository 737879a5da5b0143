/** The parts of the line that sums up a set of rules. */
export type RulesWords = typeof rules;

export const rules = {
  ships: (list: string): string => `ships ${list}`,
  manyOf: (count: number, size: string): string => `${count} of size ${size}`,
  contact: { any: 'may touch', corners: 'may touch at corners', none: 'may not touch' },
  announced: 'sinkings announced',
  unannounced: 'sinkings not announced',
  fireAgain: 'a hit fires again',
  turnPasses: 'one shot a turn',
  salvo: 'a shot a turn for each ship afloat',
};
