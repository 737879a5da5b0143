import type { RulesWords } from '../en/rules.ts';

export const rules: RulesWords = {
  ships: (list) => `skip: ${list}`,
  manyOf: (count, size) => `${count} av størrelse ${size}`,
  contact: {
    any: 'kan ligge inntil hverandre',
    corners: 'kan møtes i hjørnene',
    none: 'kan ikke berøre hverandre',
  },
  announced: 'senking meldes',
  unannounced: 'senking meldes ikke',
  fireAgain: 'treff gir nytt skudd',
  turnPasses: 'ett skudd per tur',
  salvo: 'ett skudd per tur for hvert skip som flyter',
};
